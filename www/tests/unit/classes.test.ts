// A class's files in storage, and which tests an output answers.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { answersSmallSet } from '../../src/app/features/check/which-set.ts';
import { exportWork, importWork } from '../../src/app/storage/backup.ts';
import { addToOpenClass, changeClass, classOf, loadOutput } from '../../src/app/storage/classes.ts';
import { changeDocument, putDocument } from '../../src/app/storage/documents.ts';
import { Browser, open, openFile, PACK, paste, type } from './browser.ts';

const settled = (tab, promise) => tab.settle().then(() => promise);
const output = (text, stamp = text) => ({ name: 'out.txt', stamp, text });
const adding = (tab, ...outputs) =>
  addToOpenClass(tab.store, tab.saved, { wanted: 'count', outputs });
const add = (tab, ...outputs) => settled(tab, adding(tab, ...outputs));
const exported = (tab, onLost) => settled(tab, exportWork(tab.saved, onLost));
const imported = async (tab, text) => (await settled(tab, importWork(tab.saved, text))).added;

async function filesIn(tab, id = tab.state.document.id) {
  const loading = (classOf(tab.saved, id)?.outputs ?? []).map((each) =>
    loadOutput(tab.saved, each),
  );
  const outputs = await settled(tab, Promise.all(loading));
  return outputs.map(({ name, text, problem }) => `${name}: ${text ?? problem}`);
}

async function withClass(action = paste('a\nb\n'), browser = new Browser()) {
  const tab = await (await browser.open()).do(action);
  await add(tab, output('RR'));
  return { browser, tab, id: tab.state.document.id };
}

test('files of one name are all kept, but the very same file only once', async () => {
  const { browser, tab } = await withClass();
  expect(await add(tab, output('RR'), output('RR'), output('LL'))).toMatchObject({
    known: 1,
    renamed: 2,
  });
  expect(await filesIn(tab)).toEqual(['out.txt: RR', 'out.txt (2): RR', 'out.txt (3): LL']);
  expect(browser.files.size).toBe(3);
});

test('two tabs that add at once lose nothing', async () => {
  const { browser, tab } = await withClass();
  const other = await browser.open();
  const slow = adding(other, output('UU'));
  await add(tab, output('LL'));
  await settled(other, slow);
  expect(await filesIn(tab)).toHaveLength(3);
});

for (const [levels, action] of Object.entries({
  'one’s own levels': paste('a\nb\n'),
  'a pack that was only looked at': { type: 'opened', content: PACK },
  'someone’s pack': { type: 'opened', content: { ...PACK, kind: 'own' } },
  'a large text that was only looked at': open(`${'a'.repeat(100_001)}\n`),
}))
  test(`the class of ${levels} outlasts a reload and an edit, and is in no address`, async () => {
    const { tab } = await withClass(action);
    expect(await filesIn(await tab.reload().settle())).toEqual(['out.txt: RR']);
    await tab.do(type('a\nbb\n'));
    expect(await filesIn(await tab.reload().settle())).toEqual(['out.txt: RR']);
    expect(classOf(tab.saved, tab.state.document.id).wanted).toBe('count');
    expect(JSON.stringify(tab.entries)).not.toContain('out.txt');
  });

test('a pack’s link leads to its class when it is pasted too, and leaves no document', async () => {
  const { browser, tab, id } = await withClass(paste('pack Set\na\nb\n'));
  const link = (level) => `https://site.test/#${new URLSearchParams({ level })}`;
  await tab.do(paste('other\n'), paste(link('pack Set\na\nb\n')));
  expect([tab.state.document.id, browser.records('document').length]).toEqual([id, 2]);
  await tab.do(paste(link('pack Set\na\nc\n')));
  expect([tab.text, await filesIn(tab)]).toEqual(['pack Set\n\na\n\nc\n', []]);
});

test('files stay in the bin, and go with the last document that has them', async () => {
  const { browser, tab, id } = await withClass({
    type: 'opened',
    content: { ...PACK, kind: 'own' },
  });
  const copy = (await tab.do(type('a\n'))).state.document.id;
  changeDocument(tab.saved, copy, { deleted: Date.now() });
  putDocument(tab.saved, id);
  expect(await filesIn(tab, copy)).toEqual(['out.txt: RR']);
  changeClass(tab.saved, copy, () => ({ outputs: [] }));
  expect([classOf(tab.saved, copy), browser.files.size]).toEqual([undefined, 0]);
});

test('files that storage refuses are told of, shown as lost, and can be added again', async () => {
  const { browser, tab } = await withClass(
    undefined,
    Object.assign(new Browser(), { refusesFiles: true }),
  );
  expect(tab.troubles).toEqual(['outputsRefused']);
  expect(await filesIn(await tab.reload().settle())).toEqual(['out.txt: lost']);
  browser.refusesFiles = false;
  await add(tab, output('RR'));
  expect(await filesIn(tab)).toEqual(['out.txt: RR']);
});

test('an import brings a class, and later only its new files', async () => {
  const { tab, id } = await withClass();
  const elsewhere = await new Browser().open();
  expect(await imported(elsewhere, await exported(tab))).toBe(1);
  await add(tab, output('LL'));
  const file = await exported(tab);
  expect([await imported(elsewhere, file), await imported(elsewhere, file)]).toEqual([1, 0]);
  expect(await filesIn(elsewhere, id)).toEqual(['out.txt: RR', 'out.txt (2): LL']);
});

test('the frozen export of a class comes out as it went in, beside another class', async () => {
  const file = readFileSync(
    new URL('../library-samples/export-2-class.json', import.meta.url),
    'utf8',
  );
  const { tab } = await withClass(paste('1 4\nX..O\n'));
  await imported(tab, file);
  expect(JSON.parse(await exported(tab))).toMatchObject(JSON.parse(file));
  expect(await filesIn(tab)).toEqual(['out.txt: RR']);
});

test('an export names what the browser has lost, and has no empty document for it', async () => {
  const { browser, tab, id } = await withClass();
  await tab.do(openFile(Uint8Array.of(97, 10), 'large.txt'));
  browser.files.clear();
  const lost = [];
  const { document } = JSON.parse(await exported(tab, (name) => lost.push(name)));
  expect([Object.keys(document), lost]).toEqual([[id], ['out.txt', 'large.txt']]);
});

test('the output tells the small set from the full one, and the tick only where it cannot', () => {
  /** Against 30 and 140 tests, by its number of answers and how many are right for each. */
  const isSmall = (answers, rights, isTicked) => {
    const [small, full] = [30, 140].map((tests, at) => ({
      right: rights[at],
      wrong: Math.min(answers, tests) - rights[at],
      missing: Math.max(0, tests - answers),
      extra: Math.max(0, answers - tests),
    }));
    return answersSmallSet(small, full, isTicked);
  };
  for (const isTicked of [true, false]) {
    expect(isSmall(140, [14, 140], isTicked)).toBe(false);
    expect(isSmall(140, [0, 0], isTicked)).toBe(false);
    expect(isSmall(30, [14, 30], isTicked)).toBe(false);
    expect(isSmall(40, [14, 40], isTicked)).toBe(false);
    expect(isSmall(40, [12, 35], isTicked)).toBe(false);
    expect(isSmall(30, [30, 14], isTicked)).toBe(true);
    expect(isSmall(30, [2, 3], isTicked)).toBe(true);
    expect(isSmall(31, [30, 14], isTicked)).toBe(true);
    expect(isSmall(20, [20, 14], isTicked)).toBe(true);
    expect(isSmall(5, [5, 5], isTicked)).toBe(isTicked);
  }
});
