import { Download, FolderOpen, Trash2 } from 'lucide';
import { run } from '../../../engine/run.ts';
import { button, type Child, fill, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import {
  explainAnswer,
  gradeOutputs,
  type Output,
  type Scheme,
  type Table,
} from '../../jobs/marking.ts';
import { wholeLevels } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';
import { dialogs, onFilesDropped, openDialog } from '../../widgets/dialog.ts';
import { download } from '../../widgets/download.ts';
import { checkbox, filePicker } from '../../widgets/fields.ts';
import { toast } from '../../widgets/toast.ts';
import { type CellPlace, focusCell, hasCells, marksKey, marksTable } from './marks-table.ts';
import { type HeldOutput, inWords, readOutput, withAdded } from './outputs.ts';

/** Without it, Excel reads names in the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** A class's files and their marks. It outlives its dialog, for as long as the pack is open. */
export class MarksSheet {
  readonly #store: Store;
  readonly #result = h('div', { class: 'marks-result' });
  #dialog: HTMLDialogElement | undefined;
  #work = new AbortController();

  /** The id of the document that the outputs answer. */
  #document: string | undefined;
  #outputs: readonly HeldOutput[] = [];
  #anyLength = false;
  #watched: CellPlace | undefined;

  /** It takes over the files of `earlier`, which is in another language. */
  constructor(store: Store, earlier: MarksSheet | undefined) {
    this.#store = store;
    if (!earlier) return;
    [this.#document, this.#outputs] = [earlier.#document, earlier.#outputs];
    [this.#anyLength, this.#watched] = [earlier.#anyLength, earlier.#watched];
  }

  open(files: readonly File[] = []): void {
    const { id } = this.#store.state.document;
    if (id !== this.#document) [this.#document, this.#outputs] = [id, []];
    if (!this.#dialog?.open) {
      // Files may be dropped on another, such as the list that a pack opens on.
      dialogs.close();
      this.#dialog = openDialog(words.marks.title, 'marks-sheet', this.#controls(), this.#result);
      this.#dialog.addEventListener('close', () => this.#work.abort());
      onFilesDropped(this.#dialog, (dropped) => this.#add(dropped));
    }
    this.#add(files);
  }

  #controls(): HTMLElement {
    const picker = filePicker((files) => this.#add(files), { multiple: true });
    const [anyLength, label] = checkbox(words.marks.anyLength, this.#anyLength);
    anyLength.addEventListener('change', () => {
      this.#anyLength = anyLength.checked;
      this.#add([]);
    });
    const choose = button(words.marks.add, () => picker.click(), { icon: FolderOpen });
    return h('div', { class: 'row wrap spread' }, choose, picker, label);
  }

  #add(files: readonly File[]): void {
    this.#keep(files)
      .then(() => this.#grade())
      .catch((error: Error) => {
        if (error.name !== 'AbortError') this.#say(words.sentence(error));
      });
  }

  async #keep(files: readonly File[]): Promise<void> {
    const added = await Promise.all(files.map(readOutput));
    const together = this.#outputs.length + added.length;
    this.#outputs = withAdded(this.#outputs, added);
    const replaced = together - this.#outputs.length;
    if (replaced > 0) toast(words.marks.replaced({ files: replaced }));
  }

  async #grade(): Promise<void> {
    this.#work.abort();
    this.#work = new AbortController();
    const [outputs, { signal }] = [this.#outputs.map(inWords), this.#work];
    const { levels, fault } = (await this.#store.when(({ unread }) => !unread)).reading;
    if (fault || levels.length === 0) return this.#say(words.marks.noLevels);
    if (outputs.length === 0) return this.#say(words.marks.invitation({ levels: levels.length }));
    this.#say(words.marks.grading);
    const { reading } = await this.#store.when(hasStoppedSolving);
    const scheme = {
      levels: wholeLevels(reading).map(({ text }, index) => ({
        text,
        answer: reading.outcomes[index]?.answer,
      })),
      anyLength: this.#anyLength,
    };
    this.#show(await run(gradeOutputs, { scheme, outputs }, { signal }), scheme, outputs);
  }

  #show({ rows, csv }: Table, scheme: Scheme, outputs: Output[]): void {
    const { marks: own } = words;
    const levels = scheme.levels.length;
    const watch = async (place: CellPlace): Promise<void> => {
      const [output, row, { signal }] = [outputs[place.row], rows[place.row], this.#work];
      if (!output || !row || !('bytes' in output)) return;
      const request = { scheme, bytes: output.bytes, index: place.level };
      const failure = await run(explainAnswer, request, { signal }).catch(() => undefined);
      if (!failure) return;
      this.#watched = place;
      this.#dialog?.close();
      const marks = { file: row.file, right: row.right, levels, failure };
      this.#store.dispatch({ type: 'failureChosen', marks, inOpenDocument: true });
    };
    const clear = (): void => {
      this.#outputs = [];
      this.#dialog?.querySelector<HTMLElement>('.sheet-body button')?.focus();
      this.#add([]);
    };
    const save = (): void => download('marks.csv', BYTE_ORDER_MARK + csv, 'text/csv');
    const table = marksTable(rows, levels, (place) => void watch(place));
    const unsolved = scheme.levels.filter(({ answer }) => !answer).length;
    const hints: Child[] = [
      hasCells(rows, levels) ? table.querySelector('button') !== null && own.hint : own.onlyScores,
      unsolved > 0 && own.unsolved({ levels: unsolved }),
    ];
    fill(
      this.#result,
      table,
      hasCells(rows, levels) && marksKey(rows),
      ...hints.map((hint) => hint && h('p', { class: 'muted' }, hint)),
      h(
        'div',
        { class: 'row spread' },
        button(own.clear, clear, { icon: Trash2, class: 'quiet' }),
        button(own.download, save, { icon: Download, class: 'primary' }),
      ),
    );
    if (this.#watched) focusCell(table, this.#watched);
    this.#watched = undefined;
  }

  #say(text: string): void {
    fill(this.#result, h('p', { class: 'marks-message', role: 'status' }, text));
  }
}

/** The page's one search answers the levels, so none is solved again for its marks. */
function hasStoppedSolving({ search }: State): boolean {
  return !search || search.paused;
}
