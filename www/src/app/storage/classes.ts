// A class's outputs, which the record of their levels' document lists.

import { contentKey } from '../levels/level-text.ts';
import type { Store } from '../state/store.ts';
import { changeDocument } from './documents.ts';
import { newId, type SavedClass, type SavedOutput } from './records.ts';
import type { Saved } from './saved.ts';

export function classOf({ records }: Saved, document: string): SavedClass | undefined {
  return records.get('document', document)?.class;
}

/** Students' files often share a name, and right ones a text, so it takes the time too. */
export function stampOf({ name, lastModified, size }: File, text = ''): string {
  return contentKey(JSON.stringify([name, lastModified, size, text]));
}

/** Adds to the open document, which is made the user's own if it is not saved. */
export async function addToOpenClass(
  store: Store,
  saved: Saved,
  added: SavedClass,
): Promise<AddedOutputs> {
  if (!saved.records.get('document', store.state.document.id))
    store.dispatch({ type: 'documentKept' });
  const { id } = store.state.document;
  // A large text has its record only once it is in a file.
  while (!saved.records.get('document', id))
    await new Promise((go) => saved.records.changes.addEventListener('change', go, { once: true }));
  const result = await addToClass(saved, id, added);
  changeDocument(saved, id, { deleted: undefined });
  if (!result.lasting) saved.report('outputsRefused');
  return result;
}

interface AddedOutputs {
  /** How many were in the class already. */
  known: number;
  /** How many got a number, since another file has their name. */
  renamed: number;
  lasting: boolean;
}

/** No output takes another's place. */
export async function addToClass(
  saved: Saved,
  id: string,
  added: SavedClass,
): Promise<AddedOutputs> {
  const result = { known: 0, renamed: 0, lasting: true };
  const store = async ({ name, stamp, text, problem }: SavedOutput): Promise<SavedOutput> => {
    if (text === undefined) return { name, stamp, problem: problem ?? 'lost' };
    const file = newId();
    if (!(await saved.files.put(file, text))) result.lasting = false;
    return { name, stamp, file };
  };
  const stored = await Promise.all(added.outputs.map(store));

  // Only now, since another tab may have added some meanwhile.
  const { wanted = added.wanted, outputs: earlier = [] } = classOf(saved, id) ?? {};
  const outputs = [...earlier];
  for (const output of stored) {
    const at = earlier.findIndex((each, at) => each.stamp === output.stamp && each === outputs[at]);
    const name = earlier[at]?.name ?? freeName(output.name, outputs);
    // The very same file is stored again, in case the browser has lost it.
    outputs[at < 0 ? outputs.length : at] = { ...output, name };
    result.known += Number(at >= 0);
    result.renamed += Number(at < 0 && name !== output.name);
  }
  if (!changeDocument(saved, id, { class: { wanted, outputs } })) result.lasting = false;
  return result;
}

/** A class with no output left is none. */
export function changeClass(
  saved: Saved,
  id: string,
  change: (before: SavedClass) => Partial<SavedClass>,
): void {
  const before = classOf(saved, id);
  const next = before && { ...before, ...change(before) };
  if (next) changeDocument(saved, id, { class: next.outputs.length > 0 ? next : undefined });
}

/** With its text in place of its file. */
export async function loadOutput({ files }: Saved, output: SavedOutput): Promise<SavedOutput> {
  const { name, stamp, file, problem = 'lost' } = output;
  const text = file && (await files.get(file));
  return file && typeof text === 'string' ? { name, stamp, text } : { name, stamp, problem };
}

function freeName(name: string, outputs: SavedOutput[]): string {
  const taken = new Set(outputs.map((output) => output.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
  return free;
}
