// Times one plain search over the package's rules and over rules written by hand, on the level in
// a file. It prints the ratio of their best times.

import { readFileSync } from 'node:fs';
import * as ours from '../../www/package/index.js';
import * as byHand from './baselines/bloxorz_rules.mjs';

/** Each side gets its own copy, so that neither slows the other's calls. */
const SEARCH = `
  const seen = new Set([start.key]);
  for (let layer = [start], length = 0; layer.length > 0; length++) {
    const next = [];
    for (const from of layer) {
      if (from.won) return length + ' moves and ' + seen.size + ' states';
      for (const { position } of from.successors()) {
        if (seen.has(position.key)) continue;
        seen.add(position.key);
        next.push(position);
      }
    }
    layer = next;
  }
  return 'no solution and ' + seen.size + ' states';`;

const text = readFileSync(process.argv[2], 'utf8');
const sides = [ours, byHand].map(({ parse }, index) => ({
  parse,
  search: new Function('start', `${SEARCH} // ${index}`),
  best: Infinity,
}));
for (let round = 0; round < 5; round++) {
  for (const side of sides) {
    const began = performance.now();
    side.answer = side.search((await side.parse(text)).start);
    side.best = Math.min(side.best, performance.now() - began);
  }
}
const [a, b] = sides.map(({ answer }) => answer);
if (a !== b) throw new Error(`The package gives ${a}, and the rules by hand ${b}`);
console.log(String(sides[0].best / sides[1].best));
