import { CUBES } from '../../paint/poses.ts';
import type { Algorithm } from './algorithms.ts';
import { coordinate, fateAt, type Nodes, read, type Trace } from './trace.ts';

/** A search after some steps. Its nodes are those of this round: from `from`, and before `to`. */
export interface Moment {
  trace: Trace;
  step: number;
  layer: number;
  from: number;
  to: number;
}

/** A place on the board, in half cells: a cell's middle is odd in both, and an edge in one. */
export type Spot = [x: number, y: number];

export function momentAt(trace: Trace, { limit }: Algorithm, wanted: number): Moment {
  const step = Math.max(0, Math.min(wanted, trace.steps));
  const layer = limit
    ? trace.layers.findIndex((round) => round.step >= step)
    : trace.layers.findLastIndex((each) => each.step <= step);
  const from = trace.layers[layer]?.root ?? 0;
  return { trace, step, layer, from, to: trace.added[step] as number };
}

type Visitor = (x: number, y: number, pose: number, node: number) => void;

/** Visits the middle of a node's piece, or of each of its cubes. */
export function eachSpot(nodes: Nodes, node: number, visit: Visitor): void {
  const pose = read(nodes, node, 'shape');
  const [top, left] = [coordinate(nodes, node, 0), coordinate(nodes, node, 1)];
  const [bottom, right] = [coordinate(nodes, node, 2), coordinate(nodes, node, 3)];
  if (pose === CUBES) {
    visit(2 * left + 1, 2 * top + 1, pose, node);
    visit(2 * right + 1, 2 * bottom + 1, pose, node);
  } else visit(left + right + 1, top + bottom + 1, pose, node);
}

/** Visits the spots of every node of a moment. */
export function eachReached({ trace, from, to }: Moment, visit: Visitor): void {
  for (let node = from; node < to; node++) eachSpot(trace.nodes, node, visit);
}

/** The nodes at a spot, the nearest to the start first. */
export function nodesAt(moment: Moment, [atX, atY]: Spot): number[] {
  const { nodes } = moment.trace;
  const found: number[] = [];
  eachReached(moment, (x, y, _, node) => x === atX && y === atY && found.push(node));
  return found.sort((a, b) => read(nodes, a, 'g') - read(nodes, b, 'g'));
}

/** What a priority queue is ordered by, and otherwise the depth. */
export const priorityOf = (nodes: Nodes, node: number, by: Algorithm['by']) =>
  (by === 'h' ? 0 : read(nodes, node, 'g')) +
  (by === 'h' || by === 'f' ? read(nodes, node, 'h') : 0);

/** The first nodes of the frontier, in the order in which they would leave it. */
export function nextUp(moment: Moment, { frontier, by }: Algorithm, most = Infinity): number[] {
  const { trace, step, from, to } = moment;
  const tieBreak = (node: number) => (by === 'f' ? read(trace.nodes, node, 'h') : 0);
  const rank = (node: number) =>
    by ? priorityOf(trace.nodes, node, by) * 2 ** 16 + tieBreak(node) : 0;
  const least = (nodes: number[]) => nodes.sort((a, b) => rank(a) - rank(b)).slice(0, most);
  let first: number[] = [];
  let beaten = Infinity;
  for (let count = from; count < to; count++) {
    const node = frontier === 'stack' ? to - 1 - count + from : count;
    if (fateAt(trace.nodes, node, step) !== 'waiting' || rank(node) >= beaten) continue;
    // A long frontier is never sorted whole for the sake of its head.
    if (first.push(node) < 2 * most) continue;
    first = least(first);
    beaten = rank(first.at(-1) as number);
  }
  return least(first);
}
