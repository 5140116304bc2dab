import { type AlgorithmName, weighsCosts as nameWeighsCosts } from '#core';

/** How one algorithm is shown. */
export interface Algorithm {
  id: AlgorithmName;
  frontier: 'queue' | 'stack';
  /** What a priority queue is ordered by. */
  by?: 'g' | 'h' | 'f';
  /** What rises from round to round, if it works in rounds. */
  limit?: 'g' | 'f';
  /** Whether a state can join the frontier twice, even with the visited set. */
  requeues?: boolean;
}

export const ALGORITHMS: Algorithm[] = [
  { id: 'bfs', frontier: 'queue' },
  { id: 'dfs', frontier: 'stack', requeues: true },
  { id: 'iddfs', frontier: 'stack', limit: 'g', requeues: true },
  { id: 'ucs', frontier: 'queue', by: 'g', requeues: true },
  { id: 'greedy', frontier: 'queue', by: 'h' },
  { id: 'astar', frontier: 'queue', by: 'f', requeues: true },
  { id: 'idastar', frontier: 'stack', limit: 'f', requeues: true },
];

/** Whether its g is a path's cost, and not the number of moves. */
export const weighsCosts = ({ id }: Algorithm): boolean => nameWeighsCosts(id);
