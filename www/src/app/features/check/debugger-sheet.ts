import { Copy, Download, FolderOpen } from 'lucide';
import type { Marks } from '#core';
import { run } from '../../../engine/run.ts';
import { DEFAULT_PUZZLE } from '../../../puzzles/registry.ts';
import { button, type Child, enable, fill, h, relabel, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { decodeFile } from '../../jobs/reading.ts';
import type { Store } from '../../state/store.ts';
import { onFilesDropped, openDialog } from '../../widgets/dialog.ts';
import { download } from '../../widgets/download.ts';
import { checkbox, filePicker } from '../../widgets/fields.ts';
import { copyAndTell } from '../../widgets/toast.ts';
import { check } from './check.ts';
import { errorCard, resultCard } from './result-card.ts';
import { aboutTests, type CopiedTest, inputOf, TESTS, type Tests } from './tests.ts';

/** A text box slows the page down past this. */
const MOST_OUTPUT_MB = 4;

/** The three steps. It outlives its dialog, so that closing loses nothing. */
export class SubmissionSheet {
  readonly #store: Store;

  readonly #command = h('code', { class: 'code debug-command' });
  readonly #redirect = h('code', { class: 'code debug-command' });
  readonly #small = checkbox(words.debugger.smallSet, false);
  readonly #output = h('textarea', {
    id: 'debug-output',
    class: 'code',
    rows: 4,
    placeholder: words.debugger.placeholder,
    spellcheck: 'false',
    autocapitalize: 'off',
  });
  readonly #check = button(words.debugger.check, () => this.#attempt(this.#review()), {
    class: 'primary grow',
  });
  readonly #result = h('div', { class: 'debug-result', 'aria-live': 'polite' });
  readonly #steps: HTMLElement;
  #tests: Tests;
  #copied: CopiedTest | undefined;
  #dialog: HTMLDialogElement | undefined;
  #work = new AbortController();

  /** It takes over what was entered in `earlier`, which is in another language. */
  constructor(store: Store, earlier: SubmissionSheet | undefined) {
    this.#store = store;
    this.#tests = store.state.shown?.level.puzzle ?? DEFAULT_PUZZLE;
    if (earlier) {
      [this.#tests, this.#copied] = [earlier.#tests, earlier.#copied];
      this.#small[0].checked = earlier.#small[0].checked;
      this.#output.value = earlier.#output.value;
    }
    const steps = [this.#fileStep(), this.#runStep(), this.#outputStep()];
    this.#steps = h('ol', { class: 'debug-steps' }, ...steps.map((step) => h('li', {}, ...step)));
  }

  open(): void {
    const lead = words.debugger.lead;
    const content = [h('p', { class: 'muted' }, lead), this.#steps, this.#result];
    this.#dialog = openDialog(words.commands.debug, 'debug-sheet', ...content);
    this.#dialog.addEventListener('close', () => this.#forgetResult());
    onFilesDropped(this.#dialog, ([file]) => this.#attempt(this.#read(file)));
    this.#choose(this.#tests);
  }

  /** From now on, an output with one answer for each of these tests is checked against them. */
  expectAnswerTo(copied: CopiedTest): void {
    this.#copied = copied;
  }

  #fileStep(): Child[] {
    const choices = TESTS.map((tests) => {
      const radio = h('input', { type: 'radio', name: 'tests', checked: tests === this.#tests });
      radio.addEventListener('change', () => this.#choose(tests));
      const { name, detail } = aboutTests(tests);
      return h('label', {}, radio, h('b', {}, name), ' ', h('span', { class: 'muted' }, detail));
    });
    const [small, smallLabel] = this.#small;
    small.addEventListener('change', () => this.#choose(this.#tests));
    const input = (): Promise<string> => {
      this.#copied = undefined;
      return inputOf(this.#tests, small.checked, this.#store);
    };
    const save = (): void =>
      this.#attempt(input().then((text) => download(aboutTests(this.#tests).file, text)));
    const copy = (): void => this.#attempt(copyAndTell(input(), words.debugger.testsCopied));
    return [
      h('h3', {}, words.debugger.getTests),
      h(
        'div',
        { class: 'debug-choices', role: 'radiogroup', 'aria-label': words.debugger.tests },
        ...choices,
      ),
      smallLabel,
      h(
        'div',
        { class: 'row' },
        button(words.debugger.download, save, { icon: Download, class: 'grow' }),
        button(words.common.copy, copy, { icon: Copy }),
      ),
    ];
  }

  #runStep(): Child[] {
    const inCode = h(
      'details',
      { class: 'debug-redirect' },
      h('summary', {}, words.debugger.noCommandLine),
      h('p', { class: 'muted' }, words.debugger.redirect),
      this.#redirect,
    );
    return [h('h3', {}, words.debugger.run), this.#command, inCode];
  }

  #outputStep(): Child[] {
    const picker = filePicker(([file]) => this.#attempt(this.#read(file)));
    this.#output.addEventListener('input', () => this.#forgetResult());
    return [
      h('h3', {}, h('label', { for: this.#output.id }, words.debugger.paste)),
      this.#output,
      h(
        'div',
        { class: 'row' },
        this.#check,
        button(words.source.open, () => picker.click(), { icon: FolderOpen }),
        picker,
      ),
    ];
  }

  #choose(tests: Tests): void {
    if (tests !== this.#tests) this.#copied = undefined;
    this.#tests = tests;
    const [{ file }, [small, smallLabel]] = [aboutTests(tests), this.#small];
    setText(this.#command, `./program < ${file} > out.txt`);
    setText(this.#redirect, `freopen("${file}", "r", stdin);\nfreopen("out.txt", "w", stdout);`);
    smallLabel.hidden = tests === 'open';
    this.#forgetResult();
    // Made now, because browsers allow copying only just after a click.
    if (tests !== 'open') this.#attempt(inputOf(tests, small.checked, this.#store));
  }

  async #read(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MOST_OUTPUT_MB << 20)
      throw new Error(words.debugger.tooLarge({ megabytes: MOST_OUTPUT_MB }));
    this.#output.value = await run(decodeFile, new Uint8Array(await file.arrayBuffer()));
    await this.#review();
  }

  async #review(): Promise<void> {
    this.#forgetResult();
    const [tests, { signal }] = [this.#tests, this.#work];
    this.#setBusy(true);
    this.#store.dispatch({ type: 'checkBegun' });
    try {
      const [box] = this.#small;
      const entered = {
        tests,
        small: box.checked,
        copied: this.#copied,
        output: this.#output.value,
      };
      const { marks, small, copied } = await check(this.#store, entered, signal);
      box.checked = small;
      if (copied) this.#presentCopied(marks, copied);
      else this.#present(marks, tests);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#setBusy(false);
    }
  }

  /** A plain wrong answer goes straight to the board. Anything else is explained here first. */
  #present(marks: Marks, tests: Tests): void {
    const { failure, right, wrong, extra } = marks;
    const show = (): void => this.#show(marks, tests === 'open');
    if (wrong > 0 && extra === 0 && (right > 0 || tests === 'open') && !failure?.misprinted) {
      show();
      return;
    }
    const further = this.#small[0].checked ? words.debugger.smallPassed : words.debugger.passed;
    this.#tell(resultCard(marks, tests === 'open' ? undefined : further, show));
  }

  #presentCopied(marks: Marks, { text, level, isPair }: CopiedTest): void {
    const { failure } = marks;
    if (!failure || failure.misprinted) {
      this.#tell(
        resultCard(marks, isPair ? words.debugger.pairPassed : words.debugger.copiedPassed),
      );
      return;
    }
    const pair = isPair && failure.index > 0 ? text : undefined;
    // The user's own levels stay open.
    const index = this.#store.state.reading.levels.findIndex((open) => open?.text === level);
    if (this.#tests === 'open' && index >= 0 && !isPair)
      this.#show({ ...marks, failure: { ...failure, index } }, true);
    else this.#show({ ...marks, failure: { ...failure, pair } }, false);
  }

  #show(marks: Marks, inOpenDocument: boolean): void {
    this.#dialog?.close();
    this.#store.dispatch({ type: 'failureChosen', marks, inOpenDocument });
  }

  #attempt(work: Promise<unknown>): void {
    work.catch((error: Error) => this.#tell(errorCard(error)));
  }

  #tell(card: HTMLElement): void {
    fill(this.#result, card);
    this.#result.scrollIntoView({ block: 'nearest' });
  }

  #forgetResult(): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#setBusy(false);
    fill(this.#result);
  }

  #setBusy(isBusy: boolean): void {
    enable(this.#check, !isBusy);
    relabel(this.#check, isBusy ? words.debugger.checking : words.debugger.check);
  }
}
