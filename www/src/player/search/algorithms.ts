/** How one algorithm is shown. */
export interface Algorithm {
  /** As in the core and the `algorithm` attribute. */
  id: string;
  name: string;
  frontier: 'Queue' | 'Stack';
  /** What a priority queue is ordered by. */
  by?: 'h' | 'f';
  /** What rises from round to round, if it works in rounds. */
  limit?: 'g' | 'f';
  optimal?: boolean;
}

export const ALGORITHMS: Algorithm[] = [
  { id: 'bfs', name: 'Breadth-first', frontier: 'Queue', optimal: true },
  { id: 'dfs', name: 'Depth-first', frontier: 'Stack' },
  { id: 'iddfs', name: 'Iterative deepening', frontier: 'Stack', limit: 'g', optimal: true },
  { id: 'greedy', name: 'Greedy', frontier: 'Queue', by: 'h' },
  { id: 'astar', name: 'A*', frontier: 'Queue', by: 'f', optimal: true },
  { id: 'idastar', name: 'IDA*', frontier: 'Stack', limit: 'f', optimal: true },
];
