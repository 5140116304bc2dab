import { LayoutGrid } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { contentKey } from '../../levels/level-text.ts';
import { Button } from '../../widgets/controls.tsx';

/** Of a longer file, only the place in it is told. */
const MOST_LEVELS = 100;
const MOST_CHARACTERS = 1 << 20;

/** How many of a pack's levels are won, with a mark for each. */
export function PackProgress(): VNode | null {
  const { saved, open } = useApp();
  const { levels } = useSelected(({ reading }) => reading);
  const { index, input } = useSelected(({ document }) => document);
  // The scores are not in the state. They change with a win, here or in another tab.
  useSelected(({ attempt }) => attempt?.won);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    addEventListener('storage', redraw);
    return () => removeEventListener('storage', redraw);
  }, []);
  if (levels.length < 2) return null;

  const isSmall = levels.length <= MOST_LEVELS && input.length <= MOST_CHARACTERS;
  const standings = (isSmall ? levels : []).map((level) => {
    const best = level && saved.records.get('best', contentKey(level.text));
    return best ? `won ${best.perfect ? 'perfect' : ''}` : '';
  });
  const won = standings.filter(Boolean).length;
  return (
    <div class="pack-progress">
      <div class="row spread">
        <p>
          <strong>{words.playing.place({ number: index + 1, levels: levels.length })}</strong>{' '}
          <span class="muted">{isSmall && words.playing.tally({ won })}</span>
        </p>
        <Button label={words.playing.allLevels} icon={LayoutGrid} onPress={open.levels} />
      </div>
      <div class="marks" aria-hidden="true">
        {standings.map((standing, at) => (
          <span key={at} class={`${standing} ${at === index ? 'current' : ''}`} />
        ))}
      </div>
    </div>
  );
}
