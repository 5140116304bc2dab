// Check a program: one output against a judge's tests or the open levels, or a whole class's.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DEFAULT_PUZZLE } from '../../../puzzles/registry.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { openSheet, useApp, useSaved, useSelected } from '../../hooks.tsx';
import { hasList } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';
import { changeClass, classOf } from '../../storage/classes.ts';
import { Segmented } from '../../widgets/controls.tsx';
import { dialogs, onFilesDropped } from '../../widgets/dialog.ts';
import { useChanging } from '../../widgets/hooks.ts';
import { toast } from '../../widgets/toast.ts';
import { aboutTests, TESTS } from './check.ts';
import { AddFiles, ClassMarks } from './class-marks.tsx';
import { type CheckForm, enter, entered, formChanges, type Tests } from './entered.ts';
import { addOutputs, areAnswers } from './outputs.ts';
import { Steps } from './steps.tsx';

export const CHECK_ADDRESS = '#debug';

export function openCheck(app: App): void {
  // Files may be dropped on another sheet, such as the list that a pack opens on.
  dialogs.close();
  openSheet(
    app,
    words.commands.debug,
    'debug-sheet',
    (own) => <Sheet dialog={own} />,
    CHECK_ADDRESS,
  );
}

/** Grades files that come while levels are open, if they are answers. Says whether they were. */
export async function gradeIfOutputs(app: App, files: File[]): Promise<boolean> {
  if (!(await areAnswers(app.store.state, files))) return false;
  // First, or the sheet would hide what is said of the files.
  openCheck(app);
  await addOutputs(app, files);
  return true;
}

function Sheet({ dialog }: { dialog: HTMLDialogElement }): VNode | null {
  const app = useApp();
  const saved = useSaved();
  const own = words.debugger;
  useChanging(formChanges);
  const id = useSelected(({ document }) => document.id);
  const isLoading = useSelected(({ loading, pendingRead }) => !!(loading ?? pendingRead));
  const savedClass = classOf(saved, id);
  const tests = useSelected((state) => chosenTests(state, !!savedClass));
  const wanted = savedClass?.wanted ?? entered.wanted;

  /** Only the steps can take a judge's one output. */
  const checkFile = useRef<(file: File) => void>(null);
  const take = (files: File[]): void => {
    const [file] = files;
    if (file && files.length === 1 && checkFile.current) checkFile.current(file);
    else if (checkFile.current && !hasList(app.store.state)) toast(words.marks.noLevels);
    else void addOutputs(app, files);
  };
  useLayoutEffect(() => onFilesDropped(dialog, take), []);
  if (isLoading) return null;

  const choose = (tests: Tests): void => enter({ tests, document: id, copied: undefined });
  const want = (wanted: CheckForm['wanted']): void => {
    enter({ wanted });
    changeClass(saved, id, () => ({ wanted }));
  };
  const isOpen = tests === 'open';
  const steps = (
    <Steps key={tests} tests={tests} wanted={wanted} checkFile={isOpen ? undefined : checkFile} />
  );
  return (
    <>
      <div class="stack">
        <Choices chosen={tests} choose={choose} />
        {!isOpen && <p class="muted">{own.about[tests]}</p>}
      </div>
      {isOpen && (
        <div class="debug-wanted row wrap">
          <span aria-hidden="true">{own.wanted}</span>
          <Segmented label={own.wanted} choices={own.wants} value={wanted} onChange={want} />
        </div>
      )}
      {isOpen && (savedClass ? <ClassMarks key={id} {...savedClass} /> : <Invitation />)}
      {isOpen && !savedClass && <p class="muted">{own.orOne}</p>}
      {isOpen && savedClass ? (
        <details class="fold" open={entered.output !== '' || undefined}>
          <summary>{own.orOne}</summary>
          {steps}
        </details>
      ) : (
        steps
      )}
    </>
  );
}

/** A choice holds for its document. Another with a class or several levels suggests those. */
function chosenTests(state: State, hasClass: boolean): Tests {
  const { tests, document } = entered;
  if (tests && document === state.document.id) return tests;
  if (hasClass || hasList(state)) return 'open';
  return tests ?? state.shown?.level.puzzle ?? DEFAULT_PUZZLE;
}

function Choices({ chosen, choose }: { chosen: Tests; choose(tests: Tests): void }): VNode {
  return (
    <div class="debug-choices" role="radiogroup" aria-label={words.debugger.tests}>
      {TESTS.map((tests) => (
        <label key={tests}>
          <input
            type="radio"
            name="tests"
            checked={tests === chosen}
            onChange={() => choose(tests)}
          />
          <b>{aboutTests(tests).name}</b> <span class="muted">{aboutTests(tests).detail}</span>
        </label>
      ))}
    </div>
  );
}

function Invitation(): VNode {
  const levels = useSelected(({ reading }) => (reading.fault ? 0 : reading.levels.length));
  return (
    <div class="marks-invitation">
      <p>{levels > 0 ? words.marks.invitation({ levels }) : words.marks.noLevels}</p>
      {levels > 0 && (
        <div class="row wrap">
          <AddFiles />
        </div>
      )}
    </div>
  );
}
