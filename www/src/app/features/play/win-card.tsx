import { ArrowRight, Check, RotateCcw, Send, Star, Trophy } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lengthOf } from '../../../player/letters.ts';
import { shownKey } from '../../../ui/commands.ts';
import { words } from '../../../words/page.ts';
import { useApp, usePageState } from '../../hooks.tsx';
import {
  hasNextLevel,
  openName,
  shownOutcome,
  wholeLevels,
  wonAttempt,
} from '../../state/selectors.ts';
import type { Attempt, State } from '../../state/state.ts';
import { canBeScored } from '../../storage/scores.ts';
import { Button, CommandButton, Icon } from '../../widgets/controls.tsx';
import { throwConfetti } from './confetti.ts';

/** After a win: the score against the optimum, and what to do next. It covers the board's buttons. */
export function Win(): VNode {
  const { store, commands, board } = useApp();
  const state = usePageState();
  const { attempt } = state;
  const won = wonAttempt(state);
  const before = useRef(attempt);
  const advance = (): void =>
    store.dispatch({ type: 'levelChosen', index: state.document.index + 1, play: true });
  useLayoutEffect(() => {
    commands.nextLevel = hasNextLevel(state) ? advance : undefined;
    // Only a win that is made now, and not one that Back or a reload returns to.
    if (attempt?.won && before.current?.id === attempt.id && !before.current.won) {
      throwConfetti(board.parentElement as HTMLElement);
      // The button that had the focus is about to be covered.
      if (board === document.activeElement) board.focus();
    }
    before.current = attempt;
    board.classList.toggle('won', !!won);
  });
  return (
    <div class="win" aria-live="polite">
      {won && <WinCard state={state} attempt={won} />}
    </div>
  );
}

function WinCard({ state, attempt }: { state: State; attempt: Attempt }): VNode {
  const { commands, board, player, open } = useApp();
  const { reading, document } = state;
  const { each, extra } = score(state, attempt);
  const isPerfect = extra === 0 && !attempt.helped;
  const levels = wholeLevels(reading);
  const hasNext = hasNextLevel(state);
  const hasResults = !hasNext && levels.length > 1 && canBeScored(levels);
  const isAnswering = !(hasNext || hasResults) || document.challenge === document.index;
  const [sending, onward] = isAnswering ? ['primary', ''] : ['', 'primary'];
  const review = (): void => player.view?.actions().firstMistake?.();
  const restart = (): void => {
    board.reset();
    board.focus();
  };
  const send = (): void => open.share();
  const next = (): void => commands.nextLevel?.();
  const results = (): void => open.results(openName(state) ?? words.pack.unnamed, levels);
  return (
    <section class="win-card" aria-label={words.playing.won}>
      <span class={isPerfect ? 'badge perfect' : 'badge'}>
        <Icon shapes={isPerfect ? Star : Check} />
      </span>
      <div class="words">
        <h2>{words.common.wonIn({ moves: lengthOf(attempt.moves) })}</h2>{' '}
        <p>
          <span class="muted">{words.sentences({ each })}</span>{' '}
          {!!extra && <CommandButton name="firstMistake" class="link" onPress={review} />}
        </p>
      </div>
      <div class="row">
        <Button
          label={words.playing.again}
          icon={RotateCcw}
          shortcut={shownKey('restart')}
          onPress={restart}
        />
        <Button label={words.playing.send} icon={Send} class={sending} onPress={send} />
        {hasNext && (
          <CommandButton
            name="nextLevel"
            icon={ArrowRight}
            class={`next ${onward}`}
            onPress={next}
          />
        )}
        {hasResults && (
          <Button label={words.pack.results} icon={Trophy} class={onward} onPress={results} />
        )}
      </div>
    </section>
  );
}

function score(state: State, { moves, helped }: Attempt): { each: string[]; extra?: number } {
  const answer = shownOutcome(state)?.answer;
  const help = helped ? words.playing.helped : '';
  if (answer?.status !== 'solved') return { each: [help, words.playing.unknown] };
  const extra = lengthOf(moves) - answer.length;
  if (extra > 0) return { each: [help, words.playing.longer({ extra })], extra };
  return { each: [help || words.playing.perfect, words.playing.shortest], extra };
}
