import { expect, test } from '@playwright/test';
import { contentKey } from '../../src/app/levels/level-text.ts';
import { exportWork, importWork } from '../../src/app/storage/backup.ts';
import {
  changeDocument,
  duplicateDocument,
  emptyOldFromBin,
  findFile,
  goBackToOpened,
  listDocuments,
  putDocument,
} from '../../src/app/storage/documents.ts';
import { lastMoves } from '../../src/app/storage/games.ts';
import {
  BLANK,
  Browser,
  choose,
  draw,
  mode,
  open,
  openFile,
  PACK,
  paste,
  REDO,
  reopen,
  type Tab,
  type,
  UNDO,
} from './browser.ts';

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

const WEEK = 'pack Week\none\ntwo\nthree\n';
const names = () => browser.records('document').map(({ name }) => name);
const arrange = (text, index) => ({ type: 'arranged', text, index, isNew: false });

test.describe('documents', () => {
  test('Undo never leaves a document, so no stroke lands on an earlier one', async () => {
    await tab.do(
      mode('edit'),
      BLANK,
      draw('Alpha\n'),
      BLANK,
      draw('Beta\n'),
      UNDO,
      UNDO,
      UNDO,
      REDO,
    );
    await tab.do(draw('Beta 2\n'));
    expect(browser.documents()).toEqual(['Alpha\n', 'Beta 2\n']);
  });

  test('two drawings with Blank, Back and Forward between them are two documents', async () => {
    await tab.do(mode('edit'), BLANK, draw('Alpha\n'), BLANK);
    expect((await tab.go(-1).settle()).text).toBe('Alpha\n');
    expect((await tab.go(1).settle()).text).toBe(BLANK.text);
    await tab.do(draw('Beta\n'));
    expect(browser.documents()).toEqual(['Alpha\n', 'Beta\n']);
  });

  test('Blank adds to a pack whose last level is unfinished, whichever is chosen', async () => {
    await tab.do(paste(WEEK), mode('edit'), choose(2), draw('three!\n'), BLANK, choose(0), BLANK);
    expect(tab.text.split(/\n+/)).toEqual([
      'pack Week',
      'one',
      'blank',
      'two',
      'three!',
      'blank',
      '',
    ]);
    expect(tab.state.document.index).toBe(1);
  });

  test('Blank in one of our packs begins an empty document', async () => {
    await tab.do(
      { type: 'opened', content: { ...PACK, input: WEEK }, mode: 'edit' },
      BLANK,
      draw('mine\n'),
    );
    expect(browser.documents()).toEqual(['mine\n']);
  });

  test('a level is not its place in a pack', async () => {
    await tab.do(
      paste(WEEK),
      mode('edit'),
      draw('1\n'),
      arrange('pack Week\ntwo\n1\nthree\n', 0),
      draw('2\n'),
    );
    expect(browser.documents()).toEqual(['pack Week\n2\n1\nthree\n']);
  });

  test('it goes back to what it held when it was opened, after a reload too, and forward again', async () => {
    await tab.do(paste('first\n'), type('first, changed\n'), type('second\n'));
    const { id } = tab.state.document;
    goBackToOpened((await tab.reload().settle()).saved, id);
    expect((await tab.settle()).text).toBe('first\n');
    goBackToOpened(tab.saved, id);
    await (await tab.settle()).do(open('other\n'), reopen(id), type('third\n'));
    goBackToOpened(tab.saved, id);
    expect((await tab.settle()).text).toBe('second\n');
  });

  test('a name outlasts a change, and opening adds no document', async () => {
    const { id } = (await tab.do(paste('a\n'), mode('edit'))).state.document;
    changeDocument(tab.saved, id, { name: 'Mine' });
    await tab.do(draw('b\n'), open('other\n'), reopen(id), draw('c\n'), reopen(id));
    expect([names(), browser.documents()]).toEqual([['Mine'], ['c\n']]);
  });

  test('a duplicate goes its own way, with a file of its own', async () => {
    const { id } = (await tab.do(openFile(LARGE, 'big'))).state.document;
    await settled(duplicateDocument(tab.saved, id));
    putDocument(tab.saved, id);
    expect([names(), browser.documents()[0] === LARGE]).toEqual([['big (copy)'], true]);
  });

  test('the bin keeps a document for thirty days, and a change takes it out', async () => {
    const [day, { id }] = [86_400_000, (await tab.do(paste('a\n'))).state.document];
    changeDocument(tab.saved, id, { deleted: Date.now() - 29 * day });
    emptyOldFromBin((await tab.do(mode('play'))).saved);
    expect(listDocuments(tab.saved, 'bin')).toHaveLength(1);
    await tab.do(type('ab\n'));
    expect(browser.documents()).toEqual(['ab\n']);
    changeDocument(tab.saved, id, { deleted: Date.now() - 31 * day });
    emptyOldFromBin(tab.saved);
    expect(browser.records('document')).toEqual([]);
  });

  test('what is only looked at is no document, and outlasts a reload and a visit', async () => {
    await tab.do({ type: 'opened', content: PACK, mode: 'search' }, choose(1));
    for (const { state } of [await tab.reload().settle(), await browser.open()])
      expect(state).toMatchObject({ mode: 'search', document: { pack: 'pack', index: 1 } });
    expect(browser.documents()).toEqual([]);
  });

  test('a file is found again only while it is unchanged, and a pack’s opens on its list', async () => {
    const bytes = () => new TextEncoder().encode(WEEK);
    const { document, start } = (await tab.do(openFile(bytes(), 'week'))).state;
    expect(start.listsLevels).toBe(true);
    expect(await settled(findFile(tab.saved, 'week', bytes()))).toBe(document.id);
    await tab.do(type(WEEK.replace('one', 'uno')));
    expect(await settled(findFile(tab.saved, 'week', bytes()))).toBeUndefined();
  });

  test('typing over everything begins another, however alike they are', async () => {
    await tab.do(paste('abcd'), type('abcde', { overAll: true }), type('x'));
    expect(browser.documents()).toEqual(['abcd', 'x']);
  });

  test('the last key, and a broken paste, are saved before they are read', async () => {
    for (const action of [paste('a?'), type('a?b')]) {
      tab.store.dispatch(action);
      expect((await tab.reload().settle()).text).toBe(action.text);
      expect((await browser.open()).text).toBe(action.text);
    }
  });

  test('a tab follows another’s changes, and its Undo cannot take them back', async () => {
    await tab.do(paste('a'));
    const other = await browser.open();
    await other.do(type('ab'));
    await (await tab.settle()).do(type(LARGE));
    expect((await (await other.settle()).do(UNDO)).text === LARGE).toBe(true);
    expect(names()).toHaveLength(1);
  });

  test('a tab that only follows writes no document, since its view of storage may lag', async () => {
    await tab.do(paste('a\nb\n'), choose(1));
    await (await browser.open()).do(type('ab\n'));
    const written = [];
    browser.beforeWrite = (key) => written.push(key);
    expect((await tab.settle()).text).toBe('ab\n');
    expect(written.filter((key) => key.includes('/document/'))).toEqual([]);
  });

  test('where two tabs change one document at once, both versions are kept and named', async () => {
    await tab.do(openFile('a', 'Week'));
    const other = await browser.open();
    tab.store.dispatch(type('ab'));
    await other.do(type('ac'));
    expect(browser.documents()).toEqual(['ab', 'ac']);
    expect([names(), other.troubles]).toEqual([
      ['Week', 'Week (second tab’s version)'],
      ['clashed'],
    ]);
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
    await tab.do(openFile(new TextEncoder().encode(LARGE)), mode('play'));
    expect((await tab.reload().settle()).state.reading.levels).toHaveLength(2);
    expect((await browser.open()).state.reading.levels).toHaveLength(2);
    await tab.do(open('c\n'));
    await tab.reload().settle();
    expect((await tab.go(-1).settle()).state.reading.levels).toHaveLength(2);
  });

  test('a file is not shown until it would outlast the page', async () => {
    await tab.do(paste('before\n'));
    tab.store.dispatch(openFile(new TextEncoder().encode(LARGE)));
    await tab.settle('read');
    expect(tab.state.reading.levels).toHaveLength(0);
    expect((await browser.open()).text).toBe('before\n');
    await tab.settle('file');
    expect(tab.state.reading.levels).toHaveLength(2);
    expect((await browser.open()).state.reading.levels).toHaveLength(2);
  });

  test('a file is shown in the end, even if storage never answers', async () => {
    tab.store.dispatch(openFile(new TextEncoder().encode(LARGE)));
    await tab.settle('read');
    await tab.settle('pause');
    expect(tab.state.reading.levels).toHaveLength(2);
  });

  test('a document keeps only its first file and its latest, and is exported whole', async () => {
    await tab.do(paste(LARGE), type(`${LARGE}b`), type(`${LARGE}c`));
    expect(browser.files.size).toBe(2);
    const elsewhere = new Browser();
    const other = await elsewhere.open();
    await settled(importWork(other.saved, await settled(exportWork(tab.saved))), other);
    expect(elsewhere.documents()[0] === `${LARGE}c`).toBe(true);
  });

  test('a refusal is told at once, and costs no earlier version', async () => {
    await tab.do(paste('a'));
    browser.refusesFiles = true;
    await tab.do(type(LARGE), mode('play'));
    expect([tab.troubles, browser.documents()]).toEqual([['fileRefused'], ['a']]);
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
    expect((await browser.open()).state.attempt.moves).toBe('RRUUUUU');
    third.play('RRD');
    expect(games()).toEqual(['RRD', 'RRUUUUU']);
  });

  test('a game keeps its level, so that it can be found again', async () => {
    (await tab.do(PLAY)).play('R');
    expect(browser.records('game')).toMatchObject([{ level: 'abc\n' }]);
  });
});
