// The rules as a library. A position is a few numbers of its own, and the wasm only answers questions.

import { type LevelData, type PositionListener, Rules } from '#core';
import { Remade } from './instance.ts';
import { toError } from './level-error.ts';
import type { Cell, Level, Pose, Position, Successor, Tile, Wall } from './types.ts';

const POSES = ['upright', 'lying', 'cubes', 'walker'] as const;
const SIDES = ['up', 'down', 'left', 'right'] as const;
const UNCHANGED = new Uint32Array();
/** How many levels the wasm holds at once. Another is read again from its text when it is asked. */
const MOST_LOADED = 16;

/** From the one that was loaded first. */
const loaded = new Set<Remade<Rules>>();

/** The level of data that the core has read. The wasm must be loaded. */
export function levelOf({ text, puzzle, title, rows, columns }: LevelData): Level {
  const level = new LevelRules(text, rows, columns);
  const [first] = level.positions((rules, listener) => rules.start(listener));
  const start = first?.position as Position;
  const tile = (row: number, column: number): Tile => {
    if (!Number.isInteger(row) || !Number.isInteger(column)) {
      throw new TypeError('A row and a column must be whole numbers');
    }
    // The wasm would wrap a huge number round.
    if (Math.abs(row) > rows || Math.abs(column) > columns) return 'void';
    return level.ask((rules) => rules.tile(row, column)) as Tile;
  };
  return Object.freeze({ puzzle, title: title ?? null, rows, columns, tile, start });
}

/** What the positions of one level share. */
class LevelRules implements PositionListener {
  readonly #rules: Remade<Rules>;
  /** By the core's number for each. */
  readonly #moves: string[];
  /** With the ring around the board, where a walker ends. */
  readonly #width: number;
  readonly #area: number;
  #changes: number[] = [];
  #heard: Successor[] = [];

  constructor(text: string, rows: number, columns: number) {
    this.#rules = new Remade(() => {
      loaded.delete(this.#rules);
      const [oldest] = loaded;
      if (oldest && loaded.size >= MOST_LOADED && loaded.delete(oldest)) oldest.release();
      loaded.add(this.#rules);
      return new Rules(text);
    });
    const letters = this.ask((rules) => rules.letters());
    const plain = [...letters.slice(0, 4)];
    this.#moves = [...plain, ...plain.map((letter) => letters[4] + letter)];
    this.#width = columns + 2;
    this.#area = (rows + 2) * this.#width;
  }

  ask<Answer>(question: (rules: Rules) => Answer): Answer {
    try {
      return this.#rules.ask(question);
    } catch (thrown) {
      throw toError(thrown);
    }
  }

  positions(question: (rules: Rules, listener: PositionListener) => void): Successor[] {
    return this.ask((rules) => {
      if (this.#changes.length > 0) this.#changes = [];
      this.#heard = [];
      question(rules, this);
      return this.#heard;
    });
  }

  change(number: number): void {
    this.#changes.push(number);
  }

  position(move: number, pose: number, first: number, second: number, won: boolean): void {
    // A small number where it can be, since a `Set` takes those several times as fast as strings.
    const a = this.#place(first);
    const b = this.#place(second);
    let key: Position['key'] = Math.min(a, b) + this.#area * (pose + 4 * Math.abs(a - b));
    let changes: ArrayLike<number> = UNCHANGED;
    if (this.#changes.length > 0) {
      key = `${key}:${this.#changes}`;
      [changes, this.#changes] = [this.#changes, []];
    }
    const position = new LevelPosition(this, key, won, pose, first, second, changes);
    this.#heard.push({ move: this.#moves[move] as string, position });
  }

  #place(number: number): number {
    return (number >> 12) * this.#width + (number & 0xfff);
  }
}

class LevelPosition implements Position {
  readonly key: Position['key'];
  readonly pose: Pose;
  readonly cells: readonly Cell[];
  readonly won: boolean;
  readonly #level: LevelRules;
  readonly #pose: number;
  /** Of two cubes, the active one. */
  readonly #first: number;
  readonly #second: number;
  readonly #changes: ArrayLike<number>;

  constructor(
    level: LevelRules,
    key: Position['key'],
    won: boolean,
    pose: number,
    first: number,
    second: number,
    changes: ArrayLike<number>,
  ) {
    this.key = key;
    this.pose = POSES[pose] as Pose;
    this.cells =
      first === second
        ? [cellOf(first)]
        : [cellOf(Math.min(first, second)), cellOf(Math.max(first, second))];
    this.won = won;
    this.#level = level;
    this.#pose = pose;
    this.#first = first;
    this.#second = second;
    this.#changes = changes;
  }

  get active(): Cell | null {
    return this.pose === 'cubes' ? cellOf(this.#first) : null;
  }

  get bridges(): Cell[] {
    const numbers = this.#level.ask((rules) => this.#here(rules).bridges());
    return Array.from(numbers, cellOf);
  }

  get walls(): Wall[] {
    const numbers = this.#level.ask((rules) => this.#here(rules).walls());
    return Array.from(numbers, (number) => ({
      ...cellOf(number >> 2),
      side: SIDES[number & 3] as Wall['side'],
    }));
  }

  successors(): Successor[] {
    return this.#level.positions((rules, listener) => this.#here(rules).successors(listener));
  }

  play(moves: string): Position | null {
    if (typeof moves !== 'string') throw new TypeError("The moves must be text, as in 'RRD'");
    const [end] = this.#level.positions((rules, listener) =>
      this.#here(rules).play(moves, listener),
    );
    return end?.position ?? null;
  }

  #here(rules: Rules): Rules {
    // The glue copies from any list of numbers.
    rules.go(this.#pose, this.#first, this.#second, this.#changes as Uint32Array);
    return rules;
  }
}

function cellOf(number: number): Cell {
  return { row: number >> 12, column: number & 0xfff };
}
