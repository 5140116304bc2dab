export { link, parse, solve, solveAll } from './engine/api.ts';
export { LevelError } from './engine/level-error.ts';
export type * from './engine/types.ts';
