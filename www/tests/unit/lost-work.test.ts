// Work that could be lost, or look lost.

import { expect, test } from '@playwright/test';
import { protectWork } from '../../src/app/effects/protect-work.ts';
import { browserStorage } from '../../src/app/storage/browser-storage.ts';
import { addToOpenClass } from '../../src/app/storage/classes.ts';
import { Browser, draw, mode, open, paste, type } from './browser.ts';

const WEEK = 'pack Week\none\n';
const linkTo = (level) => `#${new URLSearchParams({ level })}`;

async function addClass(tab) {
  const outputs = [{ name: 'ana.txt', stamp: 'ana', text: 'RR' }];
  void addToOpenClass(tab.store, tab.saved, { wanted: 'moves', outputs });
  return tab.settle();
}

test('leaving is questioned only while a file is being written', async () => {
  const page = new EventTarget();
  const globals = {
    addEventListener: page.addEventListener.bind(page),
    removeEventListener: page.removeEventListener.bind(page),
    localStorage: new Browser().storage,
  };
  const mayLeave = () => page.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  Object.assign(globalThis, globals);
  try {
    const { files } = browserStorage();
    expect(mayLeave()).toBe(true);
    const writing = files.put('key', 'text');
    expect(mayLeave()).toBe(false);
    await writing;
    expect(mayLeave()).toBe(true);
  } finally {
    for (const name of Object.keys(globals)) delete globalThis[name];
  }
});

test('a pack’s link leads to the class that has its levels, and only to that', async () => {
  const browser = new Browser();
  const teacher = await addClass(await (await browser.open()).do(paste(WEEK)));
  const { id } = teacher.state.document;
  const tab = await browser.open(linkTo(WEEK));
  expect(tab.state).toMatchObject({ document: { id }, start: { listsLevels: true } });
  expect([tab.entries.length, browser.documents()]).toEqual([1, [WEEK]]);
  expect((await tab.reload().settle()).state.document.id).toBe(id);
  expect((await browser.open(linkTo('pack Week\ntwo\n'))).text).toContain('two');
});

const WORK = {
  drawing: (tab) => tab.do(mode('edit'), draw('drawn\n')),
  typing: (tab) => tab.do(...['a', 'b', 'c', 'd', 'e'].map((text) => type(text))),
  'a pack': (tab) => tab.do({ type: 'arranged', text: WEEK, index: 0, isNew: true }),
  'a class': addClass,
};
for (const [name, work] of Object.entries(WORK)) {
  test(`persistence is asked for after ${name}, and not of one who only looks`, async () => {
    const tab = await new Browser().open(linkTo(WEEK));
    let isAsked = false;
    protectWork(tab.store, tab.saved, () => (isAsked = true));
    (await tab.do(open('abc\n', { mode: 'play' }))).play('RRR', true);
    await tab.do(paste('pasted\n'), type('mended\n'));
    expect(isAsked).toBe(false);
    await work(tab);
    expect(isAsked).toBe(true);
  });
}
