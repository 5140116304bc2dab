// The page's own code on its real wasm, in Node and in the pretend browser of the unit tests.

import { compileFunction } from 'node:vm';
import { bundleScript } from '../../build/bundle.mjs';

const script = await bundleScript({
  entry: 'tests/built/page-exports.ts',
  core: 'studio',
  worker: 'src/app/worker.ts',
  format: 'cjs',
});
const loaded = { exports: {} };
// A widget asks for the theme as it loads, though nothing here draws.
compileFunction(script, ['module', 'matchMedia'])(loaded, () => undefined);

export const app = loaded.exports;
await app.loadCore();

export class Browser extends app.Browser {
  engine = app.wasmEngine;
  home = 'X..O\ntitle Home\n';
}

/** A first visit, after these actions. */
export const start = async (...actions) => (await new Browser().open()).do(...actions);

/** The chosen level's result, as the summary has it. */
export const result = (tab) => app.resultWords(tab.state)[0];

/** The fewest moves of each level, where it has any. */
export const lengths = ({ state: { reading } }) =>
  Array.from(reading.levels, (_, index) => reading.outcomes[index]?.answer.length);

/** The searches that a board's attributes ask for, each with its algorithm and its whole trace. */
export async function searches(level, options) {
  const choices = app.choices(options);
  const traces = await app.traceAll(level, choices, new AbortController().signal);
  return traces.map((trace, index) => ({ trace, algorithm: choices.algorithms[index] }));
}
