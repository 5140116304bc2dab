import { decode, type LevelData } from '#core';
import { entries } from '../../engine/entries.ts';
import type { Job } from '../../engine/job.ts';
import { isFault } from '../../engine/level-error.ts';
import { contentKey } from '../levels/level-text.ts';
import { withDraft } from '../levels/with-draft.ts';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

interface ReadFile extends NamedBytes {
  levels: LevelData[];
}

/**
 * Several files as one text. If each can be read alone it is our text, since their formats may
 * differ. Otherwise they follow one another as they are, to be mended or given one legend.
 */
export const joinFiles: Job<NamedBytes[], string> = {
  name: 'joinFiles',
  *steps(files) {
    const read: ReadFile[] = [];
    for (const file of files) {
      const levels = yield* levelsOf(file.bytes);
      if (!levels) return files.map(asWritten).join('\n');
      read.push({ ...file, levels });
    }
    if (!read.some(hasNotes)) return read.map(inOurText).join('\n');
    // A file that the reader reshapes stays as it is, so that its notes are given beside its lines.
    const boards = boardsOf(read.flatMap(({ levels }) => levels));
    for (const keep of [withItsTitle, asWritten]) {
      const text = read.map((file) => (hasNotes(file) ? keep : inOurText)(file)).join('\n');
      if (boardsOf((yield* levelsOf(text)) ?? []) === boards) return text;
    }
    // It reads otherwise among the others, so its notes can only be comments.
    return read.map((file) => comments(file) + inOurText(file)).join('\n');
  },
};

function* levelsOf(input: string | Uint8Array): Generator<undefined, LevelData[] | undefined> {
  const levels: LevelData[] = [];
  try {
    for (const entry of entries({ input })) {
      levels.push(entry.data());
      yield;
    }
    return levels;
  } catch (thrown) {
    if (!isFault(thrown)) throw thrown;
    return undefined;
  }
}

function hasNotes({ levels }: ReadFile): boolean {
  return levels.some(({ notes }) => notes.length > 0);
}

function boardsOf(levels: LevelData[]): string {
  return levels.map(({ text }) => contentKey(text)).join();
}

function inOurText({ name, levels }: ReadFile): string {
  return levels.map((level) => titled(level, name)).join('\n');
}

function asWritten({ name, bytes }: NamedBytes): string {
  return `// ${oneLine(name)}\n${decode(bytes, '')}\n`;
}

function withItsTitle(file: ReadFile): string {
  if (file.levels.length > 1 || file.levels[0]?.title) return asWritten(file);
  return `${asWritten(file).replace(/[\r\n]+$/, '')}\ntitle ${withoutExtension(file.name)}\n`;
}

function comments({ name, levels }: ReadFile): string {
  const notes = levels.flatMap((level) => level.notes);
  return notes.map(({ english }) => `// ${oneLine(name)}: ${english}\n`).join('');
}

function titled({ text, title }: LevelData, fileName: string): string {
  if (title) return text;
  return withDraft(text, (draft) => {
    draft.rename(withoutExtension(fileName));
    return draft.text();
  });
}

function withoutExtension(fileName: string): string {
  return oneLine(fileName).replace(/(?<=.)\.\w+$/, '');
}

function oneLine(name: string): string {
  return name.replace(/\s+/g, ' ');
}
