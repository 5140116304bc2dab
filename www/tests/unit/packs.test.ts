import { expect, test } from '@playwright/test';
import { sharedPacks } from '../../src/app/storage/documents.ts';
import { Browser, choose, open, type } from './browser.ts';

const THEIRS = { input: 'pack Theirs\na\nb\n', pack: 'key', kind: 'own' };

test('someone’s pack is kept once, and a change to it makes a document of the user’s own', async () => {
  const browser = new Browser();
  const [tab, other] = [await browser.open(), await browser.open()];
  for (const each of [tab, other, tab])
    await each.do({ type: 'opened', content: THEIRS }, choose(1));
  expect([await sharedPacks(tab.saved), other.troubles]).toEqual([[THEIRS], []]);
  await tab.do(type('pack Theirs\na\nc\n'));
  expect(browser.documents()).toEqual([THEIRS.input, 'pack Theirs\na\nc\n']);
});

test('a large text that was only looked at is reopened, and is still no document', async () => {
  const [browser, text] = [new Browser(), `${'a'.repeat(30_001)}\nb\n`];
  const tab = await (await browser.open()).do(open(text, { mode: 'play' }), choose(1));
  const { state } = await browser.open();
  expect(state).toMatchObject({ mode: 'play', document: { input: text, index: 1, kind: 'visit' } });
  expect(browser.documents()).toEqual([]);
  await tab.do(open('small\n'));
  expect((await browser.open()).text).toBe('small\n');
});
