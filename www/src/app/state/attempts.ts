// The reducer's steps for playing.

import { type Attempt, type State, takeId } from './state.ts';

/** Goes on with a saved attempt, or begins one, from a link's moves if it gave any. */
export function attemptFound(state: State, key: string, saved: Attempt | undefined): State {
  if (saved) return { ...state, attempt: saved };
  const { moves = '' } = state;
  return withNewId(state, { key, moves, won: false, helped: moves !== '', hints: 0 });
}

export function moved(
  state: State,
  attempt: Attempt,
  { moves, won }: Pick<Attempt, 'moves' | 'won'>,
): State {
  if (moves !== '') {
    const isSame = moves === attempt.moves && won === attempt.won;
    return isSame ? state : { ...state, attempt: { ...attempt, moves, won } };
  }
  // Back at the start, this is another try. It takes the place of the last, unless that was won.
  const fresh = { ...attempt, moves, won, helped: false, hints: 0 };
  return attempt.won ? withNewId(state, fresh) : { ...state, attempt: fresh };
}

export function withNewId(before: State, attempt: Omit<Attempt, 'id'>): State {
  const [id, state] = takeId(before);
  return { ...state, attempt: { ...attempt, id: `${attempt.key}-${id}` } };
}
