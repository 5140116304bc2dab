import { Layers } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../paint/geometry.ts';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import type { Action } from '../../state/actions.ts';
import { needsLegend } from '../../state/legend.ts';
import { hasList } from '../../state/selectors.ts';
import type { Reading, State } from '../../state/state.ts';
import { shownTitle } from '../../state/titles.ts';
import { showsText } from '../../state/view.ts';
import { Button } from '../../widgets/controls.tsx';

/** The levels of a pack or of a document with several, each with its answer. */
export function LevelList(): VNode | null {
  const { store, open } = useApp();
  const { levels, answered, bad } = useSelected(({ reading }) => reading);
  const isShown = useSelected((state) => hasList(state) && showsText(state));
  const isAnswered = answered + bad.size === levels.length;
  const root = useRef<HTMLDivElement>(null);
  // The button that stops the search goes with the last answer.
  useLayoutEffect(() => {
    if (root.current?.querySelector('[hidden]:focus')) focusRow(root.current);
  }, [isAnswered]);
  const label = useSelected((state) => stopOrGo(state).label);
  if (!isShown) return null;

  const whole = bad.size > 0 ? words.summary.withBad : words.common.levels;
  const heading = isAnswered ? whole : words.summary.answered;
  const toggle = (): void => store.dispatch(stopOrGo(store.state).action);
  const arrange = (): void => open.maker('open');
  return (
    <div class="level-list" ref={root}>
      <div class="field-head row spread">
        <h3>{heading({ levels: levels.length, answered, bad: bad.size })}</h3>
        <div class="row">
          <Button label={label} class="quiet" hidden={isAnswered} onPress={toggle} />
          <Button label={words.gallery.arrange} icon={Layers} class="quiet" onPress={arrange} />
        </div>
      </div>
      <LevelRows />
    </div>
  );
}

function stopOrGo({ solving, search }: State): { label: string; action: Action } {
  if (search?.paused)
    return { label: words.solving.keepGoing, action: { type: 'searchKeptGoing' } };
  return solving === 'all'
    ? { label: words.solving.cancel, action: { type: 'searchCancelled' } }
    : { label: words.summary.answerRest, action: { type: 'searchResumed', levels: 'all' } };
}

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
    <div
      class="level-rows framed"
      ref={root}
      onScroll={() => setScrolled(root.current?.scrollTop ?? 0)}
    >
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
                <span class="name one-line">{nameAt(reading, index)}</span>{' '}
                <span class="answer">{answerAt(reading, index)}</span>
              </button>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

function focusRow(within: Element): void {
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
