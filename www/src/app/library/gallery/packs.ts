// The shelves of levels that come in order: our packs, and the open file.

import type { LevelData, PuzzleName } from '#core';
import bloxorz from '../../../../packs/bloxorz.txt';
import walls from '../../../../packs/walls.txt';
import { run } from '../../../engine/run.ts';
import { type Child, h } from '../../../ui/dom.ts';
import { count } from '../../../ui/words.ts';
import { readLevels } from '../../source/jobs.ts';
import type { Document } from '../../workspace.ts';
import { contentKey } from '../level-text.ts';
import { levelOfTheDay } from '../new-levels.ts';
import { saved } from '../saved/stores.ts';
import { card, cards, heading, type Showroom } from './shelf.ts';

export const PACKS = {
  bloxorz: { input: bloxorz, name: 'Roll the block into the hole' },
  walls: { input: walls, name: 'Push your way out' },
} satisfies Record<PuzzleName, Document>;

/** The level of the day, and then the pack. */
export async function packShelf(room: Showroom, puzzle: PuzzleName): Promise<Child[]> {
  const pack = PACKS[puzzle];
  const levels: LevelData[] = [];
  const [today] = await Promise.all([
    levelOfTheDay(puzzle),
    run(readLevels, pack, { here: true, onNews: (batch) => levels.push(...batch.levels) }),
  ]);
  const daily = card(room, {
    text: today,
    name: 'Level of the day',
    current: today === room.app.workspace.shown?.text,
    open: () => room.choose({ input: today }),
  });
  daily.classList.add('daily');
  const won = levels.filter(({ text }) => saved().get('best', contentKey(text))).length;
  return [
    heading(pack.name, h('span', { class: 'muted' }, `${won} of ${levels.length} won`)),
    cards(levels.length + 1, (at) => (at === 0 ? daily : numbered(room, pack, levels, at - 1))),
  ];
}

export function fileShelf(room: Showroom): Child[] {
  const { document, levels, index } = room.app.workspace;
  const total = h('span', { class: 'muted' }, count(levels.length, 'level'));
  return [
    heading(document.name ?? 'The open text', total),
    cards(levels.length, (at) => numbered(room, document, levels, at), index),
  ];
}

function numbered(
  room: Showroom,
  document: Document,
  levels: LevelData[],
  index: number,
): HTMLElement {
  const { text, title, rows, columns } = levels[index] as LevelData;
  const { workspace } = room.app;
  return card(room, {
    text,
    name: title ?? `${rows}×${columns}`,
    tag: String(index + 1),
    current: workspace.document.input === document.input && workspace.index === index,
    open: () => room.choose(document, index),
  });
}
