// Exports with random damage. Each is refused and changes nothing, or gives only sound records.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { BadFile, exportWork, importWork } from '../../src/app/storage/backup.ts';
import { Browser } from './browser.ts';
import { SEEDS, seeded } from './seeds.ts';

const SAMPLES = ['export-1.json', 'export-1-full.json', 'export-2.json'].map((name) =>
  readFileSync(new URL(`../library-samples/${name}`, import.meta.url), 'utf8'),
);
const KEYS = ['__proto__', 'constructor', '', 'a/b', 'file', 'size', 'text', 'legend', 'drawn'];
const VALUES = [null, true, -1, 0, 1.5, 1e300, '', 'R', '\ud800', [], [null], [[]], {}, 'edit'];

function damaged(random) {
  const pick = (list) => list[random(list.length)];
  const file = JSON.parse(pick(SAMPLES));
  const objects = (value) =>
    value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(objects)] : [];
  for (let count = random(3); count >= 0; count--) {
    const object = pick(objects(file));
    const key = pick([...Object.keys(object), pick(KEYS)]);
    const value = structuredClone(random(4) ? pick(VALUES) : pick(objects(file)));
    if (random(5) === 0) delete object[key];
    else Object.defineProperty(object, key, { value, enumerable: true, configurable: true });
  }
  const text = JSON.stringify(file);
  const at = random(text.length);
  return random(4)
    ? text
    : text.slice(0, at) + pick([...'"{}[]:,0\\']) + text.slice(at + random(9));
}

async function settled(tab, promise) {
  const outcome = promise.catch((error) => error);
  await tab.settle();
  return outcome;
}

test('a damaged export is refused whole, or adds only what can be read and exported', async () => {
  test.setTimeout(0);
  const endings = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const browser = new Browser();
    const tab = await browser.open();
    const before = { ...browser.storage };
    const text = damaged(seeded(seed));
    const outcome = await settled(tab, importWork(tab.saved, text));
    endings.add(outcome instanceof Error);
    if (outcome instanceof Error) {
      assert.ok(outcome instanceof BadFile, text);
      assert.deepEqual({ ...browser.storage }, before, text);
      continue;
    }
    tab.saved.records.inspect();
    assert.deepEqual(tab.troubles, [], text);
    const again = await settled(tab, exportWork(tab.saved));
    assert.equal((await settled(tab, importWork(tab.saved, again))).added, 0, text);
  }
  assert.equal(endings.size, 2);
});
