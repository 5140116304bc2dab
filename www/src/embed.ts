// The entry of tumblewall.js, the one classic script that a writer adds to a page.

// First, so that it does not part the code, which then gzips a kilobyte smaller.
import '#core-wasm';
import './board.ts';
import * as api from './index.ts';

const scope = globalThis as { Tumblewall?: object };
// Own, because an element with the id "Tumblewall" also answers to that name.
if (!Object.hasOwn(scope, 'Tumblewall')) scope.Tumblewall = { ...api };
