import { ZoomIn } from 'lucide';
import type { Layout } from '#core';
import { ACROSS, ALONG, CUBES, UPRIGHT, WALKER } from '../../paint/poses.ts';
import { canSplit } from '../../paint/position.ts';
import { PUZZLES } from '../../puzzles/registry.ts';
import { button, fill, h, type Widget } from '../../ui/dom.ts';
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
  layout: Layout,
  choices: Choices,
  hasNumbers: boolean,
): LegendEntry[] {
  const { algorithms, order, costs, labels, visited } = choices;
  const { legend, poses } = words.search;
  const { madeOf, pieceCanLie } = PUZZLES[layout.puzzle];
  const colour = (text: string, look: MarkLook): LegendEntry => ({
    text,
    marks: [[pieceCanLie ? UPRIGHT : WALKER, look]],
  });
  const shape = (text: string, ...shapes: number[]): LegendEntry => ({
    text,
    marks: shapes.map((pose) => [pose, 'shape']),
  });
  const option = (text: string): LegendEntry => ({ text, strong: true });
  const canShare =
    madeOf === 'edges' ||
    layout.wires.length > 0 ||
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
    canSplit(layout) && shape(legend.cube, CUBES),
    hasNumbers && labels && { text: describeLabels(words, choices) },
    hasNumbers && !labels && canShare && { text: legend.nodes },
    !!costs && option(legend.withCosts({ costs })),
    !isUsualOrder(order) && option(legend.withOrder({ order: order.toUpperCase() })),
    !visited && option(legend.unvisited),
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

/** Says what the marks mean, and how to change the level. `cramped` cells have no room for numbers. */
export function legend(
  words: Words,
  zoomIn: () => void,
): Widget<{ layout: Layout; choices: Choices; editable: boolean; cramped: boolean }> {
  const own = words.search.legend;
  const root = h('div');
  const zoom = button(own.zoom, zoomIn, { icon: ZoomIn, class: 'quiet' });
  let shown = '';
  return {
    root,
    show({ layout, choices, editable, cramped }) {
      const offersZoom = cramped && choices.labels;
      const entries = legendEntries(words, layout, choices, !offersZoom);
      const hasEdges = PUZZLES[layout.puzzle].madeOf === 'edges';
      if (editable) entries.push({ text: hasEdges ? own.editEdge : own.editTile, strong: true });
      const before = shown;
      shown = JSON.stringify([entries, cramped]);
      if (shown === before) return;
      const item = ({ text, marks = [], strong }: LegendEntry): HTMLElement =>
        h(
          strong ? 'b' : 'span',
          // It keeps its room, which would otherwise go to the cells and bring it back.
          { class: cramped && text === own.nodes && 'vacant' },
          ...marks.map((mark) => swatch(...mark)),
          text,
        );
      fill(root, ...entries.map(item), offersZoom && zoom);
    },
  };
}
