import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type LevelError, toError } from '../../../engine/level-error.ts';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import type { Start } from '../../state/state.ts';
import { viewOf } from '../../state/view.ts';

/** The box is made again when the language changes. */
let typed = '';

/** A box for the user's own moves, which the board then replays. */
export function MoveEntry(): VNode {
  const { store, player } = useApp();
  const start = useSelected((state) => state.start);
  const [startsOpen] = useState(typed !== '');
  const [said, say] = useState<{ of?: Start; problem?: string; note?: string | undefined }>({});
  const replay = (event: Event): void => {
    event.preventDefault();
    try {
      const swapped = player.game?.spellWithSwaps(typed);
      const moves = swapped ?? player.game?.spell(typed);
      store.dispatch({ type: 'movesGiven', moves: moves || undefined });
      say({ of: store.state.start, note: swapped && words.moveEntry.swaps });
    } catch (thrown) {
      const error = toError(thrown) as LevelError;
      const problem = words.moveEntry.fault({ column: error.column, cause: words.phrase(error) });
      say({ of: start, problem });
    }
  };
  return (
    <details class="fold" open={startsOpen} hidden={useSelected(viewOf) !== 'watch'}>
      <summary>{words.moveEntry.heading}</summary>
      <form class="row" onSubmit={replay}>
        <input
          type="text"
          value={typed}
          class="code grow"
          placeholder={words.moveEntry.examples}
          aria-label={words.moveEntry.label}
          spellcheck={false}
          autocapitalize="off"
          onInput={({ currentTarget }) => {
            typed = currentTarget.value;
            say({});
          }}
        />
        <button type="submit" class="button">
          {words.moveEntry.replay}
        </button>
      </form>
      <p class="problem" aria-live="polite">
        {said.of === start && said.problem}
      </p>
      <p class="muted" aria-live="polite">
        {said.of === start && said.note}
      </p>
    </details>
  );
}
