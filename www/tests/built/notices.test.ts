import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('the notices cover what is bundled, and none of the tools', () => {
  const sections = read('dist/NOTICES.txt').split(/^={40}\n/m);
  const noticeOf = (name) => sections.find((text) => new RegExp(`^${name} v\\d`, 'm').test(text));
  for (const name of ['gifenc', 'lucide', 'preact', 'uqr', 'talc', 'wasm-bindgen']) {
    expect(noticeOf(name), name).toMatch(/Copyright.*\d{4}.*Permission/s);
  }
  expect(['esbuild', 'marked', 'proptest'].filter(noticeOf)).toEqual([]);
  expect(sections.at(-1)).toMatch(/The Rust Project Developers.*hashbrown-\d.*UNICODE LICENSE/s);
});

test('the page and the package hold the notices, and the small scripts point to them', () => {
  const notices = read('dist/NOTICES.txt');
  expect(read('package/NOTICES.txt')).toBe(notices);
  expect(read('dist/app.js').includes(JSON.stringify(notices.trimStart()))).toBe(true);
  for (const script of ['dist/tumblewall.js', 'package/engine.js']) {
    expect(read(script).split('\n', 1)[0]).toMatch(/^\/\*! .*NOTICES\.txt/);
    expect(read(script).includes('Permission is hereby granted')).toBe(false);
  }
});
