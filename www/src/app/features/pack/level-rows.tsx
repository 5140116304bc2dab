// The levels as the maker of a pack sees them.

import { GripVertical } from 'lucide';
import type { RefObject, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { useApp } from '../../hooks.tsx';
import { withTitle } from '../../levels/level-text.ts';
import { optimumOf } from '../../state/selectors.ts';
import type { Reading } from '../../state/state.ts';
import { shownTitle } from '../../state/titles.ts';
import { Icon } from '../../widgets/controls.tsx';
import { Thumbnail } from '../../widgets/thumbnail.tsx';
import type { Arrangement } from './arrangement.ts';
import { DraggableRows } from './draggable-rows.tsx';

interface Props {
  list: RefObject<HTMLDivElement | null>;
  pack: Arrangement;
  reading: Reading;
  texts: readonly string[];
}

export function LevelRows({ list, pack, reading, texts }: Props): VNode {
  const themed = useApp().player.root;
  const { levels, outcomes } = reading;
  const { originals, keys } = useMemo(() => repeatsOf(texts), [texts]);
  const longest = outcomes.reduce((most, each) => Math.max(most, optimumOf(each) ?? 0), 1);
  const row = (index: number): { class: string; content: VNode } => {
    const [text = '', level, outcome] = [texts[index], levels[index], outcomes[index]];
    const original = originals[index] ?? index;
    const size = level ? `${level.rows}×${level.columns}` : words.common.untitled;
    const answer = level ? outcome && words.verdict(outcome) : words.editor.unfinished;
    const content = (
      <>
        <span class="grip">
          <Icon shapes={GripVertical} />
        </span>
        <span class="number">{index + 1}</span> <Thumbnail text={text} themed={themed} />
        <span class="words">
          <span class="name one-line">{shownTitle({ text }) ?? size}</span>{' '}
          <span class="repeat">
            {original !== index && words.pack.repeat({ number: original + 1 })}
          </span>{' '}
          <span class="answer">{answer ?? '…'}</span>
        </span>
        <span class="length">
          <span class="bar" style={{ width: `${(100 * (optimumOf(outcome) ?? 0)) / longest}%` }} />
        </span>
      </>
    );
    const cannotBeWon = !level || outcome?.answer.status === 'impossible';
    return { class: `level-row ${cannotBeWon ? 'impossible' : ''}`, content };
  };
  return (
    <DraggableRows
      list={list}
      keys={keys}
      chosen={pack.chosen}
      row={row}
      onChoose={(index) => pack.choose(() => index)}
      onMove={(to) => pack.move(() => to)}
    />
  );
}

/** For each level, the index of the first with the same board, and a key that no other has. */
function repeatsOf(texts: readonly string[]): { originals: number[]; keys: string[] } {
  const firsts = new Map<string, number>();
  const originals = texts.map((text, index) => {
    const board = withTitle(text, '');
    if (!firsts.has(board)) firsts.set(board, index);
    return firsts.get(board) as number;
  });
  return { originals, keys: texts.map((text, at) => (originals[at] === at ? text : String(at))) };
}
