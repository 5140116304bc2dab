import { BookOpen, Bug, Gamepad2, type IconNode, KeyRound } from 'lucide';
import { DEFAULT_PUZZLE } from '../../../puzzles/registry.ts';
import { h, icon } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { tutorialPage } from '../../address.ts';
import type { App } from '../../app.ts';
import { wasmEngine } from '../../effects/wasm-engine.ts';
import { contentKey } from '../../levels/level-text.ts';
import { PACKS } from '../../state/our-packs.ts';
import { shownIn } from '../../state/view.ts';

/** One step to each of the other things that people come for. */
export function mountWays(app: App): void {
  const { store, panel, commands } = app;
  const root = h(
    'nav',
    { class: 'ways', 'aria-label': words.home.ways },
    way(KeyRound, words.home.stuck, words.home.stuckDetail, () => app.open.stages()),
    way(Gamepad2, words.home.play, words.home.playDetail, () => void playOn(app)),
    way(Bug, words.home.debug, words.home.debugDetail, () => commands.debug?.()),
    way(BookOpen, words.home.learn, words.home.learnDetail, tutorialPage('breadth-first-search')),
  );
  panel.append(shownIn(store, ['home', 'watch'], root));
}

/** `leads` is an address or an action. */
function way(
  shapes: IconNode,
  name: string,
  detail: string,
  leads: string | (() => void),
): HTMLElement {
  const text = h('span', {}, h('strong', {}, name), ' ', h('small', {}, detail));
  if (typeof leads === 'string') return h('a', { class: 'way', href: leads }, icon(shapes), text);
  const element = h('button', { type: 'button', class: 'way' }, icon(shapes), text);
  element.addEventListener('click', leads);
  return element;
}

/** Opens our pack at its first level that has not been won. */
async function playOn({ store, saved }: App): Promise<void> {
  const pack = PACKS[DEFAULT_PUZZLE] ?? { input: '' };
  const { levels } = await wasmEngine.read(pack);
  const index = levels.findIndex(({ text }) => !saved.records.get('best', contentKey(text)));
  const content = { ...pack, index: Math.max(0, index) };
  store.dispatch({ type: 'opened', content, mode: 'play', start: { cause: 'play' } });
}
