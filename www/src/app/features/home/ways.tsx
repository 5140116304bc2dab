import { BookOpen, Bug, type IconNode, KeyRound } from 'lucide';
import type { VNode } from 'preact';
import { words } from '../../../words/page.ts';
import { tutorialPage } from '../../address.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { viewOf } from '../../state/view.ts';
import { Icon } from '../../widgets/controls.tsx';

/** One step to each of the other things that people come for. */
export function Ways(): VNode {
  const app = useApp();
  const { home } = words;
  const isShown = ['home', 'watch'].includes(useSelected(viewOf));
  return (
    <nav class="ways" aria-label={home.ways} hidden={!isShown}>
      <button type="button" class="way" onClick={() => app.open.stages()}>
        <Sign icon={KeyRound} name={home.stuck} detail={home.stuckDetail} />
      </button>
      <button type="button" class="way" onClick={() => app.commands.debug?.()}>
        <Sign icon={Bug} name={home.debug} detail={home.debugDetail} />
      </button>
      <a class="way" href={tutorialPage('breadth-first-search')}>
        <Sign icon={BookOpen} name={home.learn} detail={home.learnDetail} />
      </a>
    </nav>
  );
}

export function Sign(props: { icon: IconNode; name: string; detail: string }): VNode {
  return (
    <>
      <Icon shapes={props.icon} />
      <span>
        <strong>{props.name}</strong> <small>{props.detail}</small>
      </span>
    </>
  );
}
