import { button, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import bloxorz from '../../levels/examples/bloxorz.txt';
import judge from '../../levels/examples/judge.txt';
import walls from '../../levels/examples/walls.txt';
import { isBlank } from '../../state/document.ts';
import { viewOf } from '../../state/view.ts';

/** Offered while the box is empty, or holds one of them. */
export function mountExamples({ store, panel }: App): void {
  const examples = {
    [words.puzzles.bloxorz.name]: bloxorz,
    [words.puzzles.walls.name]: walls,
    [words.home.judgeFile]: judge,
  };
  const choices = Object.entries(examples).map(([name, input]) =>
    button(name, () => store.dispatch({ type: 'opened', content: { input, name } }), {
      class: 'link',
    }),
  );
  const root = h(
    'div',
    { class: 'examples row' },
    h('span', { class: 'muted' }, words.home.examples),
    ...choices,
  );
  store.subscribe((state) => {
    const { document } = state;
    const isUntouched =
      isBlank(document) || Object.values(examples).some((text) => text === document.input);
    root.hidden = !isUntouched || !['home', 'watch'].includes(viewOf(state));
  });
  panel.append(root);
}
