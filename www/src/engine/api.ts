import { isSmall, type Source } from './entries.ts';
import { linkLevel, linkPack, type SolveArgs, solveLevel, solveLevels } from './jobs.ts';
import { LevelError } from './level-error.ts';
import { toResult } from './result.ts';
import { run } from './run.ts';
import type { Input, LinkOptions, ReadOptions, Result, SolveOptions } from './types.ts';

const LINK_MODES = ['watch', 'play', 'search', 'edit'];
const TIME_LIMIT_MS = 60_000;

/** Finds a shortest solution of one level, or proves that there is none. */
export async function solve(input: Input, options: SolveOptions = {}): Promise<Result> {
  const { signal, onProgress } = options;
  const { answer, notes } = await run(solveLevel, toArgs(input, options), {
    signal,
    onNews: onProgress,
  });
  return toResult(answer, notes);
}

/** Solves every level of an input. A bad level rejects, with the `results` before it. */
export async function solveAll(input: Input, options: SolveOptions = {}): Promise<Result[]> {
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
    mode,
    search: given.map((option) => option.join('=')).join('&'),
  };
  return run(pack ? linkPack : linkLevel, args, { here: isSmall(args) });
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
