import { Copy, RotateCcw } from 'lucide';
import type { Failure, Marks } from '#core';
import { run } from '../../../engine/run.ts';
import { button, fill, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { measureDistances } from '../../jobs/debugging.ts';
import { shownVerdict } from '../../state/selectors.ts';
import type { Verdict } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';
import { copyAndTell } from '../../widgets/toast.ts';
import { distanceTable } from './distance-table.ts';
import type { CopiedTest } from './tests.ts';
import { answerFacts, verdictHead, verdictSection } from './verdict-section.ts';
import { headline, remarks, score } from './wording.ts';

/** The verdict on a submission, in the panel for as long as its failing level is watched. */
export class FailureCard {
  readonly root = verdictSection(words.debugger.card);
  readonly #store: Store;
  readonly #checkAgain: () => void;
  readonly #onCopy: (copied: CopiedTest) => void;

  constructor(store: Store, checkAgain: () => void, onCopy: (copied: CopiedTest) => void) {
    this.#store = store;
    this.#checkAgain = checkAgain;
    this.#onCopy = onCopy;
    store.watch(shownVerdict, (marks) => {
      this.root.hidden = !onSubmission(marks);
    });
    store.serve(
      ({ verdict }) => onSubmission(verdict?.marks),
      (marks, signal) => this.#show(marks, signal),
    );
  }

  async #show(marks: Marks, signal: AbortSignal): Promise<void> {
    const { failure } = marks;
    if (!failure) return;
    fill(this.root, this.#card(marks, failure));
    this.root.focus({ preventScroll: true });
    if (!failure.miscount || failure.pair) return;
    // Of the level as the program read it, which may have gained a border.
    const read = failure.input ?? failure.level;
    const distances = await run(measureDistances, read, { signal }).catch(() => undefined);
    if (distances) this.root.append(distanceTable(distances));
  }

  #card(marks: Marks, failure: Failure): HTMLElement {
    const { index, hint, input, level, pair } = failure;
    const copy = (): void => {
      const text = pair ?? input ?? level;
      this.#onCopy({ text, level, isPair: pair !== undefined });
      void copyAndTell(text, pair ? words.debugger.pairCopied : words.debugger.testCopied);
    };
    return h(
      'div',
      { class: 'debug-card' },
      verdictHead(headline(marks), score(marks)),
      h('p', {}, words.debugger.failure({ test: index + 1, cause: words.phrase(failure.message) })),
      answerFacts(this.#store, failure, words.debugger.yours),
      ...[...(hint && !marks.rightThenWrong ? [words.sentence(hint)] : []), ...remarks(marks)].map(
        (remark) => h('p', { class: 'muted' }, remark),
      ),
      h(
        'div',
        { class: 'row' },
        button(pair ? words.debugger.copyPair : words.debugger.copyTest, copy, {
          icon: Copy,
          class: 'grow',
        }),
        button(words.debugger.again, this.#checkAgain, { icon: RotateCcw, class: 'grow' }),
      ),
    );
  }
}

function onSubmission(verdict: Verdict | undefined): Marks | undefined {
  return verdict && 'file' in verdict ? undefined : verdict;
}
