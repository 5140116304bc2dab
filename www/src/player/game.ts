import {
  type Layout,
  type LevelData,
  Playthrough,
  type Report,
  type Scene,
  type Trail,
} from '#core';
import { Remade } from '../engine/instance.ts';
import { levelOf } from '../engine/level.ts';
import type { Position } from '../engine/types.ts';

/** One move, or one refused move, with all that is needed to show it. */
export interface Step {
  letter: string;
  /** How many moves come before it. */
  index: number;
  scene: Scene;
  after: Scene;
  report: Report;
  backwards?: boolean;
}

/** A board's truth: a level, a line of moves and a cursor. The wasm only answers questions. */
export class Game {
  readonly level: LevelData;
  readonly layout: Layout;
  /** In the puzzle's own letters. It may go on past an illegal move. */
  moves = '';
  cursor = 0;
  trail: Trail = { legal: 0, wins: false, segments: new Int16Array() };
  readonly #wasm = new Remade(() => {
    const playthrough = new Playthrough(this.level.text);
    playthrough.follow(this.moves);
    return playthrough;
  });
  #start: Position | undefined;

  constructor(level: LevelData) {
    this.level = level;
    this.layout = this.#wasm.ask((playthrough) => playthrough.layout());
  }

  /** As the library of the rules has it. */
  get start(): Position {
    this.#start ??= levelOf(this.level).start;
    return this.#start;
  }

  get played(): string {
    return this.moves.slice(0, this.cursor);
  }

  get won(): boolean {
    return this.trail.wins && this.cursor === this.trail.legal;
  }

  scene(count = this.cursor): Scene {
    return this.#wasm.ask((playthrough) => playthrough.scene(count));
  }

  /** Moves in any spelling, as this puzzle's letters. */
  spell(moves: string): string {
    return this.#wasm.ask((playthrough) => playthrough.spell(moves));
  }

  /** The same with each `S` as a swap, if that is the only way in which they win. */
  spellWithSwaps(moves: string): string | undefined {
    return this.#wasm.ask((playthrough) => playthrough.spellWithSwaps(moves));
  }

  follow(letters: string, cursor = 0): void {
    this.trail = this.#wasm.ask((playthrough) => playthrough.follow(letters));
    this.moves = letters;
    this.seek(cursor);
  }

  seek(count: number): void {
    this.cursor = Math.max(0, Math.min(Math.trunc(count) || 0, this.trail.legal));
  }

  /** Makes a move unless it is refused. One that leaves the line replaces the rest of it. */
  attempt(letter: string): Step {
    const index = this.cursor;
    const scene = this.scene();
    const report = this.#report(index, letter);
    if (report.refusal) return { letter, index, scene, after: scene, report };
    if (this.moves[index] !== letter) this.follow(this.played + letter);
    this.cursor = index + 1;
    return { letter, index, scene, after: this.scene(), report };
  }

  back(): Step | undefined {
    const letter = this.moves[this.cursor - 1];
    if (!letter) return undefined;
    const after = this.scene();
    const index = --this.cursor;
    const report = this.#report(index, letter);
    return { letter, index, scene: this.scene(), after, report, backwards: true };
  }

  /** Gives back the wasm's memory. The game still works, and takes it again when it must. */
  release(): void {
    this.#wasm.release();
  }

  #report(count: number, letter: string): Report {
    const report = this.#wasm.ask((playthrough) => playthrough.report(count, letter));
    return report ?? { events: [], refusal: undefined };
  }
}
