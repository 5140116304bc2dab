import type { CoreMessage, Fault } from '#core';
import { MessageError } from './message.ts';
import type { Question, Result } from './types.ts';

/** Bad input: a level, a link or moves that cannot be read. */
export class LevelError extends Error {
  override readonly name = 'LevelError';
  /** A stable name for the kind of fault, such as `no-goal`. */
  readonly code: string;
  /** From 1. */
  readonly line: number;
  /** In characters, from 1. */
  readonly column: number;
  /** The likely cure. */
  readonly help: string | undefined;
  /** What the text leaves open. Empty where it is refused, and no legend would help. */
  readonly questions: Question[];
  /** From `solveAll`: the results of the levels before the bad one. */
  declare results?: Result[];
  readonly #fault: Fault;

  /** @internal */
  constructor(fault: Fault) {
    super(fault.message.english);
    this.#fault = fault;
    this.code = fault.code;
    this.line = fault.line;
    this.column = fault.column;
    this.help = fault.help?.english;
    this.questions = fault.questions.map((each) => ({ ...each, message: each.message.english }));
  }

  /** @internal */
  get fault(): Fault {
    return this.#fault;
  }
}

/** Whether something thrown is the core's account of bad input. @internal */
export function isFault(thrown: unknown): thrown is Fault {
  return typeof thrown === 'object' && thrown !== null && 'excerptOffset' in thrown;
}

/** A fault that the front end found by itself. @internal */
export function fault(code: string, message: CoreMessage, help?: CoreMessage, line = 1): Fault {
  return {
    code,
    message,
    help,
    line,
    column: 1,
    excerpt: undefined,
    excerptOffset: 0,
    questions: [],
  };
}

/** What to throw at a caller, for anything that was caught. @internal */
export function toError(thrown: unknown): Error {
  if (isFault(thrown)) return new LevelError(thrown);
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

/** An error's message as data. The browser's own cannot be translated. @internal */
export function messageOf(error: Error): CoreMessage {
  if (error instanceof LevelError) return error.fault.message;
  if (error instanceof MessageError) return error.data;
  return { kind: 'verbatim', values: { text: error.message }, english: error.message };
}
