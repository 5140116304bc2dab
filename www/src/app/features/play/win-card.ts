import { ArrowRight, Check, RotateCcw, Send, Star, Trophy } from 'lucide';
import { lengthOf } from '../../../player/letters.ts';
import { commandButton, shownKey } from '../../../ui/commands.ts';
import { button, fill, h, icon, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { nameOf } from '../../levels/pack-text.ts';
import { hasNextLevel, shownOutcome, wholeLevels, wonAttempt } from '../../state/selectors.ts';
import type { Attempt, State } from '../../state/state.ts';
import { canBeScored } from '../../storage/scores.ts';
import { throwConfetti } from './confetti.ts';

/** After a win: the score against the optimum, and what to do next. It covers the board's buttons. */
export function mountWinCard(app: App): void {
  const { store, commands, main, board, player } = app;
  const advance = (): void =>
    store.dispatch({ type: 'levelChosen', index: store.state.document.index + 1, play: true });
  const restart = (): void => {
    board.reset();
    board.focus();
  };
  const next = commandButton(words, 'nextLevel', commands, ArrowRight, { class: 'next' });
  const showResults = (): void => {
    const { reading, document } = store.state;
    app.open.results(nameOf(reading.levels, document.name), wholeLevels(reading));
  };
  const results = button(words.pack.results, showResults, { icon: Trophy });
  const send = button(words.playing.send, () => app.open.share(), { icon: Send });
  const again = button(words.playing.again, restart, { icon: RotateCcw, key: shownKey('restart') });
  const review = button(
    words.commands.firstMistake,
    () => player.view?.actions().firstMistake?.(),
    {
      class: 'link',
      key: shownKey('firstMistake'),
    },
  );
  const badge = h('span', { class: 'badge' });
  const [headline, detail] = [h('h2'), h('span', { class: 'muted' })];
  const card = h(
    'section',
    { class: 'win-card', 'aria-label': words.playing.won },
    badge,
    h('div', { class: 'words' }, headline, ' ', h('p', {}, detail, ' ', review)),
    h('div', { class: 'row' }, again, send, next, results),
  );
  main.append(h('div', { class: 'win', 'aria-live': 'polite' }, card));

  store.subscribe((state) => {
    const attempt = wonAttempt(state);
    const hasNext = hasNextLevel(state);
    commands.nextLevel = hasNext ? advance : undefined;
    card.hidden = !attempt;
    board.classList.toggle('won', !!attempt);
    if (!attempt) return;
    const { each, extra } = score(state, attempt);
    const isPerfect = extra === 0 && !attempt.helped;
    setText(headline, words.common.wonIn({ moves: lengthOf(attempt.moves) }));
    setText(detail, words.sentences({ each }));
    if (badge.classList.contains('perfect') !== isPerfect || !badge.firstChild)
      fill(badge, icon(isPerfect ? Star : Check)).classList.toggle('perfect', isPerfect);
    review.hidden = !extra;
    next.hidden = !hasNext;
    const levels = wholeLevels(state.reading);
    results.hidden = hasNext || levels.length < 2 || !canBeScored(levels);
    const isAnswering =
      (!hasNext && results.hidden) || state.document.challenge === state.document.index;
    send.classList.toggle('primary', isAnswering);
    for (const onward of [next, results]) onward.classList.toggle('primary', !isAnswering);
  });

  // Only a win that is made now, and not one that Back or a reload returns to.
  let before: Attempt | undefined;
  store.watch(
    ({ attempt }) => attempt,
    (attempt) => {
      if (attempt?.won && before?.id === attempt.id && !before.won) {
        throwConfetti(main);
        // The button that had the focus is about to be covered.
        if (board === document.activeElement) board.focus();
      }
      before = attempt;
    },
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
