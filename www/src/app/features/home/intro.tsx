import type { VNode } from 'preact';
import { words } from '../../../words/page.ts';
import { useSelected } from '../../hooks.tsx';
import { viewOf } from '../../state/view.ts';

/** Above the board: what the site is for, or on a phone the goal of the game. */
export function Intro(): VNode {
  const view = useSelected(viewOf);
  const puzzle = useSelected(({ shown }) => shown?.level.puzzle);
  return (
    <section class="intro" aria-label={words.home.introduction}>
      <div class="welcome" hidden={view !== 'home'}>
        <h2>{words.home.headline}</h2>
        <p>{words.home.pitch}</p>
      </div>
      <p class="goal" hidden={view !== 'play'}>
        {puzzle && words.kinds[puzzle].goal}
      </p>
    </section>
  );
}
