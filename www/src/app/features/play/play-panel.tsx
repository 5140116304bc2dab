import { Type } from 'lucide';
import type { VNode } from 'preact';
import { words } from '../../../words/page.ts';
import { useDay } from '../../games.ts';
import { useApp, usePageState, useSaved, useSelected } from '../../hooks.tsx';
import { timeOf } from '../../levels/calendar.ts';
import { contentKey } from '../../levels/level-text.ts';
import { placeInList, shownTitle } from '../../state/titles.ts';
import { showsText } from '../../state/view.ts';
import { Button } from '../../widgets/controls.tsx';
import { Rules } from './rules.tsx';

/** What a player needs beside the board: this level's rules, and how far they have come. */
export function PlayPanel(): VNode {
  const { store } = useApp();
  const hasText = useSelected(showsText);
  const showText = (): void => {
    store.dispatch({ type: 'textAsked' });
    // Once the box has been drawn.
    queueMicrotask(() => document.getElementById('source')?.focus());
  };
  return (
    <div class="play-panel">
      {!hasText && <Rules />}
      <PackProgress />
      {!hasText && (
        <Button label={words.playing.showText} icon={Type} class="quiet aside" onPress={showText} />
      )}
    </div>
  );
}

/** Of a longer file, only the place in it is told. */
const MOST_LEVELS = 100;
const MOST_CHARACTERS = 1 << 20;

/** For the header, where the panel is out of sight: which level this is. */
export function PlaceInGame(): VNode {
  const [state, day] = [usePageState(), useDay()];
  const [name, detail] = day
    ? [words.gallery.daily, words.daily.date({ day: timeOf(day.date) })]
    : [placeInList(state), shownTitle(state.shown?.level)].filter(Boolean);
  return (
    <p class="place-in-game">
      <strong class="one-line">{name}</strong> <small class="one-line muted">{detail}</small>
    </p>
  );
}

/** How many of a pack's levels are won, with a mark for each. */
function PackProgress(): VNode | null {
  const saved = useSaved();
  const { levels } = useSelected(({ reading }) => reading);
  const { index, input } = useSelected(({ document }) => document);
  const isSmall = levels.length <= MOST_LEVELS && input.length <= MOST_CHARACTERS;
  if (levels.length < 2 || !isSmall) return null;

  const standings = levels.map((level) => {
    const best = level && saved.records.get('best', contentKey(level.text));
    return best ? `won ${best.perfect ? 'perfect' : ''}` : '';
  });
  const won = standings.filter(Boolean).length;
  return (
    <div class="pack-progress stack">
      <p class="muted">{words.pack.tally({ won, levels: levels.length })}</p>
      <div class="marks" aria-hidden="true">
        {standings.map((standing, at) => (
          <span key={at} class={`${standing} ${at === index ? 'current' : ''}`} />
        ))}
      </div>
    </div>
  );
}
