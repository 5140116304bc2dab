import { BookOpen, Bug, Gamepad2, type IconNode, KeyRound } from 'lucide';
import type { VNode } from 'preact';
import { DEFAULT_PUZZLE } from '../../../puzzles/registry.ts';
import { words } from '../../../words/page.ts';
import { tutorialPage } from '../../address.ts';
import type { App } from '../../app.ts';
import { wasmEngine } from '../../effects/wasm-engine.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { contentKey } from '../../levels/level-text.ts';
import { PACKS } from '../../state/our-packs.ts';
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
      <button type="button" class="way" onClick={() => void playOn(app)}>
        <Sign icon={Gamepad2} name={home.play} detail={home.playDetail} />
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

function Sign({ icon, name, detail }: { icon: IconNode; name: string; detail: string }): VNode {
  return (
    <>
      <Icon shapes={icon} />
      <span>
        <strong>{name}</strong> <small>{detail}</small>
      </span>
    </>
  );
}

/** Opens our pack at its first level that has not been won. */
async function playOn({ store, saved }: App): Promise<void> {
  const pack = PACKS[DEFAULT_PUZZLE] ?? { input: '' };
  const { levels } = await wasmEngine.read(pack);
  const index = levels.findIndex(({ text }) => !saved.records.get('best', contentKey(text)));
  const content = { ...pack, index: Math.max(0, index) };
  store.dispatch({ type: 'opened', content, mode: 'play', start: { cause: 'play' } });
}
