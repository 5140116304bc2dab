import { type LevelError, toError } from '../../../engine/level-error.ts';

import { h, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { shownIn } from '../../state/view.ts';

/** The box is made again when the language changes. */
let typed = '';

/** A box for the user's own moves, which the board then replays. */
export function mountMoveEntry({ store, player, panel }: App): void {
  const input = h('input', {
    type: 'text',
    value: typed,
    class: 'code grow',
    placeholder: words.moveEntry.examples,
    'aria-label': words.moveEntry.label,
    spellcheck: 'false',
    autocapitalize: 'off',
  });
  const problem = h('p', { class: 'problem', 'aria-live': 'polite' });
  const note = h('p', { class: 'muted', 'aria-live': 'polite' });
  const say = (ofProblem: string, ofReading = ''): void => {
    setText(problem, ofProblem);
    setText(note, ofReading);
  };
  const form = h(
    'form',
    { class: 'row' },
    input,
    h('button', { class: 'button' }, words.moveEntry.replay),
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    try {
      const swapped = player.game?.spellWithSwaps(input.value);
      const moves = swapped ?? player.game?.spell(input.value);
      store.dispatch({ type: 'movesGiven', moves: moves || undefined });
      say('', swapped && words.moveEntry.swaps);
    } catch (thrown) {
      const error = toError(thrown) as LevelError;
      say(words.moveEntry.fault({ column: error.column, cause: words.phrase(error) }));
    }
  });
  const root = h(
    'details',
    { class: 'fold', open: typed !== '' },
    h('summary', {}, words.moveEntry.heading),
    form,
    problem,
    note,
  );
  const forgetProblem = (): void => say('');
  store.watch(({ start }) => start, forgetProblem);
  input.addEventListener('input', () => {
    typed = input.value;
    forgetProblem();
  });
  panel.append(shownIn(store, ['watch'], root));
}
