import { Download, FilePlus, FolderPlus, Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { run } from '../../../engine/run.ts';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { explainAnswer } from '../../jobs/marking.ts';
import { changeClass } from '../../storage/classes.ts';
import type { SavedClass } from '../../storage/records.ts';
import { Button, FileButton } from '../../widgets/controls.tsx';
import { dialogs } from '../../widgets/dialog.ts';
import { download } from '../../widgets/download.ts';
import { useAwaited, useLifetime, useSettled } from '../../widgets/hooks.ts';
import { namedByPath } from '../../widgets/named-files.ts';
import { type CellPlace, MarksTable } from './marks-table.tsx';
import { addOutputs, type Graded, grade, unsavedOutputs } from './outputs.ts';

/** The answer that was put on the board, which has the focus on the way back. */
let watched: CellPlace | undefined;

export function AddFiles(): VNode {
  const app = useApp();
  const { addFiles, addFolder } = words.marks;
  const add = (files: File[]): void => void addOutputs(app, files);
  return (
    <>
      <FileButton label={addFiles} icon={FilePlus} multiple onFiles={add} />
      <FileButton
        label={addFolder}
        icon={FolderPlus}
        folder
        onFiles={(files) => add(namedByPath(files))}
      />
    </>
  );
}

export function ClassMarks(savedClass: SavedClass): VNode {
  const app = useApp();
  const own = words.marks;
  const levels = useSelected(({ reading }) => reading.levels);
  const { value, error } = useAwaited(
    async (signal) => (await grade(app, savedClass, signal)) ?? own.noLevels,
    [JSON.stringify(savedClass), levels, unsavedOutputs.size],
  );
  // The table stays while it is graded again, and so keeps its place and the focus.
  const latest = useSettled(
    error ? words.sentence(error) : (value ?? own.grading),
    !!(error ?? value),
  );
  if (typeof latest === 'object') return <Marks {...latest} isStale={!value} />;
  return (
    <p class="marks-invitation" role="status">
      {latest}
    </p>
  );
}

function Marks({ rows, csv, scheme, outputs, isStale }: Graded & { isStale: boolean }): VNode {
  const { store, saved } = useApp();
  const own = words.marks;
  const signal = useLifetime();
  const levels = scheme.levels.length;
  const unsolved = scheme.levels.filter(({ answer }) => !answer).length;
  const watch = async (place: CellPlace): Promise<void> => {
    const [output, row] = [outputs[place.row], rows[place.row]];
    if (!output || !row || !('text' in output)) return;
    const request = { scheme, text: output.text, index: place.level };
    const failure = await run(explainAnswer, request, { signal }).catch(() => undefined);
    if (!failure) return;
    watched = place;
    dialogs.close();
    const marks = { file: row.file, right: row.right, levels, failure };
    store.dispatch({ type: 'failureChosen', marks, inOpenDocument: true });
  };
  /** With no name, all of them. */
  const remove = (file?: string): void => {
    // The button goes, so the focus stays in the sheet.
    const isLast = !file || rows.length === 1;
    document
      .querySelector<HTMLElement>(isLast ? '.debug-choices :checked' : '.marks-table')
      ?.focus();
    changeClass(saved, store.state.document.id, ({ outputs }) => ({
      outputs: outputs.filter(({ name }) => file && name !== file),
    }));
  };
  const save = (): void => download('marks.csv', csv, 'text/csv');
  useLayoutEffect(() => {
    watched = undefined;
  }, []);
  return (
    <div class="marks-result stack" aria-busy={isStale}>
      <MarksTable rows={rows} levels={levels} focused={watched} choose={watch} remove={remove} />
      {unsolved > 0 && <p class="muted">{own.unsolved({ levels: unsolved })}</p>}
      <div class="row wrap">
        <AddFiles />
        <Button
          label={own.clear}
          icon={Trash2}
          class="quiet"
          onPress={() => confirm(own.confirmClear({ files: rows.length })) && remove()}
        />
        <Button
          label={own.download}
          icon={Download}
          class="primary"
          disabled={isStale}
          onPress={save}
        />
      </div>
      <p class="muted">{own.kept}</p>
    </div>
  );
}
