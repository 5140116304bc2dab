import { Copy, KeyRound, Printer } from 'lucide';
import { button, fill, h, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { Store } from '../../state/store.ts';
import { copyAndTell } from '../../widgets/toast.ts';
import type { Solution } from './follow.ts';
import { openStagePicker } from './picker.ts';
import { listText, sign } from './steps.ts';

/** Laying out a longer list would freeze the page. */
const MOST_LISTED = 2000;

/** The whole solution as a numbered list, to copy or print. */
export class StepList {
  readonly root: HTMLElement;
  readonly #list = h('ol', { class: 'steps' });
  readonly #note = h('p', { class: 'muted' });
  readonly #other: HTMLElement;
  #solution: Solution | undefined;

  constructor(store: Store) {
    const copy = (): void => {
      const solution = this.#solution;
      if (solution)
        void copyAndTell(listText(solution.heading, solution.steps), words.follow.copied);
    };
    this.#other = button(words.follow.anotherStage, () => openStagePicker(store), {
      icon: KeyRound,
    });
    const head = h(
      'div',
      { class: 'field-head' },
      h('h3', {}, words.follow.all),
      h(
        'div',
        { class: 'row' },
        button(words.common.copy, copy, { icon: Copy, class: 'quiet' }),
        button(words.follow.print, () => print(), { icon: Printer, class: 'quiet' }),
      ),
    );
    this.root = h('div', { class: 'step-list' }, head, this.#list, this.#note, this.#other);
  }

  show(solution: Solution | undefined, step: number): void {
    if (solution !== this.#solution) this.#fill(solution);
    this.#list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    this.#list.children[step]?.setAttribute('aria-current', 'step');
  }

  #fill(solution: Solution | undefined): void {
    this.#solution = solution;
    const { steps = [], stage } = solution ?? {};
    const items = steps
      .slice(0, MOST_LISTED)
      .map((step) => h('li', { class: step.letter === 'X' && 'swap' }, sign(step)));
    fill(this.#list, ...items);
    const cut = words.follow.cut({ steps: MOST_LISTED });
    setText(this.#note, stage ? words.stages.stored : steps.length > MOST_LISTED ? cut : '');
    this.#other.hidden = !stage;
  }
}
