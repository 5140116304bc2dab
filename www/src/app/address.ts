import { link } from '../engine/api.ts';
import { skippedNotice } from '../ui/words.ts';
import { FIRST_LEVEL } from './examples/examples.ts';
import { toast } from './toast.ts';
import type { Document, PageMode, Workspace } from './workspace.ts';

/** Browsers refuse much longer addresses, and much larger entries in their history. */
const LONGEST_FRAGMENT = 1_000_000;
const LARGEST_DOCUMENT = 2_000_000;
const QUICK_DOCUMENT = 60_000;
const SETTLE_MS = 300;

/** What an address cannot hold: a file's other levels, the user's own spelling, or a half-made level. */
interface Visit {
  version: 1;
  document: Document;
  index: number;
  mode: PageMode;
  moves: string | undefined;
}

/**
 * Keeps the address on the shown level, and the workspace on the address.
 * Says whether the address, as it is now, had anything to open.
 */
export function followAddress(workspace: Workspace): boolean {
  let turn = 0;
  /** A run of edits shares one entry, so that Back leaves them all. */
  let wasEditing = false;
  let warned: unknown;
  let recorded: Document['input'] | undefined;

  const record = async (): Promise<void> => {
    const mine = ++turn;
    // One change tells several topics.
    await undefined;
    // A large level's link would hold up its search and its first picture.
    if (workspace.document.input.length > QUICK_DOCUMENT)
      await new Promise((resume) => setTimeout(resume, SETTLE_MS));
    if (mine !== turn || workspace.activity === 'reading') return;
    const { document, index, mode, moves, by, levels } = workspace;
    const opened = levels[index]?.link;
    if (opened?.skipped.length && opened !== warned) toast(skippedNotice(opened.skipped));
    warned = opened;
    const keeps = by === 'history' && location.hash !== '';
    const hash = keeps ? location.hash : await fragmentOf(workspace);
    if (mine !== turn) return;
    const fits = document.input.length <= LARGEST_DOCUMENT;
    const visit: Visit = {
      version: 1,
      document,
      index,
      mode,
      moves: mode === 'watch' ? moves : undefined,
    };
    const editing = by === 'typing' || by === 'drawing';
    // Documents with no link share an address, and still each get an entry.
    const differs = hash !== location.hash || (!hash && document.input !== recorded);
    const isNew = by !== 'history' && differs && !(editing && wasEditing);
    recorded = document.input;
    if (isNew || !editing) wasEditing = editing;
    try {
      const address = location.pathname + location.search + hash;
      history[isNew ? 'pushState' : 'replaceState'](fits ? visit : null, '', address);
    } catch {
      // Safari allows only so many changes in a short time. The next one catches up.
    }
  };

  const open = (): boolean => {
    const visit = history.state as Visit | null;
    wasEditing = false;
    turn++;
    if (visit?.version === 1) void workspace.open(visit.document, { ...visit, by: 'history' });
    else if (location.hash) void workspace.open({ input: location.href }, { by: 'history' });
    return visit?.version === 1 || location.hash !== '';
  };

  let answered: unknown;
  workspace.on('shown', () => void record());
  workspace.on('levels', () => {
    // New answers change nothing here.
    if (workspace.levels !== answered) void record();
    answered = workspace.levels;
  });
  addEventListener('popstate', open);
  return open();
}

async function fragmentOf({ levels, index, mode, moves, document }: Workspace): Promise<string> {
  const level = levels[index];
  if (!level || (document.input === FIRST_LEVEL && mode === 'watch' && !moves)) return '';
  const options = mode === 'watch' ? { moves } : { mode };
  const fragment = await link(level.text, { base: '', ...options }).catch(() => '');
  return fragment.length <= LONGEST_FRAGMENT ? fragment : '';
}

/** Where other people can open this page. */
export function siteAddress(): string {
  return location.protocol.startsWith('http') ? new URL('.', location.href).href : SITE_URL;
}
