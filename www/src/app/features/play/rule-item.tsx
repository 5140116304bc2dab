import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Layout } from '#core';
import { readTheme } from '../../../paint/theme.ts';
import type { Sample } from '../../../puzzles/puzzle.ts';
import { useApp } from '../../hooks.tsx';
import { paintSample } from '../../widgets/swatch.ts';

const PICTURE_SIDE = 40;

/** That of the level on the board. The component is drawn again with a new level or theme. */
export function useLayout(): Layout | undefined {
  const { board, player } = useApp();
  const [, setDrawn] = useState({});
  useLayoutEffect(() => {
    const redraw = (): void => setDrawn({});
    const themes = new MutationObserver(redraw);
    themes.observe(board, { attributeFilter: ['data-dark'] });
    board.addEventListener('ready', redraw);
    return () => {
      themes.disconnect();
      board.removeEventListener('ready', redraw);
    };
  }, []);
  return player.game?.layout;
}

export interface RuleProps {
  picture: Sample;
  name: string;
  text: ComponentChildren;
}

export function RuleItem({ picture, name, text }: RuleProps): VNode {
  const theme = readTheme(useApp().player.root);
  return (
    <li class="rule">
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus */}
      <canvas
        aria-hidden="true"
        ref={(canvas) => void (canvas && paintSample(canvas, picture, PICTURE_SIDE, theme))}
      />
      <p>
        <strong>{name}</strong> {text}
      </p>
    </li>
  );
}
