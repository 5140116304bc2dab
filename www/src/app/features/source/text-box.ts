import { run } from '../../../engine/run.ts';
import { button, h, onTyped } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { decodeFile } from '../../jobs/reading.ts';
import type { Document } from '../../state/document.ts';
import { chosenLevel } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';
import { viewOf } from '../../state/view.ts';

/** Laying out more text than this would freeze the page, so it is shown only on request. */
const LARGE_TEXT = 60_000;
/** Typing with no longer pause than this is one step to undo. */
const RUN_PAUSE_MS = 1000;

/** The first screen's level is only there to be watched, and leaves the box free for the user's. */
function boxedInput(state: State): Document['input'] {
  return viewOf(state) === 'home' ? '' : state.document.input;
}

/** The document as text. */
export class TextBox {
  readonly area = h('textarea', {
    id: 'source',
    class: 'code',
    wrap: 'off',
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
    placeholder: words.source.invitation,
    'data-edits-document': true,
  });
  readonly #reveal = button(words.source.showText, () => void this.#showText(true), {
    class: 'reveal',
  });
  readonly root = h('div', { class: 'text-box' }, this.area, this.#reveal);
  readonly #store: Store;
  /** Whether the edit under way replaces all of the text. One edit may bring several events. */
  #edit = { replacesAll: false, events: 0 };
  #run = { began: 0, last: -Infinity };

  constructor(store: Store) {
    this.#store = store;
    this.area.addEventListener('beforeinput', (event) => this.#beforeEdit(event));
    this.area.addEventListener('compositionstart', () => this.#beginEdit());
    onTyped(this.area, (event) => this.#edited(event));
    this.area.addEventListener('paste', (event) => this.#paste(event));
    store.watch(boxedInput, () => void this.#showText(false));
    store.watch(
      ({ start }) => start,
      () => this.#scrollToLevel(),
    );
  }

  async goTo(line: number, column: number): Promise<void> {
    if (!this.#reveal.hidden) await this.#showText(true);
    const lines = this.area.value.split('\n', line);
    const before = lines.slice(0, -1).reduce((sum, each) => sum + each.length + 1, 0);
    const offset = before + [...(lines.at(-1) ?? '')].slice(0, column - 1).join('').length;
    this.area.setSelectionRange(offset, offset);
    // Taking the focus afresh is what scrolls the caret into view.
    this.area.blur();
    this.area.focus();
    if (this.area.value[offset] !== '\n') this.area.setSelectionRange(offset, offset + 1);
  }

  get #isAllSelected(): boolean {
    const { selectionStart, selectionEnd, value } = this.area;
    return selectionEnd - selectionStart === value.length;
  }

  #beginEdit(): void {
    this.#edit = { replacesAll: this.#isAllSelected, events: 0 };
  }

  #beforeEdit(event: InputEvent): void {
    if (event.isComposing) return;
    this.#beginEdit();
    // The box's own history knows only what was typed, and would mix up documents.
    const type = ({ historyUndo: 'undone', historyRedo: 'redone' } as const)[event.inputType];
    if (!type) return;
    event.preventDefault();
    this.#store.dispatch({ type });
  }

  #edited({ timeStamp }: Event): void {
    const { value: text, selectionStart } = this.area;
    const began = timeStamp - this.#run.last > RUN_PAUSE_MS ? timeStamp : this.#run.began;
    this.#run = { began, last: timeStamp };
    const { replacesAll } = this.#edit;
    const overAll = replacesAll && this.#edit.events++ === 0;
    const caretLine = replacesAll ? undefined : text.slice(0, selectionStart).split('\n').length;
    this.#store.dispatch({ type: 'typed', text, overAll, run: `typing ${began}`, caretLine });
  }

  #paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!text.trim() || !this.#isAllSelected) return;
    event.preventDefault();
    this.#store.dispatch({ type: 'pasted', text });
    const { length } = this.area.value;
    this.area.setSelectionRange(length, length);
  }

  async #showText(evenLarge: boolean): Promise<void> {
    const input = boxedInput(this.#store.state);
    const { name = words.source.someText } = this.#store.state.document;
    if (input === this.area.value) return this.#hold(false);
    if (input.length > LARGE_TEXT && !evenLarge) {
      this.area.value = '';
      return this.#hold(
        words.source.held({ name, size: words.common.size({ bytes: input.length }) }),
      );
    }
    if (typeof input === 'string') return this.#setText(input);
    // Until it is decoded, typing must not go on in the last document's text.
    this.area.value = '';
    const text = await run(decodeFile, input).catch(() => '');
    if (input === this.#store.state.document.input) this.#setText(text);
  }

  /** Leaves the caret at the end of what has changed, as undo does elsewhere. */
  #setText(text: string): void {
    const old = this.area.value;
    this.#hold(false);
    this.area.value = text;
    if (this.area !== document.activeElement) return;
    const now = this.area.value;
    const most = Math.min(old.length, now.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === now[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
    this.area.setSelectionRange(now.length - tail, now.length - tail);
  }

  /** Of several levels, brings the chosen one's text to the top. */
  #scrollToLevel(): void {
    const { state } = this.#store;
    const line = chosenLevel(state)?.line;
    if (!line || state.reading.levels.length < 2 || this.area === document.activeElement) return;
    this.area.scrollTop = (line - 1) * Number.parseFloat(getComputedStyle(this.area).lineHeight);
  }

  #hold(note: string | false): void {
    this.#reveal.hidden = !note;
    this.area.placeholder = note || words.source.invitation;
  }
}
