// The parts of the page that need the wasm but no browser. Only the bundler can load them.

export { wasmEngine } from '../../src/app/effects/wasm-engine.ts';
export { check, inputOf } from '../../src/app/features/check/check.ts';
export { ResultCard, score } from '../../src/app/features/check/verdict.tsx';
export { Session } from '../../src/app/features/edit/session.ts';
export { ToolController } from '../../src/app/features/edit/tool-controller.ts';
export { generateLevels } from '../../src/app/jobs/generating.ts';
export { joinFiles } from '../../src/app/jobs/join-files.ts';
export { newLevel, newLevelOfTheDay } from '../../src/app/jobs/new-levels.ts';
export { resultWords } from '../../src/app/state/answers.ts';
export { PACKS } from '../../src/app/state/our-packs.ts';
export { chosenLevel, followedMoves, hasNextLevel } from '../../src/app/state/selectors.ts';
export { run } from '../../src/engine/run.ts';
export { loadCore } from '../../src/engine/wasm.ts';
export { link, parse, solve } from '../../src/index.ts';
export { momentAt, nextUp } from '../../src/player/search/moment.ts';
export { choices } from '../../src/player/search/read-choices.ts';
export { searchState } from '../../src/player/search/state.ts';
export { Timeline } from '../../src/player/search/timeline.ts';
export { traceAll } from '../../src/player/search/trace-all.ts';
export { countsAt, describeEnd, describeLayer } from '../../src/player/search/words.ts';
export { setLanguage, words } from '../../src/words/page.ts';
export { Browser } from '../unit/browser.ts';
