import type { FrameMark } from '../paint/frame.ts';
import { type Codec, text } from '../ui/codecs.ts';
import type { Mode } from './view.ts';

const PARTS = ['board', 'route', 'caption', 'counts', 'queue', 'legend', 'controls'] as const;

/** What the attribute `show` can list. */
type Part = (typeof PARTS)[number];

const namesIn = (list: string | null): string[] => list?.toLowerCase().match(/[^\s,]+/g) ?? [];

export const partList: Codec<string | null> = {
  ...text,
  expected: (list) =>
    namesIn(list).every((name) => PARTS.includes(name as Part)) ? undefined : PARTS,
};

/** The element around a player, whose properties are its attributes. */
type Board = HTMLElement &
  Record<'autoplay' | 'loop' | 'controls' | 'coordinates' | 'editable', boolean> & {
    mode: Mode;
    moves: string | null;
    speed: number;
  };

/** What the writer has set on a board, and what a reader or a script has put over that. */
export class Settings {
  readonly board: Board;
  speed = 1;
  marks: FrameMark[] = [];

  constructor(board: Board) {
    this.board = board;
  }

  /** What `show` leaves out. With no list, that is nothing. */
  get hidden(): Part[] {
    const names = namesIn(this.board.getAttribute('show'));
    return names.length > 0 ? PARTS.filter((part) => !names.includes(part)) : [];
  }

  get controls(): boolean {
    return this.board.controls && !this.hidden.includes('controls');
  }
}
