// Saves the attempt in progress and the best score, and takes an attempt up again with its level.

import type { LevelData } from '#core';
import { lengthOf } from '../../player/letters.ts';
import { dateOf } from '../levels/calendar.ts';
import { contentKey, withTitle } from '../levels/level-text.ts';
import { optimumOf, shownOutcome } from '../state/selectors.ts';
import type { Attempt, State } from '../state/state.ts';
import type { Store } from '../state/store.ts';
import { dayOf, isPerfect, keepDay, recordDay } from '../storage/days.ts';
import { gamesOf, putGame, recordScore } from '../storage/games.ts';
import type { Saved } from '../storage/saved.ts';
import type { Engine } from './engine.ts';

export function keepGames(store: Store, engine: Engine, saved: Saved): void {
  /** As this tab last saved or loaded it. If storage differs, another tab has played on. */
  let known: Attempt | undefined;

  const resume = ({ mode, shown, attempt, start, moves, pendingRead }: State): void => {
    if (mode !== 'play' || !shown || attempt || (pendingRead && shown.index === undefined)) return;
    const key = contentKey(shown.level.text);
    const games = gamesOf(saved, key);
    const unfinished = moves ? undefined : games.find(({ won }) => !won);
    known = games.find(({ id }) => id === start.attempt) ?? unfinished;
    store.dispatch({ type: 'attemptFound', to: start, key, attempt: known });
  };

  const save = (attempt: Attempt | undefined): void => {
    const { shown } = store.state;
    if (!attempt || !shown || attempt === known) return;
    const { id, moves } = attempt;
    const stored = saved.records.get('game', id);
    if (stored && (known?.id !== id || stored.moves !== known.moves)) {
      store.dispatch({ type: 'attemptClashed', to: id });
      return;
    }
    known = attempt;
    if (moves || attempt.hints > 0) putGame(saved, attempt, shown.level.text);
    else saved.records.remove('game', id);
  };

  // The optimum may come after the win.
  const score = (state: State): void => {
    const { attempt } = state;
    if (!attempt?.won || attempt.helped) return;
    const { key, moves, hints } = attempt;
    const shortest = optimumOf(shownOutcome(state));
    const result = { length: lengthOf(moves), shortest, hints };
    recordScore(saved, key, { length: result.length, perfect: isPerfect(result), moves });
    recordDay(saved, key, result);
  };

  /** Today's level may come by a friend's link, before Today has been opened. */
  const recognise = async (level: LevelData): Promise<void> => {
    const [optimum, date] = [optimumOf(shownOutcome(store.state)), dateOf(new Date())];
    if (!optimum || dayOf(saved, level.text)) return;
    if (!(await engine.isLevelOfTheDay(level, optimum, date))) return;
    keepDay(saved, { date, puzzle: level.puzzle, level: withTitle(level.text, '') });
    score(store.state);
  };

  store.subscribe(resume);
  store.watch(({ attempt }) => attempt, save);
  store.subscribe(score);
  store.serve(
    ({ mode, reading: { levels, answered } }) =>
      mode === 'play' && levels.length === 1 && answered > 0 ? levels[0] : undefined,
    recognise,
  );
}
