import { Type } from 'lucide';
import { readTheme } from '../../../paint/theme.ts';
import { button, fill, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { shownIn, showsText } from '../../state/view.ts';
import { paintSample } from '../../widgets/swatch.ts';
import { GUIDES } from './guides.ts';
import { packProgress } from './progress.ts';

const PICTURE_SIDE = 40;

/** What a player needs beside the board: the goal, this level's rules, and how far they have come. */
export function mountPlayPanel(app: App): void {
  const { store, panel } = app;
  const showText = (): void => {
    store.dispatch({ type: 'textAsked' });
    document.getElementById('source')?.focus();
  };
  const text = button(words.playing.showText, showText, { icon: Type, class: 'quiet aside' });
  const guide = rules(app);
  store.watch(showsText, (isShown) => {
    text.hidden = guide.hidden = isShown;
  });
  const root = h('div', { class: 'play-panel' }, guide, packProgress(app), text);
  panel.append(shownIn(store, ['play'], root));
}

function rules({ board, player, store }: App): HTMLElement {
  const root = h('div', { class: 'rules' });
  const draw = (): void => {
    const layout = player.game?.layout;
    if (!layout || store.state.mode !== 'play') return;
    const { goal } = words.kinds[layout.puzzle];
    const theme = readTheme(player.root);
    const items = GUIDES[layout.puzzle]
      .filter(({ appliesTo }) => appliesTo?.(layout) ?? true)
      .map(({ id, picture }) => {
        const { name, text } = words.rules[id];
        const canvas = h('canvas', { 'aria-hidden': 'true' });
        paintSample(canvas, picture, PICTURE_SIDE, theme);
        return h('li', {}, canvas, h('p', {}, h('strong', {}, name), ' ', text));
      });
    const keys = h('p', { class: 'muted keyboard' }, words.playing.keys);
    const touch = h('p', { class: 'muted touch' }, words.playing.touch);
    fill(root, h('p', { class: 'goal' }, goal), h('ul', {}, ...items), keys, touch);
  };
  board.addEventListener('ready', draw);
  new MutationObserver(draw).observe(board, { attributeFilter: ['data-dark'] });
  return root;
}
