import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../paint/geometry.ts';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { needsLegend } from '../../state/legend.ts';
import type { Reading } from '../../state/state.ts';
import { shownTitle } from '../../state/titles.ts';

const ROW_PX = 44;
const ROWS_DRAWN = 40;
/** Browsers cannot scroll an element much taller, so a longer list scrolls in proportion. */
const TALLEST_PX = 8_000_000;
/** How many rows each key moves the focus by. */
const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** A list of any length, of which only the rows in view exist. It is one Tab stop. */
export function LevelRows(): VNode {
  const { store } = useApp();
  const reading = useSelected((state) => state.reading);
  const chosen = useSelected(({ document }) => document.index);
  const root = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const [active, setActive] = useState(chosen);
  const total = reading.levels.length;
  const top = scrolled * stretchOf(total, root.current?.clientHeight ?? 0);
  const first = clamp(Math.floor(top / ROW_PX) - 5, 0, total - ROWS_DRAWN);
  const indices = Array.from({ length: Math.min(total, ROWS_DRAWN) }, (_, at) => first + at);
  const tabStop = clamp(active, first, first + indices.length - 1);

  const reveal = (wanted: number): void => {
    const box = root.current as HTMLElement;
    const index = clamp(wanted, 0, total - 1);
    const stretch = stretchOf(total, box.clientHeight);
    const least = ((index + 1) * ROW_PX - box.clientHeight) / stretch;
    box.scrollTop = clamp(box.scrollTop, least, (index * ROW_PX) / stretch);
    setScrolled(box.scrollTop);
    setActive(index);
  };
  const move = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    reveal(active + step);
  };
  // The same elements stand for other levels as the list scrolls, so the focus has to move along.
  const hadFocus = root.current?.querySelector(':focus');
  useLayoutEffect(() => {
    if (hadFocus && root.current) focusRow(root.current);
  });
  useLayoutEffect(() => reveal(chosen), [chosen, reading.levels]);

  return (
    <div class="level-rows" ref={root} onScroll={() => setScrolled(root.current?.scrollTop ?? 0)}>
      <div style={{ height: `${Math.min(total * ROW_PX, TALLEST_PX)}px` }}>
        <ol style={{ translate: `0 ${first * ROW_PX - top + scrolled}px` }} onKeyDown={move}>
          {indices.map((index) => (
            <li key={index - first}>
              <button
                type="button"
                aria-current={index === chosen}
                tabIndex={index === tabStop ? 0 : -1}
                onFocus={() => setActive(index)}
                onClick={() => store.dispatch({ type: 'levelChosen', index })}
              >
                <span class="muted">{index + 1}</span>{' '}
                <span class="name">{nameAt(reading, index)}</span>{' '}
                <span class="answer">{answerAt(reading, index)}</span>
              </button>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

export function focusRow(within: Element): void {
  within.querySelector<HTMLElement>('li > [tabindex="0"]')?.focus({ preventScroll: true });
}

/** How many pixels of rows pass for each pixel scrolled. */
function stretchOf(rows: number, inView: number): number {
  return Math.max(1, (rows * ROW_PX - inView) / (TALLEST_PX - inView));
}

function nameAt({ levels, bad }: Reading, index: number): string {
  const level = levels[index];
  if (level) return shownTitle(level) ?? `${level.rows}×${level.columns}`;
  return needsLegend(bad.get(index)?.fault) ? words.summary.asked : words.summary.needsMending;
}

function answerAt({ levels, outcomes }: Reading, index: number): string | undefined {
  const outcome = outcomes[index];
  return levels[index] && (outcome ? words.verdict(outcome) : '…');
}
