import { Download, FolderOpen, Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { run } from '../../../engine/run.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { openSheet, useApp, useSelected } from '../../hooks.tsx';
import { areOutputs, explainAnswer } from '../../jobs/marking.ts';
import { Button, Checkbox, FileButton } from '../../widgets/controls.tsx';
import { dialogs, onFilesDropped } from '../../widgets/dialog.ts';
import { download } from '../../widgets/download.ts';
import { useAwaited } from '../../widgets/hooks.ts';
import { useLifetime } from '../../widgets/lifetime.ts';
import { toast } from '../../widgets/toast.ts';
import { useKept } from './kept.ts';
import { type CellPlace, MarksTable } from './marks-table.tsx';
import { type Graded, grade, type HeldOutput, readOutput, startOf, withAdded } from './outputs.ts';

/** Without it, Excel reads names in the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** A class's files. They outlast the sheet and a change of language, while their pack is open. */
const held: {
  /** The id of the document that the outputs answer. */
  document?: string;
  outputs: readonly HeldOutput[];
  anyLength: boolean;
  /** The answer that was put on the board, which has the focus on the way back. */
  watched?: CellPlace | undefined;
} = { outputs: [], anyLength: false };

export function openMarks(app: App, added: HeldOutput[] = []): void {
  const { id } = app.store.state.document;
  if (id !== held.document) [held.document, held.outputs] = [id, []];
  // Files may be dropped on another sheet, such as the list that a pack opens on.
  dialogs.close();
  openSheet(app, words.marks.title, 'marks-sheet', (dialog) => (
    <MarksSheet dialog={dialog} first={added} />
  ));
}

/** Grades files that were dropped on levels, if they are answers. Says whether they were. */
export async function gradeIfOutputs(app: App, files: File[]): Promise<boolean> {
  // One file on one level is far more often a level in symbols that we do not know yet.
  if (app.store.state.reading.levels.length * files.length < 2) return false;
  if (!(await run(areOutputs, await Promise.all(files.map(startOf))))) return false;
  openMarks(app, await Promise.all(files.map(readOutput)));
  return true;
}

function MarksSheet({ dialog, first }: { dialog: HTMLDialogElement; first: HeldOutput[] }): VNode {
  const { store } = useApp();
  const own = words.marks;
  const { outputs, anyLength } = held;
  const keep = useKept(held);
  const levels = useSelected(({ reading }) => (reading.fault ? 0 : reading.levels.length));
  const { value: graded, error } = useAwaited(
    (signal) => grade(store, outputs, anyLength, signal),
    [outputs, anyLength, levels],
  );

  const add = (added: HeldOutput[]): void => {
    const together = held.outputs.length + added.length;
    keep({ outputs: withAdded(held.outputs, added) });
    if (together > held.outputs.length)
      toast(own.replaced({ files: together - held.outputs.length }));
  };
  const take = (files: File[]): void => void Promise.all(files.map(readOutput)).then(add);
  const clear = (): void => {
    dialog.querySelector<HTMLElement>('.sheet-body button')?.focus();
    keep({ outputs: [] });
  };
  useLayoutEffect(() => {
    onFilesDropped(dialog, take);
    add(first);
  }, []);

  const message = (): string => {
    if (error) return words.sentence(error);
    if (levels === 0) return own.noLevels;
    return outputs.length === 0 ? own.invitation({ levels }) : own.grading;
  };
  return (
    <>
      <div class="row wrap spread">
        <FileButton label={own.add} icon={FolderOpen} multiple onFiles={take} />
        <Checkbox
          label={own.anyLength}
          checked={anyLength}
          onChange={(anyLength) => keep({ anyLength })}
        />
      </div>
      <div class="marks-result">
        {graded ? (
          <Marks {...graded} clear={clear} />
        ) : (
          <p class="marks-message" role="status">
            {message()}
          </p>
        )}
      </div>
    </>
  );
}

function Marks({ rows, csv, scheme, outputs, clear }: Graded & { clear(): void }): VNode {
  const { dispatch } = useApp().store;
  const own = words.marks;
  const signal = useLifetime();
  const levels = scheme.levels.length;
  const unsolved = scheme.levels.filter(({ answer }) => !answer).length;
  const watch = async (place: CellPlace): Promise<void> => {
    const [output, row] = [outputs[place.row], rows[place.row]];
    if (!output || !row || !('bytes' in output)) return;
    const request = { scheme, bytes: output.bytes, index: place.level };
    const failure = await run(explainAnswer, request, { signal }).catch(() => undefined);
    if (!failure) return;
    held.watched = place;
    dialogs.close();
    const marks = { file: row.file, right: row.right, levels, failure };
    dispatch({ type: 'failureChosen', marks, inOpenDocument: true });
  };
  const save = (): void => download('marks.csv', BYTE_ORDER_MARK + csv, 'text/csv');
  useLayoutEffect(() => {
    held.watched = undefined;
  }, []);
  return (
    <>
      <MarksTable rows={rows} levels={levels} focused={held.watched} choose={watch} />
      {unsolved > 0 && <p class="muted">{own.unsolved({ levels: unsolved })}</p>}
      <div class="row spread">
        <Button label={own.clear} icon={Trash2} class="quiet" onPress={clear} />
        <Button label={own.download} icon={Download} class="primary" onPress={save} />
      </div>
    </>
  );
}
