import { isSmall, type Source } from './entries.ts';
import {
  linkLevel,
  linkPack,
  parseLevel,
  type SolveArgs,
  solveLevel,
  solveLevels,
  toResult,
} from './jobs.ts';
import { levelOf } from './level.ts';
import { LevelError } from './level-error.ts';
import { run } from './run.ts';
import type { Input, Level, LinkOptions, ReadOptions, Result, SolveOptions } from './types.ts';

const READ_OPTIONS = ['from', 'legend', 'start'];
const SOLVE_OPTIONS = [...READ_OPTIONS, 'signal', 'memoryLimit', 'timeLimit', 'onProgress'];
const LINK_OPTIONS = [...READ_OPTIONS, 'base', 'moves', 'mode', 'search', 'pack'];
const LINK_MODES = ['watch', 'play', 'search', 'edit'];
const TIME_LIMIT_MS = 60_000;

/** Reads one level, whose positions a program of your own can search, play and draw. */
export async function parse(input: Input, options: ReadOptions = {}): Promise<Level> {
  checkOptions('parse', options, READ_OPTIONS);
  const source = toSource(input, options);
  return levelOf(await run(parseLevel, source, { here: isSmall(source) }));
}

/** Finds a shortest solution of one level, or proves that there is none. */
export async function solve(input: Input, options: SolveOptions = {}): Promise<Result> {
  checkOptions('solve', options, SOLVE_OPTIONS);
  const { signal, onProgress } = options;
  const { answer, notes } = await run(solveLevel, toArgs(input, options), {
    signal,
    onNews: onProgress,
  });
  return toResult(answer, notes);
}

/** Solves every level of an input. A bad level rejects, with the `results` before it. */
export async function solveAll(input: Input, options: SolveOptions = {}): Promise<Result[]> {
  checkOptions('solveAll', options, SOLVE_OPTIONS);
  const results: Result[] = [];
  const fault = await run(solveLevels, toArgs(input, options), {
    signal: options.signal,
    onNews({ first, outcomes, progress }) {
      for (const [offset, { answer, notes }] of outcomes.entries())
        results[first + offset] = toResult(answer, notes);
      if (progress) options.onProgress?.(progress);
    },
  });
  if (fault) throw Object.assign(new LevelError(fault), { results });
  return results;
}

/** A link that holds the whole of one level, or of a pack. */
export async function link(input: Input, options: LinkOptions = {}): Promise<string> {
  checkOptions('link', options, LINK_OPTIONS);
  const { base, moves, mode, search, pack } = options;
  if (pack && moves) throw new RangeError('the link of a pack takes no moves');
  if (pack && search) throw new RangeError('the link of a pack takes no search');
  if (mode !== undefined && !LINK_MODES.includes(mode)) {
    throw new RangeError(`mode must be one of ${LINK_MODES.join(', ')}`);
  }
  const given = Object.entries(search ?? {}).filter(([, value]) => (value ?? '') !== '');
  const args = {
    ...toSource(input, options),
    base: base?.toString(),
    moves: moves?.toString(),
    mode: mode ?? (given.length > 0 ? 'search' : undefined),
    search: given.map((option) => option.join('=')).join('&'),
  };
  return run(pack ? linkPack : linkLevel, args, { here: isSmall(args) });
}

function checkOptions(caller: string, options: object, known: string[]): void {
  // A number passes, since it is what `texts.map(solve)` gives.
  if (options === null || typeof options === 'string') {
    throw new TypeError(`The options of ${caller} must be an object`);
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(`${caller} has no option '${unknown}'. It takes ${known.join(', ')}`);
  }
}

function toArgs(input: Input, options: SolveOptions): SolveArgs {
  const { memoryLimit, timeLimit = TIME_LIMIT_MS } = options;
  if (memoryLimit !== undefined && !(typeof memoryLimit === 'number' && memoryLimit >= 0)) {
    throw new RangeError('memoryLimit must be a number of bytes');
  }
  if (!(typeof timeLimit === 'number' && timeLimit >= 0)) {
    throw new RangeError('timeLimit must be a number of milliseconds');
  }
  return { ...toSource(input, options), memoryLimit, timeLimit };
}

function toSource(input: Input, { from, legend, start }: ReadOptions): Source {
  if (legend !== undefined && typeof legend !== 'string') {
    throw new TypeError("legend must be text, as in '0=void 1=floor'");
  }
  return { input: toSendable(input), from, legend, start: start?.toString() };
}

function toSendable(input: Input): string | Uint8Array {
  if (typeof input === 'string') return input;
  // Copied, so that the caller may reuse its buffer, and a view does not bring the rest along.
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength).slice();
  }
  if (input instanceof ArrayBuffer) return new Uint8Array(input.slice(0));
  throw new TypeError('The input must be level text, a link or bytes');
}
