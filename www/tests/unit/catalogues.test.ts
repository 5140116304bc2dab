// What the types cannot say about the translations.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import * as english from '../../src/words/languages/en.ts';

const at = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), 'utf8');

/** For each message that has parameters, by its path, the names that it takes. */
function parameters(section, path = '') {
  return Object.entries(section).flatMap(([key, entry]) => {
    if (typeof entry === 'object') return parameters(entry, `${path}${key}.`);
    const names = typeof entry === 'function' && /\(\{(.*?)\}\)/s.exec(String(entry))?.[1];
    return names ? [`${path}${key}: ${names.match(/\w+/g).sort()}`] : [];
  });
}

for (const file of readdirSync(at('src/words/languages')).filter((name) => name !== 'en.ts')) {
  const tag = file.replace('.ts', '');
  const catalogue = () => import(`../../src/words/languages/${file}`);

  test(`${tag} takes every parameter that English does`, async () => {
    const { board, page } = await catalogue();
    const wanted = parameters({ board: english.board, page: english.page });
    expect(wanted).toContain('board.play.wonInMore: extra,moves');
    expect(parameters({ board, page }).sort()).toEqual(wanted.sort());
  });

  test(`${tag} has the titles of our packs and levels, and no others`, async () => {
    const texts = ['packs', 'src/app/levels/examples'].flatMap((folder) =>
      readdirSync(at(folder)).map((name) => read(`${folder}/${name}`)),
    );
    const titles = new Set(texts.join('\n').match(/(?<=^(?:title|pack) ).+/gm));
    expect(new Set(Object.keys((await catalogue()).page.titles))).toEqual(titles);
  });

  // The English figures are checked against the boards, in built/tutorials.test.ts.
  test(`${tag}'s tutorials have the boards, the code and the figures of the English`, () => {
    const BLOCK = /```.*?```/gs;
    const figures = (text) =>
      new Set(
        text
          .replace(BLOCK, '')
          .replace(/POJ 3322|UVa 10384/, '')
          .match(/\d+(,\d{3})*/g),
      );
    const folder = `tutorials/${tag}`;
    for (const name of existsSync(at(folder)) ? readdirSync(at(folder)) : []) {
      const [own, original] = [read(`${folder}/${name}`), read(`tutorials/${name}`)];
      expect(own.match(BLOCK), name).toEqual(original.match(BLOCK));
      expect(figures(own), name).toEqual(figures(original));
    }
  });
}
