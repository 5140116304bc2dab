import { expect, test } from '@playwright/test';
import { forgetPack, openedPacks } from '../../src/app/storage/packs.ts';
import { Browser, open, PACK } from './browser.ts';

test('a pack stays, once, however much else is opened, and until it is deleted', async () => {
  const tab = await new Browser().open();
  const openPack = { type: 'opened', content: PACK };
  await tab.do(openPack, openPack);
  for (let other = 0; other < 40; other++) await tab.do(open(`other ${other}\n`));
  expect(await openedPacks(tab.saved)).toEqual([PACK]);
  expect(tab.saved.records.all('opened')).toHaveLength(31);

  const undo = forgetPack(tab.saved, PACK.pack, new AbortController().signal);
  expect(await openedPacks(tab.saved)).toEqual([]);
  undo();
  expect(await openedPacks(tab.saved)).toEqual([PACK]);
});
