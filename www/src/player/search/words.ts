import { LevelError } from '../../engine/level-error.ts';
import { CUBES } from '../../paint/poses.ts';
import type { Words } from '../../words/words.ts';
import { ALGORITHMS, type Algorithm, weighsCosts } from './algorithms.ts';
import type { Choices } from './choices.ts';
import { BUDGET } from './job.ts';
import type { Moment } from './moment.ts';
import { coordinate, fateAt, type Nodes, read, type Summary } from './trace.ts';

const POSES = ['upright', 'lying', 'lying', 'cubes', 'cell'] as const;

/** `row,column`. Of a lying block, its top or left cell. */
export function place(nodes: Nodes, node: number): string {
  const [a, b, c, d] = ([0, 1, 2, 3] as const).map((part) => coordinate(nodes, node, part) + 1);
  return read(nodes, node, 'shape') === CUBES ? `${a},${b} + ${c},${d}` : `${a},${b}`;
}

/** It names the estimate only for a search that has one. */
export function describeNode(
  { search }: Words,
  { trace: { nodes }, step }: Moment,
  { by, limit }: Algorithm,
  node: number,
): string {
  const [g, h] = [read(nodes, node, 'g'), read(nodes, node, 'h')];
  const figures = { g: `g ${g}`, h: `g ${g} · h ${h}`, f: `g ${g} + h ${h} = f ${g + h}` };
  return search.node({
    pose: search.poses[POSES[read(nodes, node, 'shape')] ?? 'cell'],
    place: place(nodes, node),
    fate: search.fates[fateAt(nodes, node, step)],
    figures: figures[by ?? limit ?? 'g'],
  });
}

/** Each count by the end of a step, with its name. */
export function countsAt(
  { search: { number, counts } }: Words,
  { trace, step, to }: Moment,
): [amount: string, name: string][] {
  return [
    [number({ amount: trace.expanded[step] ?? 0 }), counts.expanded],
    [number({ amount: trace.generated[step] ?? 0 }), counts.generated],
    [number({ amount: to - step }), counts.waiting],
  ];
}

/** Of the layer at which a search stands, it also tells how far from the start that is. */
export function describeLayer(
  { search }: Words,
  { trace, layer }: Moment,
  algorithm: Algorithm,
  { visited, costs }: Choices,
  stands = false,
): string {
  const { nodes = 0, bound = 0, g = 0 } = trace.layers[layer] ?? {};
  const size = search[visited ? 'states' : 'paths']({ nodes });
  const { limit: key } = algorithm;
  if (key) return search.round({ layer, key, bound: key === 'g' ? layer : bound, size });
  if (!stands) return search.layer({ layer, size });
  return search[costs && weighsCosts(algorithm) ? 'layerAtCost' : 'layerAtMoves']({
    layer,
    size,
    g,
  });
}

export function describeEnd(
  { search, sentence }: Words,
  { answer, counts, cost = 0, optimal }: Summary,
  { costs }: Choices,
): string {
  if (answer.status === 'impossible') return search.exhausted;
  if (answer.status === 'solved') {
    const moves = answer.length;
    if (costs) return search[optimal ? 'cheapest' : 'maybeDearer']({ moves, cost });
    return search[optimal ? 'shortest' : 'maybeLonger']({ moves });
  }
  return counts.expanded === BUDGET ? search.stopped({ states: BUDGET }) : sentence(answer.reason);
}

export function describeFault(
  { search: { faults } }: Words,
  { fault }: Choices,
): string | undefined {
  if (fault === 'algorithm') return faults.algorithm({ ids: ALGORITHMS.map(({ id }) => id) });
  return fault && faults[fault];
}

export function describeFailure({ sentence, sentences }: Words, error: Error): string {
  const help = error instanceof LevelError && error.fault.help;
  return sentences({ each: [sentence(error), help ? sentence(help) : ''] });
}
