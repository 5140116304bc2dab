// A class's files, from the disk to their marks.

import { inputLimit } from '#core';
import { run } from '../../../engine/run.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import {
  areOutputs,
  gradeOutputs,
  type Output,
  type Scheme,
  type Table,
} from '../../jobs/marking.ts';
import { hasList, wholeLevels } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';
import { addToOpenClass, loadOutput, stampOf } from '../../storage/classes.ts';
import type { SavedClass, SavedOutput } from '../../storage/records.ts';
import { inNameOrder, localeOfFiles, withBytes } from '../../widgets/named-files.ts';
import { toast } from '../../widgets/toast.ts';
import { enter, entered } from './entered.ts';

/** Enough of a file to tell levels from answers. */
const EVIDENCE_BYTES = 1 << 16;
/** It is nearly always a loop that prints more, and a few such files would make an export too large. */
const MOST_SAVED = 4 << 20;
/** A student's folder holds the program too. */
const OUTPUT_IN_FOLDER = /\.(txt|text|out|output|ans|log)$|\/[^./]+$/i;

export type Graded = Table & { scheme: Scheme; outputs: Output[] };

/** By stamp, the files that are too large to save. They are graded while the page is open. */
export const unsavedOutputs = new Map<string, File>();

async function outputToSave(file: File): Promise<SavedOutput> {
  const output = await readOutput(file);
  if (output.problem !== 'tooLarge' || file.size > inputLimit()) return output;
  unsavedOutputs.set(output.stamp, file);
  return { ...output, problem: 'unsaved' };
}

export async function readOutput(file: File, most = MOST_SAVED): Promise<SavedOutput> {
  const named = { name: file.name, stamp: stampOf(file) };
  if (file.size > most) return { ...named, problem: 'tooLarge' };
  const read = await withBytes(file).catch(() => undefined);
  if (!read) return { ...named, problem: 'unreadable' };
  const text = new TextDecoder().decode(read.bytes);
  return { name: file.name, stamp: stampOf(file, text), text };
}

export function inWords({ name, text, problem = 'lost' }: SavedOutput, most = MOST_SAVED): Output {
  if (text !== undefined) return { name, text };
  const { lost, unreadable } = words.marks;
  const tooLarge = words.marks.tooLarge({ megabytes: most >> 20 });
  return { name, problem: { lost, unreadable, tooLarge, unsaved: unsavedNote() }[problem] };
}

const unsavedNote = (): string => words.marks.unsaved({ megabytes: MOST_SAVED >> 20 });

export async function areAnswers(state: State, files: File[]): Promise<boolean> {
  // One file on one level is far more often a level in symbols that we do not know yet.
  if (!canBeGraded(state) || (files.length < 2 && !hasList(state))) return false;
  const startOf = async (file: File): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(0, EVIDENCE_BYTES).arrayBuffer());
  const starts = await Promise.all(likelyOutputs(files).map(startOf));
  return run(areOutputs, { starts, locale: localeOfFiles() });
}

/** Adds files to the class of the open levels, and says what became of any that are not just added. */
export async function addOutputs({ store, saved }: App, files: File[]): Promise<void> {
  const own = words.marks;
  if (!canBeGraded(store.state)) return toast(own.noLevels);
  const likely = await Promise.all(inNameOrder(likelyOutputs(files)).map(outputToSave));
  const outputs = likely.filter((output) => !isProgramInFolder(output));
  const skipped = files.length - outputs.length;
  const leftOut = skipped > 0 ? own.skipped({ files: skipped }) : '';
  if (outputs.length === 0) return toast(words.sentences({ each: [own.noOutputs, leftOut] }));
  const { known, renamed, lasting } = await addToOpenClass(store, saved, {
    wanted: entered.wanted,
    outputs,
  });
  enter({ tests: 'open', document: store.state.document.id, output: '' });
  const each = [
    renamed > 0 ? own.renamed({ files: renamed }) : '',
    known > 0 ? own.known({ files: known }) : '',
    leftOut,
    outputs.some(({ problem }) => problem === 'unsaved') ? unsavedNote() : '',
  ];
  if (lasting && each.some(Boolean)) toast(words.sentences({ each }));
}

/** Gives nothing unless every level is whole. */
export async function grade(
  { store, saved }: App,
  { outputs: stored, wanted }: SavedClass,
  signal: AbortSignal,
): Promise<Graded | undefined> {
  // The page's one search answers the levels, so none is solved again for its marks.
  const state = await store.when(
    ({ pendingRead, search }) => !pendingRead && (!search || search.paused),
  );
  if (!canBeGraded(state)) return undefined;
  const levels = wholeLevels(state.reading).map(({ text }, index) => ({
    text,
    answer: state.reading.outcomes[index]?.answer,
  }));
  const load = async (output: SavedOutput): Promise<Output> => {
    const file = unsavedOutputs.get(output.stamp);
    const read = await (file ? readOutput(file, inputLimit()) : loadOutput(saved, output));
    return inWords({ ...read, name: output.name }, inputLimit());
  };
  const outputs = await Promise.all(inNameOrder(stored).map(load));
  const request = { scheme: { levels, wanted }, outputs };
  return { ...request, ...(await run(gradeOutputs, request, { signal })) };
}

function canBeGraded({ reading }: State): boolean {
  return !reading.fault && reading.levels.length > 0;
}

function likelyOutputs(files: File[]): File[] {
  return files.filter(({ name }) => !name.includes('/') || OUTPUT_IN_FOLDER.test(name));
}

/** `a.out` and `main` are named like outputs. On Linux and macOS, a program has a byte 1 in its header. */
function isProgramInFolder({ name, text = '' }: SavedOutput): boolean {
  return name.includes('/') && text.slice(0, 8).includes('\x01');
}
