import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { contentKey } from '../../src/app/levels/level-text.ts';
import { exportWork, importWork } from '../../src/app/storage/backup.ts';
import { lastMoves } from '../../src/app/storage/games.ts';
import { renameLevel, saveChosenLevel } from '../../src/app/storage/levels.ts';
import {
  BLANK,
  Browser,
  choose,
  draw,
  mode,
  open,
  PACK,
  paste,
  REDO,
  type Tab,
  type,
  UNDO,
} from './browser.ts';

const sample = (name) =>
  readFileSync(new URL(`../library-samples/${name}`, import.meta.url), 'utf8');
const LARGE = `a\n${'b'.repeat(3_000_000)}\n`;
const PLAY = open('abc\n', { mode: 'play' });

let browser: Browser;
let tab: Tab;
test.beforeEach(async () => {
  browser = new Browser();
  tab = await browser.open();
});

/** Lets the files that it waits for come. */
async function settled(promise, within = tab) {
  await within.settle();
  return promise;
}

test.describe('drafts', () => {
  test('Blank, Undo and Redo between two drawings keep both', async () => {
    await tab.do(mode('edit'), BLANK, draw('Alpha\n'), BLANK, UNDO, REDO, draw('Beta\n'));
    expect(browser.drafts()).toEqual(['Alpha\n', 'Beta\n']);
    await tab.do(UNDO, UNDO);
    expect(tab.text).toBe('Alpha\n');
    await tab.do(draw('Alpha 2\n'));
    expect(browser.drafts()).toEqual(['Alpha 2\n', 'Beta\n']);
  });

  test('typing over everything begins another, however alike they are', async () => {
    await tab.do(paste('abcd'), type('abcde', { overAll: true }), type('x'));
    expect(browser.drafts()).toEqual(['abcd', 'x']);
  });

  test('the last key, and a broken paste, are saved before they are read', async () => {
    for (const action of [paste('a?'), type('a?b')]) {
      tab.store.dispatch(action);
      expect((await tab.reload().settle()).text).toBe(action.text);
      expect((await browser.open()).text).toBe(action.text);
    }
  });

  test('two tabs that edit one draft keep one each', async () => {
    await tab.do(paste('a'));
    const other = await browser.open();
    await tab.do(type('ab'));
    await other.do(mode('play'), type('ac'));
    expect(browser.drafts()).toEqual(['ab', 'ac']);
    expect([(await tab.reload().settle()).text, (await other.reload().settle()).text]).toEqual([
      'ab',
      'ac',
    ]);
  });

  test('an edited level of a pack reopens on that level', async () => {
    await tab.do({ type: 'opened', content: PACK, mode: 'edit' }, choose(1), draw('mine\n'));
    const { state } = await browser.open();
    expect(state).toMatchObject({
      mode: 'edit',
      document: { index: 1 },
      excerpt: { text: 'mine\n' },
    });
    expect(state.document.pack).toBeUndefined();
  });
});

test.describe('large documents', () => {
  test('a file outlasts a reload, a new visit, and Back after a reload', async () => {
    await tab.do(open(new TextEncoder().encode(LARGE)), mode('play'));
    expect((await tab.reload().settle()).state.reading.levels).toHaveLength(2);
    expect((await browser.open()).state.reading.levels).toHaveLength(2);
    await tab.do(open('c\n'));
    await tab.reload().settle();
    expect((await tab.go(-1).settle()).state.reading.levels).toHaveLength(2);
  });

  test('a file is not shown until it would outlast the page', async () => {
    await tab.do(paste('before\n'));
    tab.store.dispatch(open(new TextEncoder().encode(LARGE)));
    await tab.settle('read');
    expect(tab.state.reading.levels).toHaveLength(0);
    expect((await browser.open()).text).toBe('before\n');
    await tab.settle('file');
    expect(tab.state.reading.levels).toHaveLength(2);
    expect((await browser.open()).state.reading.levels).toHaveLength(2);
  });

  test('a file is shown in the end, even if storage never answers', async () => {
    tab.store.dispatch(open(new TextEncoder().encode(LARGE)));
    await tab.settle('read');
    await tab.settle('pause');
    expect(tab.state.reading.levels).toHaveLength(2);
  });

  test('a draft keeps only its latest file, and is exported whole', async () => {
    await tab.do(paste(LARGE), type(`${LARGE}c`));
    expect(browser.files.size).toBe(1);
    const elsewhere = new Browser();
    const other = await elsewhere.open();
    await settled(importWork(other.saved, await settled(exportWork(tab.saved))), other);
    expect(elsewhere.drafts()[0] === `${LARGE}c`).toBe(true);
  });

  test('a refusal is told at once, and costs no earlier version', async () => {
    await tab.do(paste('a'));
    browser.refusesFiles = true;
    await tab.do(type(LARGE), mode('play'));
    expect([tab.troubles, browser.drafts()]).toEqual([['fileRefused'], ['a']]);
  });

  test('only the latest of what was merely opened is kept', async () => {
    for (let count = 0; count < 40; count++) await tab.do(open(Uint8Array.of(65 + count)));
    expect(browser.records('opened')).toHaveLength(30);
    expect(browser.files.size).toBeLessThanOrEqual(30);
  });
});

test.describe('games', () => {
  const help = () => tab.store.dispatch({ type: 'helped', to: tab.state.start });

  test('help belongs to the attempt: it outlasts a reload, and not a restart', async () => {
    await tab.do(PLAY);
    help();
    tab.play('RR');
    (await tab.reload().settle()).play('RRR', true);
    expect(browser.records('best')).toEqual([]);
    tab.play('');
    tab.play('RRR', true);
    expect(browser.records('best')).toEqual([{ length: 3, perfect: true, moves: 'RRR' }]);
  });

  test('a link’s moves are help', async () => {
    (await browser.open('#level=abc%0A&mode=play&moves=RR')).play('RRR', true);
    expect(browser.records('best')).toEqual([]);
  });

  test('only a better score replaces one, and it turns perfect when the optimum comes', async () => {
    await tab.do(PLAY);
    for (const moves of ['RLRRR', '', 'RLRLRRR']) tab.play(moves, moves !== '');
    expect(browser.records('best')).toMatchObject([{ length: 5, perfect: false }]);
    tab.store.dispatch(PLAY);
    await tab.settle('read');
    tab.play('RRR', true);
    await tab.settle();
    expect(browser.records('best')).toMatchObject([{ length: 3, perfect: true }]);
  });

  test('winning moves outlast a reload, Watch and a restart', async () => {
    (await tab.do(PLAY)).play('RRR', true);
    expect((await tab.reload().settle()).state.attempt).toMatchObject({ moves: 'RRR', won: true });
    await tab.do(mode('watch'), mode('play'));
    tab.play('');
    expect(lastMoves((await browser.open()).saved, contentKey('abc\n'))).toBe('RRR');
  });

  test('a tab that is behind never overwrites the longer game', async () => {
    const games = () =>
      browser
        .records('game')
        .map(({ moves }) => moves)
        .sort();
    (await tab.do(PLAY)).play('RR');
    const [other, third] = [await browser.open(), await browser.open()];
    other.play('RRUUUUU');
    expect((await tab.reload().settle()).state.attempt.moves).toBe('RRUUUUU');
    third.play('RRD');
    expect(games()).toEqual(['RRD', 'RRUUUUU']);
  });

  test('a game keeps its level, so that it can be found again', async () => {
    (await tab.do(PLAY)).play('R');
    expect(browser.records('game')).toMatchObject([{ level: 'abc\n' }]);
  });
});

test.describe('My levels', () => {
  const save = () => saveChosenLevel(tab.store, tab.saved);
  const levels = () =>
    browser
      .records('level')
      .map(({ text }) => text)
      .sort();

  test('saving again updates the level, even after a reload, and never another', async () => {
    await tab.do(paste('a\nz\n'));
    expect(save()).toBe('saved');
    await (await tab.reload().settle()).do(type('ab\nz\n'));
    expect(save()).toBe('updated');
    await tab.do(type('z\n'));
    save();
    expect(levels()).toEqual(['ab\n', 'z\n']);
  });

  test('an import after a rename or an update doubles nothing and loses nothing', async () => {
    await tab.do(open('a\n'));
    save();
    const file = await exportWork(tab.saved);
    renameLevel(tab.saved, tab.state.document.savedAs.id, 'Mine');
    expect((await importWork(tab.saved, file)).added).toBe(0);
    await tab.do(type('ab\n'));
    save();
    await importWork(tab.saved, file);
    expect([levels(), browser.drafts()]).toEqual([['ab\n'], ['a\n', 'ab\n']]);
  });
});

test.describe('stored formats', () => {
  test('the first release’s storage opens, and is exported as its frozen file', async () => {
    const { text, saved } = await new Browser(JSON.parse(sample('storage-1.json'))).open();
    expect(text).toBe('X...\n.?');
    expect(lastMoves(saved, '80d5c5746723a3e9')).toBe('E');
    expect(JSON.parse(await exportWork(saved))).toEqual(JSON.parse(sample('export-1.json')));
  });

  test('the first release’s last game opens', async () => {
    const { state } = await new Browser({
      'tumblewall/1/last/open': '{"text":"a\\nbb\\n","index":1}',
      [`tumblewall/1/game/${contentKey('bb\n')}`]: '{"moves":"R","helped":true}',
    }).open();
    expect(state).toMatchObject({ mode: 'play', attempt: { moves: 'R', helped: true } });
  });

  test('storage with every optional field opens, and is exported as its frozen file', async () => {
    const { records, files } = JSON.parse(sample('storage-1-full.json'));
    browser = new Browser(records);
    browser.files = new Map(Object.entries(files));
    tab = await browser.open();
    expect(tab.state).toMatchObject({ mode: 'play', document: { name: 'class.txt', index: 1 } });
    expect(JSON.parse(await settled(exportWork(tab.saved)))).toEqual(
      JSON.parse(sample('export-1-full.json')),
    );
    expect(tab.troubles).toEqual([]);
    expect(
      (await importWork((await new Browser().open()).saved, sample('export-1-full.json'))).added,
    ).toBe(5);
  });

  test('an import merges, and a bad file changes nothing', async () => {
    const [file, before] = [sample('export-1.json'), { ...browser.storage }];
    for (const [text, fault] of [
      ['X..O', { kind: 'foreign' }],
      ['null', { kind: 'foreign' }],
      [file.slice(0, 200), { kind: 'cutShort' }],
      [file.replace('"version": 1', '"version": 2'), { kind: 'newer' }],
      [file.replace('1900000000001', '"soon"'), { kind: 'entry', section: 'level', entry: 1 }],
    ])
      await expect(importWork(tab.saved, text)).rejects.toMatchObject(fault);
    expect({ ...browser.storage }).toEqual(before);
    expect((await importWork(tab.saved, file)).added).toBe(4);
    expect((await importWork(tab.saved, file.replace('"length": 4', '"length": 9'))).added).toBe(0);
  });

  test('damaged records are set aside, and a newer version’s are left alone', async () => {
    const odd = {
      'tumblewall/1/last/open': '{"dra',
      'tumblewall/1/level/x': '{"text":7}',
      'tumblewall/2/level/x': 'new',
    };
    browser = new Browser({ ...JSON.parse(sample('storage-1.json')), ...odd });
    tab = await browser.open();
    tab.saved.records.inspect();
    expect(new Set(tab.troubles)).toEqual(new Set(['damaged', 'newer']));
    expect(Object.values(browser.storage)).toEqual(expect.arrayContaining(Object.values(odd)));
    expect(browser.records('level')).toHaveLength(1);
  });
});
