// The manual as a user of the npm package has it.

import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from '@playwright/test';
import { marked } from 'marked';
import { ROOT } from '../sites/host.ts';

const read = (path) => readFileSync(`${ROOT}/${path}`, 'utf8');

test('a writer’s pages link only to what the package holds', () => {
  const [{ files }] = Object.values(
    JSON.parse(execSync('npm pack --dry-run --json --ignore-scripts', { cwd: ROOT })),
  );
  const pages = ['embedding', 'javascript', 'search'].map((name) => read(`docs/${name}.md`));
  const links = pages.join().match(/(?<=\]\()[\w./-]+\.(md|ts|rs|mjs)\b/g);
  const packed = files.map(({ path }) => path);
  expect(links.filter((link) => !packed.includes(posix.join('docs', link)))).toEqual([]);
});

test('every field and value of the rules and of a figure is in the manual', () => {
  const rules = read('www/package/engine/types.d.ts').match(/interface Cell.*interface Progress/s);
  const types = `${rules}${read('www/package/player/figure/types.d.ts')}`;
  const names = types.replace(/\/\*.*?\*\//gs, '').match(/\w+(?=\??[:(])|(?<=')\w+(?=')/g);
  const pages = read('docs/embedding.md') + read('docs/javascript.md');
  const code = `${marked.parse(pages).match(/<code.*?<\/code>/gs)}`.match(/\w+/g);
  expect(names.length).toBeGreaterThan(50);
  expect(names.filter((name) => !code.includes(name))).toEqual([]);
});
