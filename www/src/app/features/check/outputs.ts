// A class's files, as the page holds them.

import { inputLimit } from '#core';
import { loadCore } from '../../../engine/wasm.ts';
import { words } from '../../../words/page.ts';
import type { Output } from '../../jobs/marking.ts';
import { inNameOrder, withBytes } from '../../widgets/named-files.ts';

/** A problem is put into words only for grading, since the language may change until then. */
export type HeldOutput = { name: string } & (
  | { bytes: Uint8Array }
  | { problem: 'tooLarge' | 'unreadable' }
);

export async function readOutput(file: File): Promise<HeldOutput> {
  const { name, size } = file;
  await loadCore();
  if (size > inputLimit()) return { name, problem: 'tooLarge' };
  return withBytes(file).catch(() => ({ name, problem: 'unreadable' }));
}

export function inWords(output: HeldOutput): Output {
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
