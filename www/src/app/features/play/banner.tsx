import { Check } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Layout } from '#core';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { viewOf } from '../../state/view.ts';
import { changePlayer, playerOf } from '../../storage/player.ts';
import { Button } from '../../widgets/controls.tsx';
import { GUIDES, rulesIn } from './guides.ts';
import { RuleItem, type RuleProps, useLayout } from './rule-item.tsx';

/** Elsewhere two lessons fit, such as a switch and its bridge. */
const SHORT_SCREEN = '(height < 600px)';

/** Above the board: what is new in this level, until the player has won with it or has understood. */
export function Banner(): VNode | null {
  return useSelected(viewOf) === 'play' ? <Lessons /> : null;
}

function Lessons(): VNode | null {
  const { saved, board } = useApp();
  const layout = useLayout();
  const isWon = useSelected(({ attempt }) => attempt?.won);
  const [turn, setTurn] = useState(0);
  // Not read again at a win, so that the board stays still.
  const taught = useMemo(() => playerOf(saved).taught ?? [], [layout, turn]);
  const lessons = (layout ? lessonsIn(layout) : [])
    .filter(({ id }) => !taught.includes(id))
    .slice(0, matchMedia(SHORT_SCREEN).matches ? 1 : 2);
  const learn = (): void => {
    const all = [...(playerOf(saved).taught ?? []), ...lessons.map(({ id }) => id)];
    changePlayer(saved, { taught: [...new Set(all)] });
  };
  useLayoutEffect(() => {
    if (isWon && lessons.length > 0) learn();
  }, [isWon]);
  const dismiss = (): void => {
    learn();
    setTurn(turn + 1);
    board.focus();
  };
  if (lessons.length === 0) return null;
  return (
    <section class="banner" aria-label={words.playing.banner}>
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
