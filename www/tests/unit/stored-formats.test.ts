// The frozen samples of each release, and exports.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { contentKey } from '../../src/app/levels/level-text.ts';
import { exportWork, importWork } from '../../src/app/storage/backup.ts';
import { listDays, streakOf } from '../../src/app/storage/days.ts';
import { changeDocument } from '../../src/app/storage/documents.ts';
import { lastMoves } from '../../src/app/storage/games.ts';
import { Browser, openFile, paste, type } from './browser.ts';

const sample = (name) =>
  readFileSync(new URL(`../library-samples/${name}.json`, import.meta.url), 'utf8');
const TWO = '1 4\nX..O\n1 7\nX.....O\n';
const FULL = [TWO, TWO, '1 4\nO..X\n', '1 7\nX.....O\n'].sort();
const oldKeys = ({ storage }) =>
  Object.keys(storage).filter((key) => key.startsWith('tumblewall/1/'));

function browserWith(name) {
  const stored = JSON.parse(sample(name));
  const browser = new Browser(stored.records ?? stored);
  browser.files = new Map(Object.entries(stored.files ?? {}));
  return browser;
}

/** Lets the files that it waits for come. */
async function settled(tab, promise) {
  await tab.settle();
  return promise;
}

const exported = (tab) => settled(tab, exportWork(tab.saved));
const imported = async (tab, text) => (await settled(tab, importWork(tab.saved, text))).added;

test.describe('version 1', () => {
  test('the first release’s storage opens whole', async () => {
    const browser = browserWith('storage-1');
    const { text, saved } = await browser.open();
    expect([text, lastMoves(saved, '80d5c5746723a3e9')]).toEqual(['X...\n.?', 'E']);
    expect(browser.documents()).toEqual(['1 4\nX..O\ntitle Plank\n', 'X...\n.?']);
    expect([browser.records('best'), oldKeys(browser)]).toEqual([
      [{ length: 4, perfect: true }],
      [],
    ]);
  });

  test('the first release’s last game opens', async () => {
    const { state } = await new Browser({
      'tumblewall/1/last/open': '{"text":"a\\nbb\\n","index":1}',
      [`tumblewall/1/game/${contentKey('bb\n')}`]: '{"moves":"R","helped":true}',
    }).open();
    expect(state).toMatchObject({ mode: 'play', attempt: { moves: 'R', helped: true } });
  });

  test('storage with every optional field opens whole', async () => {
    const browser = browserWith('storage-1-full');
    const tab = await browser.open();
    expect(tab.state).toMatchObject({ mode: 'play', document: { name: 'class.txt', index: 1 } });
    expect([browser.documents(), tab.troubles]).toEqual([FULL, []]);
    const { document } = (await browserWith('storage-1-legend').open()).state;
    expect(document).toMatchObject({
      legend: /5=fragile/,
      drawn: [{ after: '2 4\nX..O\n#EE#\n' }],
    });
  });

  test('a migration that is cut short at any write loses and doubles nothing', async () => {
    for (let allowed = 0; allowed < 16; allowed++) {
      const [browser, copies] = [browserWith('storage-1-full'), []];
      browser.beforeWrite = () => copies.push({ ...browser.storage });
      await browser.open();
      const later = Object.assign(new Browser(copies[allowed]), { files: browser.files });
      expect((await later.open()).state.document.name).toBe('class.txt');
      expect([later.documents(), oldKeys(later)]).toEqual([FULL, []]);
    }
  });

  test('a full store keeps the old records and shows them, until there is room', async () => {
    const browser = browserWith('storage-1');
    const before = { ...browser.storage };
    browser.beforeWrite = (_, value) => {
      if (value) throw new DOMException('full', 'QuotaExceededError');
    };
    const tab = await browser.open();
    expect([tab.text, tab.troubles[0], { ...browser.storage }]).toEqual([
      'X...\n.?',
      'full',
      before,
    ]);
    expect(await exported(tab)).toContain('title Plank');
    browser.beforeWrite = () => undefined;
    await browser.open();
    expect([browser.documents().length, oldKeys(browser)]).toEqual([2, []]);
  });

  test('what a tab of the last release writes afterwards is kept too', async () => {
    const browser = browserWith('storage-1');
    await browser.open();
    browser.storage['tumblewall/1/draft/5c1e07a2b93d4f60'] =
      '{"text":"later","mode":"edit","time":5}';
    await browser.open();
    expect(browser.documents()).toEqual(expect.arrayContaining(['X...\n.?', 'later']));
  });

  test('its daily wins make a streak, from storage or an export', async () => {
    const file = { format: 'tumblewall-saved-work', version: 1, game: {}, best: {} };
    const titles = [
      'Bloxorz of 29 Sept 2026',
      '迷宫（2026年9月30日）',
      'Maze of 1 Oct 2026',
      'Mine',
    ];
    const storage = {};
    for (const [at, title] of [...titles, 'Maze of 2 Oct 2026'].entries()) {
      const level = `${at}\ntitle ${title}\n`;
      const [key, helped] = [contentKey(level), !titles.includes(title)];
      file.game[`${key}-1`] = { moves: 'RR', helped, won: true, level };
      if (!helped) file.best[key] = { length: 2, perfect: at === 0 };
    }
    for (const kind of ['game', 'best'])
      for (const [id, record] of Object.entries(file[kind]))
        storage[`tumblewall/1/${kind}/${id}`] = JSON.stringify(record);
    const elsewhere = await new Browser().open();
    await imported(elsewhere, JSON.stringify(file));
    for (const { saved } of [await new Browser(storage).open(), elsewhere]) {
      const days = listDays(saved);
      expect(streakOf(days, '2026-10-02')).toBe(3);
      expect(days.map(({ puzzle, result }) => [puzzle, result.shortest])).toEqual([
        ['walls', undefined],
        ['walls', undefined],
        ['bloxorz', 2],
      ]);
    }
  });

  test('a file is one document, with the legend that was chosen and not the guess', async () => {
    const old = (text, legend) =>
      JSON.stringify({ text, legend, name: 'a.txt', mode: 'watch', time: 1 });
    const browser = new Browser({
      'tumblewall/1/opened/a': old('15\n', '5=guessed'),
      'tumblewall/1/draft/b': old('15\n', '5=chosen'),
      'tumblewall/1/opened/c': old('51\n', '5=guessed'),
      'tumblewall/1/opened/d': old('51\n'),
    });
    await browser.open();
    expect(browser.documents()).toEqual(['15\n', '51\n']);
    const legends = browser.records('document').map(({ now, deleted }) => [now.legend, !deleted]);
    expect(legends.filter(([legend]) => legend)).toEqual([['5=chosen', true]]);
  });

  test('its exports are imported, once', async () => {
    for (const [name, items] of [
      ['export-1', 4],
      ['export-1-full', 5],
    ]) {
      const tab = await new Browser().open();
      expect([await imported(tab, sample(name)), await imported(tab, sample(name))]).toEqual([
        items,
        0,
      ]);
    }
  });
});

test.describe('version 2', () => {
  test('its storage opens, and is exported as its frozen file', async () => {
    const tab = await browserWith('storage-2').open();
    expect([tab.text, tab.troubles]).toEqual(['1 1 1 9\n0 5 5 0\n', []]);
    expect(JSON.parse(await exported(tab))).toEqual(JSON.parse(sample('export-2')));
  });

  test('a large text that was looked at opens, beside a resized drawing', async () => {
    const { state, text, saved } = await browserWith('storage-2-resized').open();
    expect([text, state.mode, state.document.index]).toEqual(['1 4\nX..O\n', 'play', 1]);
    const [[, { now }]] = saved.records.all('document');
    expect(now.drawn[0].transforms).toEqual([{ grow: 'up' }, 'mirror']);
  });

  test('an export holds packs, legends, the bin and a file’s very bytes', async () => {
    const tab = await new Browser().open();
    await imported(tab, sample('export-2'));
    expect(JSON.parse(await exported(tab))).toEqual(JSON.parse(sample('export-2')));
    const bytes = Uint8Array.of(0xb5, 0xda, 0, 0xff);
    const elsewhere = new Browser();
    await imported(await elsewhere.open(), await exported(await tab.do(openFile(bytes))));
    expect([...elsewhere.files.values()]).toEqual([bytes]);
  });

  test('an import takes a document out of the bin', async () => {
    const browser = new Browser();
    const tab = await (await browser.open()).do(paste('a\n'));
    const file = await exported(tab);
    changeDocument(tab.saved, tab.state.document.id, { deleted: Date.now() });
    expect([await imported(tab, file), browser.documents()]).toEqual([1, ['a\n']]);
  });

  test('an import keeps both sides of a conflict, and a rename beats no edit', async () => {
    const [home, school] = [new Browser(), new Browser()];
    const [here, there] = [await (await home.open()).do(paste('a\n')), await school.open()];
    await imported(there, await exported(here));
    await here.do(type('edited\n'));
    changeDocument(there.saved, here.state.document.id, { name: 'Renamed' });
    const file = await exported(there);
    expect([await imported(here, file), await imported(here, file)]).toEqual([1, 0]);
    expect(home.documents()).toEqual(['a\n', 'edited\n']);
    expect(home.records('document').at(-1).name).toBe('Renamed (imported version)');
  });
});

test('a bad file changes nothing, and a worse score is left out', async () => {
  const browser = new Browser();
  const [tab, file] = [await browser.open(), sample('export-1')];
  const before = { ...browser.storage };
  for (const [text, fault] of [
    ['X..O', { kind: 'foreign' }],
    ['null', { kind: 'foreign' }],
    [file.slice(0, 200), { kind: 'cutShort' }],
    [file.replace('"version": 1', '"version": 3'), { kind: 'newer' }],
    [file.replace('1900000000001', '"soon"'), { kind: 'entry', section: 'level', entry: 1 }],
  ])
    await expect(importWork(tab.saved, text)).rejects.toMatchObject(fault);
  expect({ ...browser.storage }).toEqual(before);
  await imported(tab, file);
  expect(await imported(tab, file.replace('"length": 4', '"length": 9'))).toBe(0);
});

test('damaged records are set aside, and a newer version’s are left alone', async () => {
  const odd = {
    'tumblewall/1/last/open': '{"dra',
    'tumblewall/2/document/x': '{"now":7}',
    'tumblewall/3/level/x': 'new',
  };
  const browser = new Browser({ ...JSON.parse(sample('storage-1')), ...odd });
  const tab = await browser.open();
  tab.saved.records.inspect();
  expect(new Set(tab.troubles)).toEqual(new Set(['damaged', 'newer']));
  expect(Object.values(browser.storage)).toEqual(expect.arrayContaining(Object.values(odd)));
  expect(browser.documents()).toHaveLength(2);
});
