// What can be shared of the open document, and true words for each.

import type { LevelData } from '#core';
import { Game } from '../../../player/game.ts';
import { lengthOf } from '../../../player/letters.ts';
import type { SearchOptions } from '../../../player/search/choices.ts';
import { choices } from '../../../player/search/read-choices.ts';
import type { Mode } from '../../../player/view.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { contentKey } from '../../levels/level-text.ts';
import { packText } from '../../levels/pack-text.ts';
import { chosenLevel, chosenOutcome, packName, wonAttempt } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';
import { lastMoves } from '../../storage/games.ts';

export interface Subject {
  kind: 'challenge' | 'solution' | 'moves' | 'search' | 'pack';
  name: string;
  mode: Mode;
  moves?: string;
  search?: SearchOptions;
}

/** What a pane is given. It is made anew for another subject. */
export interface PaneProps {
  level: LevelData;
  subject: Subject;
  changeSearch(changes: SearchOptions): void;
}

/** The first is what is on the screen. A level that is not whole leaves only the rest of its pack. */
export function subjectsOf(app: App, level: LevelData | undefined): Subject[] {
  const { levels } = app.store.state.reading;
  const isPack = levels.some(Boolean) && (levels.length > 1 || level?.pack !== undefined);
  const pack: Subject = { kind: 'pack', name: words.share.subjects.pack, mode: 'play' };
  return [...(level ? levelSubjects(app, level) : []), ...(isPack ? [pack] : [])];
}

function levelSubjects({ store: { state }, saved }: App, level: LevelData): Subject[] {
  const { mode, attempt, searchOptions: search } = state;
  const watched = mode === 'watch' && state.moves;
  const moves = watched || attempt?.moves || lastMoves(saved, contentKey(level.text));
  const names = words.share.subjects;
  const challenge: Subject = { kind: 'challenge', name: names.challenge, mode: 'play' };
  const solution: Subject = { kind: 'solution', name: names.solution, mode: 'watch' };
  const all = mode === 'watch' ? [solution, challenge] : [challenge, solution];
  if (mode === 'search') all.unshift({ kind: 'search', name: names.search, mode, search });
  if (!moves) return all;
  const name = watched ? names.watched : names.played;
  const mine: Subject = { kind: 'moves', name, mode: 'watch', moves };
  return watched || wonAttempt(state) ? [mine, ...all] : [...all, mine];
}

/** What the other person gets. */
export function describe(state: State, subject: Subject): string {
  const [level, answer] = [chosenLevel(state), chosenOutcome(state)?.answer];
  switch (subject.kind) {
    case 'challenge':
      return words.share.playLevel;
    case 'pack':
      return state.reading.bad.size > 0 ? words.share.playRest : words.share.playPack;
    case 'search':
      return describeSearch(subject.search ?? {});
    case 'moves': {
      const outcome = level && outcomeOf(level, subject.moves ?? '');
      return outcome ? words.share.watchMoves[outcome.kind](outcome) : '';
    }
    case 'solution':
      if (answer?.status === 'impossible') return words.share.seeImpossible;
      return answer?.status === 'solved'
        ? words.share.watchSolution({ moves: answer.length })
        : words.share.seekSolution;
  }
}

/** What the sender should know first. */
export function warnings({ reading, document }: State, { kind }: Subject): string[] {
  const impossible = reading.outcomes.map((outcome) => outcome?.answer.status === 'impossible');
  if (kind !== 'pack') return impossible[document.index] ? [words.share.impossible] : [];
  const number = impossible.indexOf(true) + 1;
  return [
    reading.bad.size > 0 && leftOut([...reading.bad.keys()]),
    number > 0 && words.share.impossibleInPack({ number }),
  ].filter((warning) => warning !== false);
}

function describeSearch(options: SearchOptions): string {
  const { algorithms, compare, layer, steps } = choices(options);
  const searches = algorithms.map(({ id }) => words.search.names[id]);
  if (compare) return words.share.seeTable;
  if (steps[0] === Infinity && layer === undefined) return words.share.seeEnd({ searches });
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

/** More numbers than this would not be read. */
const MOST_LISTED = 12;

/** Names the levels at these indices. */
export function leftOut(indices: number[]): string {
  const numbers = indices.slice(0, MOST_LISTED).map((index) => String(index + 1));
  return words.share.leftOut({ numbers, more: indices.length - numbers.length });
}

/**
 * The input as it is. What was drawn beside a text is not in that, so then it is the levels in our
 * own text, and those that have none are `missing`.
 */
export function fileOf({ document, reading }: State): { content: BlobPart; missing: number[] } {
  if (!document.drawn?.length) return { content: document.input as BlobPart, missing: [] };
  const all = Array.from(reading.levels, (level, at) => reading.grids?.[at]?.draft ?? level?.text);
  const texts = all.filter((text) => text !== undefined);
  const name = packName(reading);
  return {
    content: name === undefined ? texts.join('\n') : packText(name, texts),
    missing: all.flatMap((text, at) => (text === undefined ? [at] : [])),
  };
}
