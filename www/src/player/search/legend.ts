import { RotateCcw, ZoomIn } from 'lucide';
import type { Layout } from '#core';
import { ACROSS, ALONG, CUBES, UPRIGHT, WALKER } from '../../paint/poses.ts';
import { PUZZLES } from '../../puzzles/registry.ts';
import { button, enable, fill, h } from '../../ui/dom.ts';
import type { Words } from '../../words/words.ts';
import { weighsCosts } from './algorithms.ts';
import { type Choices, isUsualOrder } from './choices.ts';

/** `shape` is a mark with no state, and `focus` the outline around the piece in focus. */
export type MarkLook = 'shape' | 'waiting' | 'expanded' | 'cut' | 'path' | 'focus';

/** A mark as it is on the board, for a legend or a strip. */
export const swatch = (pose: number, look: MarkLook): HTMLElement =>
  h('i', { class: `mark pose${pose} ${look}` });

export interface LegendEntry {
  text: string;
  marks?: [pose: number, look: MarkLook][];
  /** It tells of an option, and not of a mark. */
  strong?: boolean;
}

/** What each mark means, and the options that are not the usual ones. */
export function legendEntries(
  words: Words,
  { puzzle, wires }: Layout,
  choices: Choices,
  hasNumbers: boolean,
): LegendEntry[] {
  const { algorithms, order, costs, labels, visited } = choices;
  const { legend, poses } = words.search;
  const { madeOf, pieceCanLie } = PUZZLES[puzzle];
  const colour = (text: string, look: MarkLook): LegendEntry => ({
    text,
    marks: [[pieceCanLie ? UPRIGHT : WALKER, look]],
  });
  const shape = (text: string, ...shapes: number[]): LegendEntry => ({
    text,
    marks: shapes.map((pose) => [pose, 'shape']),
  });
  const canShare =
    madeOf === 'edges' ||
    wires.length > 0 ||
    !visited ||
    algorithms.some(({ requeues }) => requeues);
  const entries = [
    colour(legend.waiting, 'waiting'),
    colour(legend.expanded, 'expanded'),
    algorithms.some(({ limit }) => limit) && colour(legend.cut, 'cut'),
    colour(legend.path, 'path'),
    colour(legend.focus, 'focus'),
    pieceCanLie ? shape(poses.upright, UPRIGHT) : shape(legend.walker, WALKER),
    pieceCanLie && shape(poses.lying, ACROSS, ALONG),
    wires.some(({ targets }) => targets[0]?.verb === 'split') && shape(legend.cube, CUBES),
    hasNumbers && labels && { text: describeLabels(words, choices) },
    hasNumbers && !labels && canShare && { text: legend.nodes },
    !!costs && { text: legend.withCosts({ costs }), strong: true },
    !isUsualOrder(order) && {
      text: legend.withOrder({ order: order.toUpperCase() }),
      strong: true,
    },
    !visited && { text: legend.unvisited, strong: true },
  ];
  return entries.filter((entry) => entry !== false);
}

function describeLabels(
  { search: { legend, names } }: Words,
  { algorithms, costs }: Choices,
): string {
  const weighing = algorithms.filter(weighsCosts);
  if (!costs || !weighing[0]) return legend.moves;
  if (weighing.length === algorithms.length) return legend.costs;
  return legend.mixed({ algorithm: names[weighing[0].id] });
}

/** Says what the marks mean, how to change the level, and brings a changed figure back. */
export class Legend {
  readonly root: HTMLElement;
  readonly #words: Words;
  readonly #entries = h('div');
  readonly #restore: HTMLElement;
  readonly #zoom: HTMLElement;
  #shown = '';

  constructor(words: Words, restore: () => void, zoom: () => void) {
    this.#words = words;
    this.#zoom = button(words.search.legend.zoom, zoom, { icon: ZoomIn, class: 'quiet' });
    this.#restore = button(words.play.restore, restore, { icon: RotateCcw, class: 'shrinks' });
    this.#restore.title = words.play.restore;
    this.root = h('div', { class: 'legend', part: 'legend' }, this.#entries, this.#restore);
  }

  /** `cramped` says that the cells are too small for numbers. */
  show(layout: Layout, choices: Choices, editable: boolean, cramped: boolean): void {
    const { legend } = this.#words.search;
    const offersZoom = cramped && choices.labels;
    const entries = legendEntries(this.#words, layout, choices, !offersZoom);
    const hasEdges = PUZZLES[layout.puzzle].madeOf === 'edges';
    const hint = hasEdges ? legend.editEdge : legend.editTile;
    if (editable) entries.push({ text: hint, strong: true });
    const shown = JSON.stringify([entries, cramped]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const item = ({ text, marks = [], strong }: LegendEntry): HTMLElement =>
      h(
        strong ? 'b' : 'span',
        // It keeps its room, which would otherwise go to the cells and bring it back.
        { class: cramped && text === legend.nodes && 'vacant' },
        ...marks.map((mark) => swatch(...mark)),
        text,
      );
    fill(this.#entries, ...entries.map(item), offersZoom && this.#zoom);
  }

  offerRestore(shown: boolean, enabled: boolean): void {
    this.#restore.hidden = !shown;
    enable(this.#restore, enabled);
  }
}
