import type { Answer } from '#core';
import type { Result } from './types.ts';

/** An answer as callers get it, with any reason in English. */
export function toResult(answer: Answer, notes: string[] = []): Result {
  const result =
    answer.status === 'unknown' ? { ...answer, reason: answer.reason.english } : answer;
  return notes.length > 0 ? { ...result, notes } : result;
}
