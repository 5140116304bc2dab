import { blankDraft, type Fault } from '#core';
import { link } from '../../engine/api.ts';
import { isSmall, type Source } from '../../engine/entries.ts';
import type { Answers } from '../../engine/jobs.ts';
import { fault, LevelError, messageOf, toError } from '../../engine/level-error.ts';
import { run } from '../../engine/run.ts';
import { loadCore } from '../../engine/wasm.ts';
import { DEFAULT_PUZZLE } from '../../puzzles/registry.ts';
import { cutOutLevel } from '../jobs/editing.ts';
import { offerLegends, readByLegend } from '../jobs/legends.ts';
import { isLevelOfTheDay } from '../jobs/new-levels.ts';
import { type Entry, readLevels, solveEach } from '../jobs/reading.ts';
import type { ReadResult } from '../state/actions.ts';
import { isBlank } from '../state/document.ts';
import { PACKS } from '../state/our-packs.ts';
import { readStage } from '../state/stages.ts';
import type { Engine } from './engine.ts';

/** Browsers refuse much longer addresses. */
const LONGEST_FRAGMENT = 1_000_000;

/** The code of a fault that is not the text's, and so has no place in it. */
export const ENGINE_FAILED = 'engine-failed';

export const wasmEngine = {
  read: async (source: Source, signal?: AbortSignal) =>
    readStage(source.input) ?? read(source, signal),

  async readByLegend(text, signal) {
    try {
      const { entries, grids } = await run(readByLegend, text, { signal, here: isSmall(text) });
      return { ...resultOf(entries), grids };
    } catch (thrown) {
      signal.throwIfAborted();
      return { levels: [], fault: toFault(thrown) };
    }
  },

  offer: (input, chosen, remembered, signal) =>
    run(offerLegends, { input, chosen, remembered }, { signal, here: isSmall({ input }) }).catch(
      () => [],
    ),

  async solve(texts, tell, signal, onPause) {
    let done = 0;
    const onNews = (answers: Answers): void => {
      done = Math.max(done, answers.first + answers.outcomes.length);
      tell(answers);
    };
    // A level that keeps crashing the solver is unknown, and the others go on.
    while (done < texts.length) {
      await run(solveEach, { texts, first: done }, { signal, onNews, onPause }).catch(
        (error: Error) => {
          signal.throwIfAborted();
          onNews({
            first: done,
            outcomes: [{ answer: { status: 'unknown', reason: messageOf(error) } }],
          });
        },
      );
    }
  },

  async cutOut({ input, from, index }, signal) {
    try {
      await loadCore();
      if (isBlank({ input })) return { text: blankDraft(DEFAULT_PUZZLE), around: ['', ''] };
      return await run(cutOutLevel, { input, from, index }, { signal, here: isSmall({ input }) });
    } catch {
      signal.throwIfAborted();
      return undefined;
    }
  },

  async findInPacks(level, others) {
    const likely = others.filter(({ input }) => typeof input !== 'string' || input.includes(level));
    for (const pack of [...Object.values(PACKS), ...likely]) {
      const { levels } = await read(pack);
      const index = levels.findIndex(({ text }) => text === level);
      if (index >= 0) return { content: { ...pack, index }, levels };
    }
    return undefined;
  },

  async fragment(level, options) {
    const fragment = await link(level, { base: '', ...options }).catch(() => '');
    return fragment.length <= LONGEST_FRAGMENT ? fragment : '';
  },

  isLevelOfTheDay,

  wait: (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds)),
} satisfies Engine;

async function read({ input, from }: Source, signal?: AbortSignal): Promise<ReadResult> {
  const entries: Entry[] = [];
  const stopped = await run(
    readLevels,
    { input, from },
    {
      signal,
      here: isSmall({ input }),
      onNews(batch) {
        for (const [offset, entry] of batch.entries.entries())
          entries[batch.first + offset] = entry;
      },
    },
  ).catch(toFault);
  signal?.throwIfAborted();
  return stopped ? { levels: resultOf(entries).levels, fault: stopped } : resultOf(entries);
}

function resultOf(entries: Entry[]): ReadResult {
  const bad = entries.flatMap((entry, index) => ('fault' in entry ? [{ ...entry, index }] : []));
  return { levels: entries.filter((entry) => 'text' in entry), fault: bad[0]?.fault, bad };
}

function toFault(thrown: unknown): Fault {
  const error = toError(thrown);
  return error instanceof LevelError
    ? fault(error.code, error.fault.message, error.fault.help, error.line)
    : fault(ENGINE_FAILED, messageOf(error));
}
