// A test and not a step of the build, so that another version of Rust never keeps a user from building.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';

test('tumblewall.js is at most 295 KB gzipped (after a full build)', () => {
  const script = readFileSync(new URL('../../dist/tumblewall.js', import.meta.url));
  // At the default level, since that is what a server is likely to use.
  const { length } = gzipSync(script);
  console.log(`tumblewall.js: ${length} bytes gzipped`);
  expect(length).toBeLessThanOrEqual(295_000);
});

test('the lean wasm has just the messages that are declared lean (after a full build)', () => {
  const read = (path) => readFileSync(new URL(`../../generated/${path}`, import.meta.url), 'utf8');
  const [types, wasm] = [read('studio/core.d.ts'), read('lean/core_bg.wasm')];
  const declared = (group) =>
    types
      .match(new RegExp(`^export interface ${group}Messages \\{.*?^\\}`, 'gms'))
      .flatMap((block) => [...block.matchAll(/\/\*\* (.*) \*\/\s*(\w+): \{(.*)\}/g)])
      .map(([, english, kind, values]) => ({
        kind,
        isHeld: wasm.includes(
          `${[kind, ...(values.match(/\w+(?=:)/g) ?? [])].join(' ')}\n${english}`,
        ),
      }));
  // The one would have no translation in an embed, and the other's would be dead weight.
  expect(declared('Studio').filter(({ isHeld }) => isHeld)).toEqual([]);
  expect(declared('Lean').filter(({ isHeld }) => !isHeld)).toEqual([]);
});
