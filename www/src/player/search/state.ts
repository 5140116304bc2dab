// A search at one moment, as a board's `state` gives it.

import type { Position } from '../../engine/types.ts';
import { memo } from '../../paint/memo.ts';
import type { BoardState, SearchNode } from '../figure/types.ts';
import type { Algorithm } from './algorithms.ts';
import { type Moment, nextUp } from './moment.ts';
import { ancestry, fateAt, lastMove, movesAlong, type Nodes, read } from './trace.ts';

/** By node, those that have been asked for. */
const positionsOf = memo((_: Nodes) => new Map<number, Position>());

export function searchState(moment: Moment, algorithm: Algorithm, start: Position): BoardState {
  const { trace, step, to } = moment;
  const { nodes, steps } = trace;
  const describe = (node: number): SearchNode => ({
    position: positionOf(nodes, node, start),
    move: read(nodes, node, 'g') ? lastMove(nodes, node) : '',
    g: read(nodes, node, 'g'),
    h: read(nodes, node, 'h'),
  });
  const taken = trace.taken[step] as number;
  const position = positionOf(nodes, taken, start);
  const outcome = step ? (fateAt(nodes, taken) as BoardState['outcome']) : null;
  const added: SearchNode[] = [];
  // A new round's root joins in the step that takes it, and is nobody's successor.
  for (let node = Math.max(trace.added[step - 1] ?? to, taken + 1); node < to; node++)
    added.push(describe(node));
  const successors = outcome === 'expanded' ? position.successors() : [];
  return {
    step,
    steps,
    position,
    moves: movesAlong(nodes, ancestry(nodes, taken)),
    outcome,
    frontier: nextUp(moment, algorithm).map(describe),
    added,
    rejected: successors.filter(({ move }) => !added.some((node) => node.move === move)),
  };
}

/** Plays on from the nearest ancestor whose position is known. */
function positionOf(nodes: Nodes, node: number, start: Position): Position {
  const known = positionsOf(nodes);
  const line: number[] = [];
  let at = node;
  for (; !known.has(at) && read(nodes, at, 'g'); at = read(nodes, at, 'parent')) line.push(at);
  let position = known.get(at) ?? start;
  for (const next of line.reverse()) {
    position = position.play(lastMove(nodes, next)) as Position;
    known.set(next, position);
  }
  return position;
}
