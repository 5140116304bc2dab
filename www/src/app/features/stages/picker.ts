import { h, onTyped, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { STAGES, stageText, withPasscode } from '../../state/stages.ts';
import type { Stage } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';
import { offerTyping, openDialog } from '../../widgets/dialog.ts';

export function openStage(store: Store, number: number): void {
  store.dispatch({ type: 'opened', content: { input: stageText(number) }, mode: 'watch' });
}

/** The original game's stages, to pick by number or passcode. */
export function openStagePicker(store: Store): void {
  const choose = ({ number }: Stage): void => {
    dialog.close();
    openStage(store, number);
  };
  const field = h('input', {
    type: 'text',
    class: 'code grow',
    inputmode: 'numeric',
    autocomplete: 'off',
    placeholder: words.stages.field,
    'aria-label': words.stages.field,
  });
  const problem = h('p', { class: 'problem', 'aria-live': 'polite' });
  const digits = (): string => field.value.normalize('NFKC').replace(/\D/g, '');
  const go = (): void => {
    const stage = digits().length > 2 ? withPasscode(digits()) : STAGES[Number(digits()) - 1];
    if (stage) choose(stage);
    else setText(problem, words.stages.unknown);
  };
  onTyped(field, () => (digits().length === 6 ? go() : setText(problem, '')));
  const form = h(
    'form',
    { class: 'row' },
    field,
    h('button', { class: 'button primary' }, words.stages.go),
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    go();
  });

  const choices = STAGES.map((stage) => {
    const { number, passcode } = stage;
    const current = store.state.reading.stage === stage && 'true';
    const choice = h(
      'button',
      {
        type: 'button',
        class: 'stage',
        'aria-current': current,
      },
      h('strong', {}, h('span', { class: 'unseen' }, words.stages.stage), ' ', String(number)),
      ' ',
      h('small', {}, passcode),
    );
    choice.addEventListener('click', () => choose(stage));
    return choice;
  });
  const dialog = openDialog(
    words.stages.title,
    'stages',
    h('div', { class: 'stack' }, form, problem),
    h('div', { class: 'stage-list' }, ...choices),
    h('p', { class: 'muted' }, words.stages.stored),
  );
  offerTyping(field);
}
