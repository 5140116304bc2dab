// A class's files, as the page holds and grades them.

import { inputLimit } from '#core';
import { run } from '../../../engine/run.ts';
import { loadCore } from '../../../engine/wasm.ts';
import { words } from '../../../words/page.ts';
import { gradeOutputs, type Output, type Scheme, type Table } from '../../jobs/marking.ts';
import { wholeLevels } from '../../state/selectors.ts';
import type { Store } from '../../state/store.ts';
import { inNameOrder, withBytes } from '../../widgets/named-files.ts';

/** Enough of a file to tell levels from answers. */
const EVIDENCE_BYTES = 1 << 16;

/** A problem is put into words only for grading, since the language may change until then. */
export type HeldOutput = { name: string } & (
  | { bytes: Uint8Array }
  | { problem: 'tooLarge' | 'unreadable' }
);

export type Graded = Table & { scheme: Scheme; outputs: Output[] };

export async function startOf(file: File): Promise<Uint8Array> {
  const start = file.slice(0, EVIDENCE_BYTES).arrayBuffer();
  return new Uint8Array(await start.catch(() => new ArrayBuffer(0)));
}

export async function readOutput(file: File): Promise<HeldOutput> {
  const { name, size } = file;
  await loadCore();
  if (size > inputLimit()) return { name, problem: 'tooLarge' };
  return withBytes(file).catch(() => ({ name, problem: 'unreadable' }));
}

function inWords(output: HeldOutput): Output {
  if ('bytes' in output) return output;
  const { tooLarge, unreadable } = words.marks;
  const problem =
    output.problem === 'tooLarge' ? tooLarge({ megabytes: inputLimit() >> 20 }) : unreadable;
  return { ...output, problem };
}

/** In the order of their names. A file that comes again replaces its earlier self. */
export function withAdded(
  outputs: readonly HeldOutput[],
  added: readonly HeldOutput[],
): HeldOutput[] {
  const names = new Set(added.map(({ name }) => name));
  const kept = outputs.filter(({ name }) => !names.has(name));
  return inNameOrder([...kept, ...added]);
}

/** Gives nothing unless there are outputs, and every level is whole. */
export async function grade(
  store: Store,
  held: readonly HeldOutput[],
  anyLength: boolean,
  signal: AbortSignal,
): Promise<Graded | undefined> {
  // The page's one search answers the levels, so none is solved again for its marks.
  const { reading } = await store.when(
    ({ unread, search }) => !unread && (!search || search.paused),
  );
  if (reading.fault || reading.levels.length === 0 || held.length === 0) return undefined;
  const levels = wholeLevels(reading).map(({ text }, index) => ({
    text,
    answer: reading.outcomes[index]?.answer,
  }));
  const request = { scheme: { levels, anyLength }, outputs: held.map(inWords) };
  return { ...request, ...(await run(gradeOutputs, request, { signal })) };
}
