import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { OWN_PACK } from '../../address.ts';
import { useAwaited } from '../../widgets/hooks.ts';
import { type Embed, frameOf } from './snippets.ts';

interface Props {
  embed: Embed;
  isFramed: boolean;
  onHeight(height: number): void;
}

/** What the snippet gives. A pack's own file has no page beside it to frame, so it shows the board. */
export function EmbedPreview({ embed, isFramed, onHeight }: Props): VNode {
  const showsFrame = isFramed && !OWN_PACK;
  const { value: frame } = useAwaited(
    async () => showsFrame && frameOf({ ...embed, site: new URL('.', location.href).href }),
    [embed, showsFrame],
  );
  const stage = useRef<HTMLDivElement>(null);
  // A new board each time, since one that has played no longer shows what a reader first sees.
  useLayoutEffect(() => {
    const board = document.createElement('tumblewall-board');
    for (const [name, value] of embed.attributes) board.setAttribute(name, value);
    Object.assign(board, { level: embed.level.text, fit: true });
    // Unseen, it only finds the frame's height.
    if (showsFrame) board.autoplay = false;
    stage.current?.replaceChildren(board);
    const sizes = new ResizeObserver(() => onHeight(board.offsetHeight));
    board.ready.then(
      () => board.isConnected && sizes.observe(board),
      () => undefined,
    );
    return () => sizes.disconnect();
  }, [embed.attributes, showsFrame]);
  return (
    <div class={showsFrame ? 'preview framed' : 'preview'} style={{ minHeight: embed.height }}>
      <div ref={stage} />
      {frame && <iframe key={frame.src} {...frame} title={words.share.preview} />}
    </div>
  );
}
