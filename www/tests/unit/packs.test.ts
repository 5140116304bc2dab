import { expect, test } from '@playwright/test';
import { sharedPacks } from '../../src/app/storage/documents.ts';
import { Browser, choose, type } from './browser.ts';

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
