// What can be shared of the level on the screen, and true words for each.

import type { Answer, LevelData } from '#core';
import { Game } from '../../../player/game.ts';
import { lengthOf } from '../../../player/letters.ts';
import type { SearchOptions } from '../../../player/search/choices.ts';
import { choices } from '../../../player/search/read-choices.ts';
import type { Mode } from '../../../player/view.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { contentKey } from '../../levels/level-text.ts';
import { wonAttempt } from '../../state/selectors.ts';
import { lastMoves } from '../../storage/games.ts';

export interface Subject {
  kind: 'challenge' | 'solution' | 'moves' | 'search' | 'pack';
  name: string;
  mode: Mode;
  moves?: string;
  search?: SearchOptions;
}

/** One way to pass a subject on. It lasts until `signal` is aborted. */
export type Pane = (shared: Shared) => HTMLElement;

export interface Shared {
  app: App;
  level: LevelData;
  subject: Subject;
  signal: AbortSignal;
}

/** The first is what is on the screen. */
export function subjectsOf(app: App, level: LevelData): Subject[] {
  const { levels, fault } = app.store.state.reading;
  const isPack = !fault && (levels.length > 1 || level.pack !== undefined);
  const pack: Subject = { kind: 'pack', name: words.share.subjects.pack, mode: 'play' };
  return [...levelSubjects(app, level), ...(isPack ? [pack] : [])];
}

function levelSubjects({ store: { state }, saved }: App, level: LevelData): Subject[] {
  const { mode, attempt, searchOptions: search } = state;
  const watched = mode === 'watch' && state.moves;
  const moves = watched || attempt?.moves || lastMoves(saved, contentKey(level.text));
  const challenge: Subject = {
    kind: 'challenge',
    name: words.share.subjects.challenge,
    mode: 'play',
  };
  const solution: Subject = {
    kind: 'solution',
    name: words.share.subjects.solution,
    mode: 'watch',
  };
  const all = mode === 'watch' ? [solution, challenge] : [challenge, solution];
  if (mode === 'search')
    all.unshift({ kind: 'search', name: words.share.subjects.search, mode, search });
  if (!moves) return all;
  const name = watched ? words.share.subjects.watched : words.share.subjects.played;
  const mine: Subject = { kind: 'moves', name, mode: 'watch', moves };
  return watched || wonAttempt(state) ? [mine, ...all] : [...all, mine];
}

/** What the other person gets. */
export function describe(subject: Subject, level: LevelData, answer: Answer | undefined): string {
  switch (subject.kind) {
    case 'challenge':
      return words.share.playLevel;
    case 'pack':
      return words.share.playPack;
    case 'search':
      return describeSearch(subject.search ?? {});
    case 'moves': {
      const outcome = outcomeOf(level, subject.moves ?? '');
      return words.share.watchMoves[outcome.kind](outcome);
    }
    case 'solution':
      if (answer?.status === 'impossible') return words.share.seeImpossible;
      return answer?.status === 'solved'
        ? words.share.watchSolution({ moves: answer.length })
        : words.share.seekSolution;
  }
}

function describeSearch(options: SearchOptions): string {
  const { algorithms, layer, steps } = choices(options);
  const searches = algorithms.map(({ id }) => words.search.names[id]);
  if (layer !== undefined) return words.share.seeLayer({ searches, layer });
  return words.share[steps.length > 0 ? 'seeStep' : 'watchSearch']({ searches });
}

/** How the moves end, and how many of them are legal. */
export function outcomeOf(
  level: LevelData,
  moves: string,
): { kind: 'wins' | 'illegal' | 'short'; moves: number } {
  const game = new Game(level);
  game.follow(moves);
  game.release();
  const { legal, wins } = game.trail;
  const kind = wins ? 'wins' : legal < moves.length ? 'illegal' : 'short';
  return { kind, moves: lengthOf(moves.slice(0, legal)) };
}
