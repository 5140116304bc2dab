export { link, solve, solveAll } from './engine/api.ts';
export { LevelError } from './engine/level-error.ts';
export type { Input, LinkOptions, Progress, Result, SolveOptions } from './engine/types.ts';
