import type { Answer } from '#core';
import { h } from '../../ui/dom.ts';
import { count, grouped, sentence } from '../../ui/words.ts';
import type { Algorithm } from './algorithms.ts';
import { BUDGET } from './job.ts';
import type { Moment } from './moment.ts';
import { CUBES, FIRST, fateAt, G, H, KIND, read, SECOND, type Summary } from './trace.ts';

const POSES = ['Upright', 'Lying', 'Lying', 'Cubes', 'Cell'];
const FATES = ['waiting', 'expanded', 'skipped', 'cut off', 'the goal'];

/** A mark as it is on the board, for a legend or a strip. */
export const swatch = (pose: number, state = '') => h('i', { class: `mark pose${pose} ${state}` });

/** `row,column`. Of a lying block, its top or left cell. */
export function place(nodes: Uint32Array, node: number): string {
  const cell = (field: number) => {
    const packed = read(nodes, node, field);
    return `${packed >> 16},${packed & 0xffff}`;
  };
  return cell(FIRST) + ((read(nodes, node, KIND) & 7) === CUBES ? ` + ${cell(SECOND)}` : '');
}

export function describeNode({ trace: { nodes }, step }: Moment, node: number): string {
  const [g, rest] = [read(nodes, node, G), read(nodes, node, H)];
  const where = `${POSES[read(nodes, node, KIND) & 7]} ${place(nodes, node)}`;
  return `${where}: ${FATES[fateAt(nodes, node, step)]} · g ${g} + h ${rest} = f ${g + rest}`;
}

export function describeLayer(
  { trace, layer }: Moment,
  { limit }: Algorithm,
  visited: boolean,
): string {
  const { nodes = 0, bound } = trace.layers[layer] ?? {};
  const states = `${grouped(nodes)} ${visited ? 'state' : 'path'}${nodes === 1 ? '' : 's'}`;
  if (!limit) return `Layer ${layer}: ${states}`;
  return `Round ${layer}, ${limit} ≤ ${limit === 'g' ? layer : bound}: ${states}`;
}

export function describeEnd({ answer, counts }: Summary, { optimal }: Algorithm): string {
  if (answer.status === 'impossible') return 'No solution: nothing is left to try.';
  if (answer.status === 'solved')
    return `Found ${count(answer.length, 'move')}, ${optimal ? 'the shortest' : 'which may not be the shortest'}.`;
  if (counts[0] === BUDGET) return `Stopped at its budget of ${grouped(BUDGET)} states.`;
  return sentence(answer.reason);
}

export const lengthOf = (answer: Answer) =>
  answer.status === 'solved' ? answer.length : undefined;
