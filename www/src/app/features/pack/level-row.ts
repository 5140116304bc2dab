// A level as the maker of a pack sees it.

import { GripVertical } from 'lucide';
import type { LevelData } from '#core';
import type { Outcome } from '../../../engine/jobs.ts';
import { h, icon, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { withTitle } from '../../levels/level-text.ts';
import { shownTitle } from '../../state/titles.ts';
import type { Thumbnails } from '../../widgets/thumbnails.ts';

export interface RowFacts {
  index: number;
  level: LevelData;
  outcome: Outcome | undefined;
  /** The length of the pack's longest shortest solution. */
  longest: number;
  /** The first level with the same board, which may be this one. */
  original: number;
}

export function levelRow(thumbnails: Thumbnails, { text }: LevelData): HTMLElement {
  const part = (name: string, ...children: (Node | string)[]): HTMLElement =>
    h('span', { class: name }, ...children, ' ');
  return h(
    'div',
    { class: 'level-row', role: 'option' },
    part('grip', icon(GripVertical)),
    part('number'),
    ' ',
    thumbnails.of(text),
    part('words', part('name'), ' ', part('repeat'), ' ', part('answer')),
    part('length', part('bar')),
  );
}

export function updateRow(row: HTMLElement, facts: RowFacts): void {
  const { index, level, outcome, longest, original } = facts;
  const part = (name: string): HTMLElement => row.querySelector(`.${name}`) as HTMLElement;
  setText(part('number'), String(index + 1));
  setText(part('name'), shownTitle(level) ?? `${level.rows}×${level.columns}`);
  setText(part('repeat'), original === index ? '' : words.pack.repeat({ number: original + 1 }));
  setText(part('answer'), outcome ? words.verdict(outcome) : '…');
  row.classList.toggle('impossible', outcome?.answer.status === 'impossible');
  part('bar').style.width = `${(100 * lengthOf(outcome)) / Math.max(1, longest)}%`;
}

export function lengthOf(outcome: Outcome | undefined): number {
  return outcome?.answer.status === 'solved' ? outcome.answer.length : 0;
}

/** For each level, the index of the first with the same board. */
export function originals(levels: readonly LevelData[]): number[] {
  const firsts = new Map<string, number>();
  return levels.map(({ text }, index) => {
    const board = withTitle(text, '');
    if (!firsts.has(board)) firsts.set(board, index);
    return firsts.get(board) as number;
  });
}
