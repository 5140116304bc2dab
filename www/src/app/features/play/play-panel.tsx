import { Type } from 'lucide';
import type { VNode } from 'preact';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { showsText, viewOf } from '../../state/view.ts';
import { Button } from '../../widgets/controls.tsx';
import { GUIDES, rulesIn } from './guides.ts';
import { PackProgress } from './progress.tsx';
import { RuleItem, useLayout } from './rule-item.tsx';

/** What a player needs beside the board: this level's rules, and how far they have come. */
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
  const layout = useLayout();
  if (!layout) return <div class="rules" />;
  const { basics, others } = GUIDES[layout.puzzle];
  return (
    <div class="rules">
      <ul>
        {rulesIn(layout, [...basics, ...others]).map(({ id, picture }) => (
          <RuleItem key={id} picture={picture} {...words.rules[id]} />
        ))}
      </ul>
      <p class="muted keyboard">{words.playing.keys}</p>
    </div>
  );
}
