import { ArrowUpRight } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { site } from '#languages';
import { playerIn, type TumblewallBoard } from '../../../element/board-element.ts';
import { words } from '../../../words/page.ts';
import { Icon } from '../../widgets/controls.tsx';
import { type Embed, LINK_STRIP } from './snippets.ts';
import type { PaneProps } from './subjects.ts';

interface Props extends Pick<PaneProps, 'changeSearch'> {
  embed: Embed;
  isFramed: boolean;
  onHeight(height: number): void;
}

/** A board that has played is not what a reader first sees, so key this by all but the search. */
export function EmbedPreview({ embed, isFramed, changeSearch, onHeight }: Props): VNode {
  if (!isFramed) return <Board embed={embed} changeSearch={changeSearch} onHeight={onHeight} />;

  const shape = embed.attributes.filter(([name]) => name !== 'layer' && name !== 'step');
  const colorScheme = new Map(embed.attributes).get('theme');
  const gridTemplateRows = `${embed.height}px ${LINK_STRIP}px`;
  return (
    <div class="frame stack" style={{ colorScheme, gridTemplateRows }}>
      <Board embed={embed} changeSearch={changeSearch} />
      <p>
        {(site[words.language] ?? site.en).openInPage}
        <Icon shapes={ArrowUpRight} />
      </p>
      {/* A frame cannot find its own height, so an unseen board that fits does. */}
      <div class="ruler">
        <Board key={`${shape}`} embed={embed} onHeight={onHeight} />
      </div>
    </div>
  );
}

interface BoardProps extends Partial<Pick<Props, 'changeSearch' | 'onHeight'>> {
  embed: Embed;
}

/** It is made once, from attributes as the snippet's is. One that is measured fits its level. */
function Board({ embed, changeSearch, onHeight }: BoardProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = document.createElement('tumblewall-board');
    for (const [name, value] of embed.attributes) board.setAttribute(name, value);
    Object.assign(board, { level: embed.level.text, fit: !!onHeight });
    if (changeSearch) followPicks(board, changeSearch);
    else board.autoplay = false;
    const sizes = new ResizeObserver(() => onHeight?.(board.offsetHeight));
    board.addEventListener('ready', () => sizes.observe(board));
    holder.current?.append(board);
    return () => sizes.disconnect();
  }, []);
  return <div ref={holder} />;
}

/** What the writer picks in the preview goes into the snippet, as does the step of a still figure. */
function followPicks(board: TumblewallBoard, changeSearch: PaneProps['changeSearch']): void {
  const player = playerIn(board);
  const own = player.chooser;
  player.chooser = {
    get options() {
      return own.options;
    },
    figure: own.figure,
    choose(name, value) {
      board.setAttribute(name, value);
      changeSearch({ [name]: value });
    },
    stoppedAt({ layer, step }) {
      if (!board.autoplay && (layer ?? step)) changeSearch({ layer, step });
    },
  };
}
