import { Type } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { readTheme } from '../../../paint/theme.ts';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { showsText, viewOf } from '../../state/view.ts';
import { Button } from '../../widgets/controls.tsx';
import { paintSample } from '../../widgets/swatch.ts';
import { GUIDES } from './guides.ts';
import { PackProgress } from './progress.tsx';

const PICTURE_SIDE = 40;

/** What a player needs beside the board: the goal, this level's rules, and how far they have come. */
export function PlayPanel(): VNode | null {
  const { store } = useApp();
  const hasText = useSelected(showsText);
  if (useSelected(viewOf) !== 'play') return null;
  const showText = (): void => {
    store.dispatch({ type: 'textAsked' });
    // Once the box has been drawn.
    queueMicrotask(() => document.getElementById('source')?.focus());
  };
  return (
    <div class="play-panel">
      {!hasText && <Rules />}
      <PackProgress />
      {!hasText && (
        <Button label={words.playing.showText} icon={Type} class="quiet aside" onPress={showText} />
      )}
    </div>
  );
}

function Rules(): VNode {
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
  const layout = player.game?.layout;
  if (!layout) return <div class="rules" />;
  const theme = readTheme(player.root);
  const rules = GUIDES[layout.puzzle].filter(({ appliesTo }) => appliesTo?.(layout) ?? true);
  return (
    <div class="rules">
      <p class="goal">{words.kinds[layout.puzzle].goal}</p>
      <ul>
        {rules.map(({ id, picture }) => (
          <li key={id}>
            {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus */}
            <canvas
              aria-hidden="true"
              ref={(canvas) => void (canvas && paintSample(canvas, picture, PICTURE_SIDE, theme))}
            />
            <p>
              <strong>{words.rules[id].name}</strong> {words.rules[id].text}
            </p>
          </li>
        ))}
      </ul>
      <p class="muted keyboard">{words.playing.keys}</p>
      <p class="muted touch">{words.playing.touch}</p>
    </div>
  );
}
