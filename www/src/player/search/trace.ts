import type { Answer } from '#core';

/** A node's numbers, as the bindings lay them out. `LEFT_AT` is the step that took it, or 0. */
const PARENT = 0;
export const G = 1;
export const H = 2;
const LEFT_AT = 3;
const FATE = 4;
/** The pose in three bits, then the last move's direction in two, then whether it needs a swap. */
export const KIND = 5;
/** Cells, as `row << 16 | column` from 1. */
export const FIRST = 6;
export const SECOND = 7;
const FIELDS = 8;

export const WAITING = 0;
const EXPANDED = 1;
export const SKIPPED = 2;
export const CUT_OFF = 3;

/** After the whole block's: upright, lying across, lying along. */
export const CUBES = 3;
export const WALKER = 4;

export interface Summary {
  answer: Answer;
  /** Expanded, generated, and the largest frontier. */
  counts: Uint32Array;
}

/** A layer of the tree, or a round of a deepening search. */
export interface Layer {
  /** The step at which it is shown: just before a layer's first node, or at a round's end. */
  step: number;
  nodes: number;
  /** A round's first node, and the greatest f that it expanded. */
  root: number;
  bound: number;
}

/** The whole history of a search. A step takes one node from the frontier. */
export interface Trace extends Summary {
  /** In the order in which they joined the frontier. */
  nodes: Uint32Array;
  steps: number;
  /** By step, from 0: the node that it took, and how many had been added and expanded by its end. */
  taken: Uint32Array;
  added: Uint32Array;
  expanded: Uint32Array;
  layers: Layer[];
}

export const read = (nodes: Uint32Array, node: number, field: number) =>
  nodes[node * FIELDS + field] as number;

export const fateAt = (nodes: Uint32Array, node: number, step: number) =>
  read(nodes, node, LEFT_AT) > step ? WAITING : read(nodes, node, FATE);

/** The nodes from the root to this one. */
export function ancestry(nodes: Uint32Array, node: number): number[] {
  const line = [node];
  for (let at = node; read(nodes, at, G); ) {
    at = read(nodes, at, PARENT);
    line.push(at);
  }
  return line.reverse();
}

/** Indexes the nodes by step and by layer. */
export function index(summary: Summary, nodes: Uint32Array, inRounds: boolean): Trace {
  const total = nodes.length / FIELDS;
  const column = () => new Uint32Array(total + 1);
  const [taken, added, expanded] = [column(), column(), column()];
  const layers: Layer[] = [];
  let [steps, round] = [0, -1];
  for (let node = 0; node < total; node++) {
    const [g, left] = [read(nodes, node, G), read(nodes, node, LEFT_AT)];
    if (!g) round++;
    const place = inRounds ? round : g;
    layers[place] ??= { step: -1, nodes: 0, root: inRounds ? node : 0, bound: 0 };
    const layer = layers[place];
    layer.nodes++;
    if (!left) continue;
    taken[left] = node;
    steps++;
    if (inRounds) layer.step = Math.max(layer.step, left);
    else if (layer.step < 0 || left <= layer.step) layer.step = left - 1;
    if (read(nodes, node, FATE) === EXPANDED)
      layer.bound = Math.max(layer.bound, g + read(nodes, node, H));
  }
  added[0] = 1;
  for (let step = 1, next = 1, count = 0; step <= steps; step++) {
    const node = taken[step] as number;
    next = Math.max(next, node + 1);
    while (next < total && read(nodes, next, PARENT) === node) next++;
    added[step] = next;
    if (read(nodes, node, FATE) === EXPANDED) count++;
    expanded[step] = count;
  }
  const reached = layers.filter(({ step }) => step >= 0);
  return { ...summary, nodes, steps, taken, added, expanded, layers: reached };
}
