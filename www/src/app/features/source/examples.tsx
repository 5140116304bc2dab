import type { VNode } from 'preact';
import { words } from '../../../words/page.ts';
import { useApp, usePageState } from '../../hooks.tsx';
import bloxorz from '../../levels/examples/bloxorz.txt';
import judge from '../../levels/examples/judge.txt';
import walls from '../../levels/examples/walls.txt';
import { isBlank } from '../../state/document.ts';
import { viewOf } from '../../state/view.ts';
import { Button } from '../../widgets/controls.tsx';

/** Offered while the box is empty, or holds one of them. */
export function Examples(): VNode {
  const { dispatch } = useApp().store;
  const state = usePageState();
  const examples = [
    { name: words.puzzles.bloxorz.name, input: bloxorz },
    { name: words.puzzles.walls.name, input: walls },
    { name: words.home.judgeFile, input: judge },
  ];
  const { document } = state;
  const isUntouched = isBlank(document) || examples.some(({ input }) => input === document.input);
  return (
    <div class="examples row" hidden={!isUntouched || !['home', 'watch'].includes(viewOf(state))}>
      <span class="muted">{words.home.examples}</span>
      {examples.map((content) => (
        <Button
          key={content.name}
          label={content.name}
          class="link"
          onPress={() => dispatch({ type: 'opened', content })}
        />
      ))}
    </div>
  );
}
