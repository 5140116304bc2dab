import type { VNode } from 'preact';
import { words } from '../../../words/page.ts';
import { useSelected } from '../../hooks.tsx';
import { viewOf } from '../../state/view.ts';

/** Above the first screen's board: what the site is for. */
export function Intro(): VNode {
  const isHome = useSelected(viewOf) === 'home';
  return (
    <section class="welcome" aria-label={words.home.introduction} hidden={!isHome}>
      <h2>{words.home.headline}</h2>
      <p>{words.home.pitch}</p>
    </section>
  );
}
