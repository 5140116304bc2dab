import { Footprints } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { useDay } from '../../games.ts';
import { useApp, usePageState } from '../../hooks.tsx';
import { resultWords } from '../../state/answers.ts';
import { chosenLevel, chosenOutcome } from '../../state/selectors.ts';
import { levelNumber, placeInList, shownTitle } from '../../state/titles.ts';
import { viewOf } from '../../state/view.ts';
import { Button } from '../../widgets/controls.tsx';
import { useSettled } from '../../widgets/hooks.ts';

/** The chosen level's name and its result, at the head of the panel and in the window's title. */
export function Summary(): VNode {
  const { store } = useApp();
  const state = usePageState();
  // In Play the board tells the optimum.
  const place = state.mode === 'play' && chosenLevel(state) && placeInList(state);
  const [result, caption] = useDay() || place ? [place || '', ''] : resultWords(state);
  // All but the result stays as it was while the text is being read.
  const read = useSettled(state, !state.pendingRead);

  const level = chosenLevel(read);
  const { stage } = read.reading;
  const puzzle = level && words.puzzles[level.puzzle].name;
  const title = stage ? words.summary.stage(stage) : (shownTitle(level) ?? levelNumber(read));
  const size = level && `${puzzle} · ${level.rows}×${level.columns}`;
  const isSolved = chosenOutcome(read)?.answer.status === 'solved';
  useLayoutEffect(() => {
    document.title = [title ?? puzzle, 'Tumblewall'].filter(Boolean).join(' · ');
  }, [title, puzzle]);

  return (
    <div class="summary" hidden={['edit', 'ask'].includes(viewOf(state))}>
      <h2>{title ?? (!read.pendingRead && words.common.untitled)}</h2>
      <p class={/\d/.test(result) ? 'result' : 'result muted'} role="status">
        {result}
      </p>
      <p class="muted">{stage ? words.summary.passcode(stage) : size}</p>
      <p class="muted">{caption}</p>
      {/* It keeps its place while the answer is awaited, so that the box under it stays still. */}
      <Button
        label={words.help.groups.follow}
        icon={Footprints}
        class="follow-along"
        title={words.summary.followHint}
        hidden={viewOf(state) !== 'watch' || !!read.moves || !read.shown}
        disabled={!isSolved}
        onPress={() => store.dispatch({ type: 'stepChosen', step: 0 })}
      />
    </div>
  );
}
