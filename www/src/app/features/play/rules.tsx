// The rules that a player is told: in the panel, and above the board when they are new.

import { Check } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Layout, PuzzleName } from '#core';
import { readTheme } from '../../../paint/theme.ts';
import { sample } from '../../../puzzles/bloxorz/editor.ts';
import * as tiles from '../../../puzzles/bloxorz/tiles.ts';
import type { Sample } from '../../../puzzles/puzzle.ts';
import { WALKER_SAMPLE, WALL_SAMPLE } from '../../../puzzles/walls/editor.ts';
import { type PageWords, words } from '../../../words/page.ts';
import { useApp } from '../../hooks.tsx';
import { changePlayer, playerOf } from '../../storage/player.ts';
import { Button } from '../../widgets/controls.tsx';
import { useRedraw } from '../../widgets/hooks.ts';
import { paintSample } from '../../widgets/swatch.ts';

export interface Rule {
  id: keyof PageWords['rules'];
  picture: Sample;
  /** Without it, the rule holds in every level. */
  appliesTo?(layout: Layout): boolean;
}

function tileRule(id: Rule['id'], ...symbols: [string, ...string[]]): Rule {
  return {
    id,
    picture: sample(symbols[0]),
    appliesTo: ({ cells }) => symbols.some((symbol) => cells.includes(symbol.charCodeAt(0))),
  };
}

/** The goal sums up the `basics`. Each of the `others` needs a word of its own. */
const GUIDES: Record<PuzzleName, { basics: Rule[]; others: Rule[] }> = {
  bloxorz: {
    basics: [
      {
        id: 'block',
        picture: { ...sample(tiles.FLOOR), piece: { pose: 'upright', at: { row: 0, column: 0 } } },
      },
      tileRule('goal', tiles.GOAL),
    ],
    others: [
      tileRule('fragile', tiles.FRAGILE),
      tileRule('soft', tiles.SOFT_SWITCH),
      tileRule('heavy', tiles.HEAVY_SWITCH),
      tileRule('bridge', tiles.ABSENT_BRIDGE, tiles.PRESENT_BRIDGE),
      tileRule('split', tiles.SPLIT),
    ],
  },
  walls: {
    basics: [{ id: 'walker', picture: WALKER_SAMPLE }],
    others: [{ id: 'walls', picture: WALL_SAMPLE }],
  },
};

function rulesIn(layout: Layout, rules: Rule[]): Rule[] {
  return rules.filter(({ appliesTo }) => appliesTo?.(layout) ?? true);
}

const PICTURE_SIDE = 40;

/** That of the level on the board. The component is drawn again with a new level or theme. */
function useLayout(): Layout | undefined {
  const { board, player } = useApp();
  const redraw = useRedraw();
  useLayoutEffect(() => {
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

function RuleItem({ picture, name, text }: RuleProps): VNode {
  const theme = readTheme(useApp().player.root);
  return (
    <li class="rule row">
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

/** Elsewhere three lessons fit, such as the goal, a switch and its bridge. */
const SHORT_SCREEN = '(height < 600px)';

/** Above the board: what is new in this level, until the player has won with it or has understood. */
export function Banner(): VNode | null {
  const { saved, board } = useApp();
  const layout = useLayout();
  const [turn, setTurn] = useState(0);
  // Not read again at a win, so that the board stays still.
  const taught = useMemo(() => playerOf(saved).taught ?? [], [layout, turn]);
  const lessons = (layout ? lessonsIn(layout) : [])
    .filter(({ id }) => !taught.includes(id))
    .slice(0, matchMedia(SHORT_SCREEN).matches ? 1 : 3);
  const learn = (): void => {
    const all = [...(playerOf(saved).taught ?? []), ...lessons.map(({ id }) => id)];
    if (lessons.length > 0) changePlayer(saved, { taught: [...new Set(all)] });
  };
  // Only a win that is made now. One that is reopened is known before its level is on the board.
  useLayoutEffect(() => {
    board.addEventListener('win', learn);
    return () => board.removeEventListener('win', learn);
  });
  const dismiss = (): void => {
    learn();
    setTurn(turn + 1);
    board.focus();
  };
  if (lessons.length === 0) return null;
  return (
    <section class="banner row" aria-label={words.playing.banner}>
      <ul>
        {lessons.map(({ id, ...lesson }) => (
          <RuleItem key={id} {...lesson} />
        ))}
      </ul>
      <Button label={words.playing.understood} icon={Check} bare onPress={dismiss} />
    </section>
  );
}

function lessonsIn(layout: Layout): (RuleProps & { id: string })[] {
  const { puzzle } = layout;
  const { basics, others } = GUIDES[puzzle];
  const text = (
    <>
      <span class="keyboard">{words.playing.keys}</span>
      <span class="touch">{words.playing.touch}</span>
    </>
  );
  const name = words.kinds[puzzle].goal;
  return [
    ...basics.slice(-1).map(({ picture }) => ({ id: puzzle, picture, name, text })),
    ...rulesIn(layout, others).map(({ id, picture }) => ({ id, picture, ...words.rules[id] })),
  ];
}

export function Rules(): VNode {
  const layout = useLayout();
  if (!layout) return <div class="rules stack" />;
  const { basics, others } = GUIDES[layout.puzzle];
  return (
    <div class="rules stack">
      <ul>
        {rulesIn(layout, [...basics, ...others]).map(({ id, picture }) => (
          <RuleItem key={id} picture={picture} {...words.rules[id]} />
        ))}
      </ul>
      <p class="muted keyboard">{words.playing.keys}</p>
    </div>
  );
}
