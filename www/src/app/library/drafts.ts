import type { Document, Workspace } from '../workspace.ts';
import { newId, type Records } from './saved/records.ts';
import { saved } from './saved/stores.ts';

/**
 * Saves each edit as it is made. An edit replaces a draft only if that still holds the text that
 * was edited, so a second tab's changes branch off and overwrite nothing.
 */
export function keepDrafts(workspace: Workspace): void {
  let before: Document['input'] = '';
  let id = '';

  const holding = (text: Document['input']): string | undefined => {
    if (saved().get('draft', id)?.text === text) return id;
    return saved()
      .all('draft')
      .find(([, draft]) => draft.text === text)?.[0];
  };

  workspace.on('document', () => {
    const { document, by, mode } = workspace;
    const [edited, text] = [before, document.input];
    before = text;
    if ((by !== 'typing' && by !== 'drawing') || typeof text !== 'string') return;
    if (text === edited || !text.trim()) return;
    const continues = typeof edited === 'string' && (by === 'drawing' || isRevision(edited, text));
    id = (continues ? holding(edited) : undefined) ?? holding(text) ?? newId();
    saved().set('draft', id, { text, from: document.from, mode, time: Date.now() });
    saved().set('last', 'open', { draft: id });
  });
}

export function openDraft(
  workspace: Workspace,
  { text, from, mode }: Records['draft'],
  by?: 'history',
): Promise<void> {
  return workspace.open({ input: text, from }, { mode, by });
}

/** Whether most of the old text is still there. If not, it was typed over, and is worth keeping. */
function isRevision(old: string, now: string): boolean {
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return 2 * (head + tail) >= old.length;
}
