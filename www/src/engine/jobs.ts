import {
  type Answer,
  type CoreMessage,
  type Entry,
  type Fault,
  type LevelData,
  PackLink,
  type Progress,
} from '#core';
import { entries, onlyEntry, type Source } from './entries.ts';
import { release } from './instance.ts';
import { type Job, SLICE_MS } from './job.ts';
import { isFault } from './level-error.ts';
import { message, type NoValues } from './message.ts';
import type { LinkOptions, Result } from './types.ts';

declare module '#core' {
  interface LeanMessages {
    one_level_a_board: NoValues;
    link_as_pack: NoValues;
    use_solve_all: NoValues;
  }
}

const NEWS_MS = 100;

export interface SolveArgs extends Source {
  /** Moves to make before searching. */
  after?: string;
  memoryLimit?: number | undefined;
  /** Milliseconds for each level. */
  timeLimit?: number | undefined;
  /** Whether to say, of an impossible level, where the piece can come. */
  explain?: boolean;
}

interface LinkArgs extends Source, Omit<LinkOptions, 'search' | 'start'> {
  /** Its options as a link has them, parted by `&`. */
  search?: string;
}

export interface Outcome {
  answer: Answer;
  reach?: Uint8Array;
  /** The reader's, if it has any. */
  notes?: string[];
}

/** The outcomes of levels from the one numbered `first` on, and how the next is going. */
export interface Answers {
  first: number;
  outcomes: Outcome[];
  progress?: Progress | undefined;
}

/** An answer as callers get it, with any reason in English. */
export function toResult(answer: Answer, notes: string[] = []): Result {
  const result =
    answer.status === 'unknown' ? { ...answer, reason: answer.reason.english } : answer;
  return notes.length > 0 ? { ...result, notes } : result;
}

/** A job on an input that must hold exactly one level. */
function onOneLevel<Args extends Source, Value, News = never>(
  name: string,
  work: (entry: Entry, args: Args) => Generator<News | undefined, Value, void>,
  helpWithMany?: CoreMessage,
): Job<Args, Value, News> {
  function* steps(args: Args): Generator<News | undefined, Value, void> {
    const entry = onlyEntry(args, helpWithMany);
    try {
      return yield* work(entry, args);
    } finally {
      release(entry);
    }
  }
  return { name, steps };
}

function* read(entry: Entry): Generator<undefined, LevelData, void> {
  yield;
  return entry.data();
}

function* link(entry: Entry, args: LinkArgs): Generator<undefined, string, void> {
  yield;
  return entry.link(args.base ?? SITE_URL, args.mode, args.moves, args.search);
}

const ONE_A_BOARD = message('one_level_a_board', 'a board shows one level');
const AS_PACK = message('link_as_pack', 'give the option pack for one link to them all');
const USE_SOLVE_ALL = message('use_solve_all', 'use solveAll for many levels');

export const readLevel = onOneLevel('readLevel', read, ONE_A_BOARD);
export const parseLevel = onOneLevel('parseLevel', read);
export const linkLevel = onOneLevel('linkLevel', link, AS_PACK);
export const solveLevel = onOneLevel('solveLevel', search, USE_SOLVE_ALL);

export const linkPack: Job<LinkArgs, string> = {
  name: 'linkPack',
  *steps(args) {
    const pack = new PackLink();
    try {
      for (const entry of entries(args)) {
        pack.add(entry);
        yield;
      }
      // Reading has failed if there was no level.
      return pack.link(args.base ?? SITE_URL, args.mode) as string;
    } finally {
      release(pack);
    }
  },
};

/** Tells every result as news, and ends with the fault that stopped it, if any. */
export const solveLevels: Job<SolveArgs, Fault | undefined, Answers> = {
  name: 'solveLevels',
  *steps(args) {
    try {
      yield* searchEach(entries(args), 0, (entry) => search(entry, args));
      return undefined;
    } catch (thrown) {
      if (!isFault(thrown)) throw thrown;
      return thrown;
    }
  },
};

/** Searches levels in turn. It tells the outcomes in batches, and the last ones even before a fault. */
export function* searchEach<Level>(
  levels: Iterable<Level>,
  first: number,
  begin: (level: Level) => Generator<Progress | undefined, Outcome, void>,
): Generator<Answers | undefined, void, void> {
  let batch: Answers = { first, outcomes: [] };
  const take = (progress?: Progress): Answers => {
    const full = { ...batch, progress };
    batch = { first: full.first + full.outcomes.length, outcomes: [] };
    return full;
  };
  const isDue = throttle();
  try {
    for (const level of levels) {
      const steps = begin(level);
      try {
        let step = steps.next();
        for (; !step.done; step = steps.next()) yield step.value && take(step.value);
        batch.outcomes.push(step.value);
      } finally {
        steps.return(undefined as never);
      }
      yield isDue() ? take() : undefined;
    }
  } catch (thrown) {
    if (isFault(thrown)) yield take();
    throw thrown;
  }
  yield take();
}

function* search(
  entry: Entry,
  { after = '', memoryLimit, timeLimit = Infinity, explain }: SolveArgs,
): Generator<Progress | undefined, Outcome, void> {
  const deadline = performance.now() + timeLimit;
  const notes = entry.notes();
  const noted = notes.length > 0 && { notes };
  const running = entry.search(after, memoryLimit);
  const isDue = throttle();
  try {
    for (;;) {
      const answer = running.advance(SLICE_MS);
      if (answer?.status === 'impossible' && explain) return { answer, reach: running.reach() };
      if (answer) return { answer, ...noted };
      if (performance.now() >= deadline) return { answer: running.outOfTime(timeLimit), ...noted };
      yield isDue() ? running.progress() : undefined;
    }
  } finally {
    release(running);
  }
}

/** A function that is true at most ten times a second. */
function throttle(): () => boolean {
  let last = performance.now();
  return () => {
    const now = performance.now();
    if (now - last < NEWS_MS) return false;
    last = now;
    return true;
  };
}

export const engineJobs = [readLevel, parseLevel, linkLevel, linkPack, solveLevel, solveLevels];
