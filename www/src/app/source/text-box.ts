import { run } from '../../engine/run.ts';
import { button, h } from '../../ui/dom.ts';
import type { Document, Workspace } from '../workspace.ts';
import { decodeFile } from './jobs.ts';

/** Laying out more text than this would freeze the page, so it is shown only on request. */
const LARGE_TEXT = 60_000;
const TYPING_PAUSE_MS = 200;
const INVITATION = 'Paste a level or a link, or drop a file here';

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
    placeholder: INVITATION,
  });
  readonly #reveal = button('Show the text', () => void this.#showText(true), { class: 'reveal' });
  readonly root = h('div', { class: 'text-box' }, this.area, this.#reveal);
  readonly #workspace: Workspace;
  #typing: ReturnType<typeof setTimeout> | undefined;
  /** Whether what has been typed kept nothing of the text before. */
  #replaced = false;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    let keepsSome = false;
    this.area.addEventListener('beforeinput', () => {
      const { selectionStart, selectionEnd, value } = this.area;
      keepsSome = selectionEnd - selectionStart < value.length;
    });
    this.area.addEventListener('input', () => {
      this.#replaced ||= !keepsSome;
      keepsSome = false;
      this.#hold(false);
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.flush(), TYPING_PAUSE_MS);
    });
    this.area.addEventListener('paste', (event) => this.#paste(event));
    this.area.addEventListener('blur', () => this.flush());
    addEventListener('pagehide', () => this.flush());
    workspace.on('shown', () => workspace.by || this.#scrollToLevel());
    workspace.on('document', () => workspace.by !== 'typing' && void this.#showText(false));
  }

  /** Hands over what has been typed and is not yet in the workspace. */
  flush(): void {
    if (this.#typing === undefined) return;
    const [{ document, mode, index: chosen }, replaced] = [this.#workspace, this.#replaced];
    this.#forgetTyping();
    // A format that was chosen for other text says nothing about this.
    const from = replaced ? fromOfEmpty(document) : document.from;
    const index = !replaced ? this.#levelAtCaret() : mode === 'edit' ? chosen : 0;
    void this.#workspace.open({ input: this.area.value, from }, { by: 'typing', index });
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

  /** While one level of many is being changed, it is the one to show. */
  #levelAtCaret(): number {
    const { levels, fault } = this.#workspace;
    const caret = this.area.value.slice(0, this.area.selectionStart).split('\n').length;
    const last = levels.at(-1);
    const end = last ? last.line + last.text.trimEnd().split('\n').length : 0;
    if (fault && caret >= Math.min(fault.line, end)) return levels.length;
    return levels.findLastIndex(({ line }) => line <= caret);
  }

  async #showText(evenLarge: boolean): Promise<void> {
    this.#forgetTyping();
    const { document } = this.#workspace;
    const { input, name = 'The text' } = document;
    if (input.length > LARGE_TEXT && !evenLarge) {
      const size =
        input.length > 1e6 ? `${(input.length / 1e6).toFixed(1)} MB` : `${input.length >> 10} KB`;
      this.area.value = '';
      this.#hold(`${name} (${size}) is open.\nPaste or type to replace it.`);
      return;
    }
    const text = typeof input === 'string' ? input : await run(decodeFile, input).catch(() => '');
    if (document !== this.#workspace.document) return;
    this.#hold(false);
    if (this.area.value !== text) this.area.value = text;
  }

  /** Of several levels, brings the chosen one's text to the top. */
  #scrollToLevel(): void {
    const { levels, index } = this.#workspace;
    const line = levels[index]?.line;
    if (!line || levels.length < 2 || this.area === document.activeElement) return;
    this.area.scrollTop = (line - 1) * Number.parseFloat(getComputedStyle(this.area).lineHeight);
  }

  #hold(note: string | false): void {
    this.#reveal.hidden = !note;
    this.area.placeholder = note || INVITATION;
  }

  #paste(event: ClipboardEvent): void {
    const input = event.clipboardData?.getData('text/plain') ?? '';
    const { selectionStart, selectionEnd, value } = this.area;
    if (!input.trim() || selectionEnd - selectionStart < value.length) return;
    // All of the text is replaced, so this is a new document. A small one is pasted as usual,
    // which keeps it in the box's own undo history.
    if (input.length > LARGE_TEXT) event.preventDefault();
    const from = fromOfEmpty(this.#workspace.document);
    setTimeout(() => void this.#workspace.open({ input, from }));
  }

  #forgetTyping(): void {
    clearTimeout(this.#typing);
    this.#typing = undefined;
    this.#replaced = false;
  }
}

/** A format that is chosen over an empty box is meant for the text to come. */
function fromOfEmpty({ input, from }: Document): string | undefined {
  return input.length === 0 ? from : undefined;
}
