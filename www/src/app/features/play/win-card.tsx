import { ArrowRight, Check, Copy, RotateCcw, Send, Star, Trophy } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lengthOf } from '../../../player/letters.ts';
import { shownKey } from '../../../ui/commands.ts';
import { words } from '../../../words/page.ts';
import { siteAddress } from '../../address.ts';
import type { App } from '../../app.ts';
import { dayTitle, playOn, useDay } from '../../games.ts';
import { useApp, usePageState } from '../../hooks.tsx';
import { daysBefore, weekdayOf } from '../../levels/calendar.ts';
import {
  hasNextLevel,
  openName,
  optimumOf,
  shownOutcome,
  wholeLevels,
  wonAttempt,
} from '../../state/selectors.ts';
import type { Attempt, State } from '../../state/state.ts';
import { type Day, isPerfect, listDays, type Result, streakOf } from '../../storage/days.ts';
import { canBeScored } from '../../storage/scores.ts';
import { Button, type ButtonProps, CommandButton, Icon } from '../../widgets/controls.tsx';
import { copyAndTell } from '../../widgets/toast.ts';
import { throwConfetti } from './confetti.ts';

/** The card comes up under the finger, so it takes no tap until the finger has rested this long. */
const SETTLE_MS = 900;

/** After a win: the score against the optimum, and what to do next. It replaces the board's buttons. */
export function Win(): VNode {
  const { store, commands, board } = useApp();
  const state = usePageState();
  const { attempt } = state;
  const won = wonAttempt(state);
  const before = useRef(attempt);
  const [taps, setTaps] = useState(0);
  const advance = (): void =>
    store.dispatch({ type: 'levelChosen', index: state.document.index + 1, play: true });
  useLayoutEffect(() => {
    commands.nextLevel = hasNextLevel(state) ? advance : undefined;
    // Only a win that is made now, and not one that Back or a reload returns to.
    if (attempt?.won && before.current?.id === attempt.id && !before.current.won) {
      throwConfetti(board.parentElement as HTMLElement);
      setTaps(taps + 1);
      // The button that had the focus is about to go.
      if (board === document.activeElement) board.focus();
    }
    before.current = attempt;
    board.classList.toggle('won', !!won);
  });
  useLayoutEffect(() => {
    if (taps === 0) return;
    const timer = setTimeout(setTaps, SETTLE_MS, 0);
    return () => clearTimeout(timer);
  }, [taps]);
  return (
    <div
      class={taps > 0 ? 'win settling' : 'win'}
      aria-live="polite"
      onPointerDown={() => taps > 0 && setTaps(taps + 1)}
    >
      {won && <WinCard state={state} attempt={won} />}
    </div>
  );
}

function WinCard({ state, attempt }: { state: State; attempt: Attempt }): VNode {
  const [app, day] = [useApp(), useDay()];
  const { commands, board, player, saved } = app;
  const { moves, hints, helped } = attempt;
  const shortest = optimumOf(shownOutcome(state));
  const result = { length: lengthOf(moves), shortest, hints };
  const hasStar = isPerfect(result) && !helped;
  const hasNext = hasNextLevel(state);
  const lead = hasNext && !isChallenge(state) ? 'next' : helped ? 'again' : 'tell';
  const look = (way: typeof lead): string => (way === lead ? 'primary' : '');
  const review = (): void => player.view?.actions().firstMistake?.();
  const restart = (): void => {
    board.reset();
    board.focus();
  };
  const next = { icon: ArrowRight, class: `next ${look('next')}` };
  return (
    <section class="win-card" aria-label={words.playing.won}>
      <span class={hasStar ? 'badge perfect' : 'badge'}>
        <Icon shapes={hasStar ? Star : Check} />
      </span>
      <div class="words">
        <h2>{words.common.wonIn({ moves: result.length })}</h2>{' '}
        {day?.result && (
          <span class="streak">
            {words.daily.streak({ days: streakOf(listDays(saved), day.date) })}
          </span>
        )}{' '}
        <p>
          <span class="muted">{helped ? words.playing.helped : verdict(result)}</span>{' '}
          {result.length > (shortest ?? Infinity) && (
            <CommandButton name="firstMistake" class="link" onPress={review} />
          )}
        </p>
      </div>
      <div class="row">
        <Button
          label={words.playing.again}
          icon={RotateCcw}
          class={look('again')}
          shortcut={shownKey('restart')}
          onPress={restart}
        />
        <Button {...wayToTell(app, state, day)} class={look('tell')} />
        {hasNext ? (
          <CommandButton {...next} name="nextLevel" onPress={() => commands.nextLevel?.()} />
        ) : (
          <Button {...next} label={words.playing.onward} onPress={() => void playOn(app)} />
        )}
      </div>
    </section>
  );
}

function isChallenge({ document }: State): boolean {
  return document.challenge === document.index;
}

/** What there is to pass on: the day's result, a pack's, or else the moves. */
function wayToTell({ saved, open }: App, state: State, day: Day | undefined): ButtonProps {
  if (day?.result) {
    const lines = dayLines(listDays(saved), day.date, day.result);
    const text = [`Tumblewall · ${dayTitle(day)}`, ...lines, siteAddress()].join('\n');
    const onPress = (): void => void copyAndTell(text, words.daily.copied);
    return { label: words.daily.copy, icon: Copy, onPress };
  }
  const levels = wholeLevels(state.reading);
  if (levels.length > 1 && !hasNextLevel(state) && !isChallenge(state) && canBeScored(levels)) {
    const onPress = (): void => open.results(openName(state) ?? words.pack.unnamed, levels);
    return { label: words.pack.results, icon: Trophy, onPress };
  }
  return { label: words.playing.send, icon: Send, onPress: () => open.share() };
}

/** How it was won, and how it compares with the shortest way. */
function verdict(result: Result): string {
  const { length, shortest, hints } = result;
  const own = words.playing;
  const hinted = hints > 0 ? own.hinted({ hints }) : '';
  const how = isPerfect(result) ? own.perfect : hinted;
  if (shortest === undefined) return words.sentences({ each: [how, own.unknown] });
  const extra = length - shortest;
  return words.sentences({ each: [how, extra > 0 ? own.longer({ extra }) : own.shortest] });
}

/** Lines to pass on. They have lengths, a square for each day of the week so far, and no move. */
function dayLines(days: readonly Day[], date: string, result: Result): string[] {
  const square = (back: number): string => {
    const then = daysBefore(date, back);
    const results = days.flatMap((day) => (day.date === then && day.result) || []);
    return results.some(isPerfect) ? '⭐' : results.length > 0 ? '🟩' : '⬜';
  };
  const week = Array.from({ length: weekdayOf(date) + 1 }, (_, back) => square(back)).reverse();
  return [
    words.sentences({ each: [words.play.won({ moves: result.length }), verdict(result)] }),
    `${week.join('')} ${words.daily.streak({ days: streakOf(days, date) })}`,
  ];
}
