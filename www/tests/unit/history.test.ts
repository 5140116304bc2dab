import { expect, test } from '@playwright/test';
import { hasNextLevel } from '../../src/app/state/selectors.ts';
import {
  Browser,
  choose,
  HOME,
  mode,
  open,
  openFile,
  PACK,
  paste,
  SHEET,
  type,
  UNDO,
} from './browser.ts';

const start = async (...actions) => (await new Browser().open()).do(...actions);
const convert = (tab, text) => tab.do({ type: 'converted', to: tab.state.document.input, text });
const where = ({ text, state }) => [text, state.document.index, state.mode];

test('Back, Forward and a reload keep the document, the level and the mode', async () => {
  const tab = await start(paste('a\nbb\n'), choose(1), mode('play'));
  expect(tab.hash).toBe('#level=bb%0A&mode=play');
  expect(where(await tab.reload().settle())).toEqual(['a\nbb\n', 1, 'play']);
  expect(where(await tab.go(-2).settle())).toEqual(['a\nbb\n', 0, 'watch']);
  expect([(await tab.go(-1).settle()).text, tab.hash]).toEqual([HOME, '']);
  expect(where(await tab.go(3).settle())).toEqual(['a\nbb\n', 1, 'play']);
});

test.describe('a dialog with an address', () => {
  const LEVEL = '#level=a%0A';
  const view = async (tab) => [(await tab.settle()).hash, tab.hasDialog, tab.text];
  const [over, under] = [
    [SHEET, SHEET, 'a\n'],
    [LEVEL, false, 'a\n'],
  ];

  test('outlasts a reload, and Back and Forward close and open it', async () => {
    const tab = await start(open('a\n'));
    tab.setDialog(SHEET);
    expect(await view(tab)).toEqual(over);
    expect(await view(tab.reload())).toEqual(over);
    expect(await view(tab.go(-1))).toEqual(under);
    expect(await view(tab.go(1))).toEqual(over);
    tab.setDialog(false);
    expect([await view(tab), tab.entries.length]).toEqual([under, 3]);
  });

  test('opens over the last visit’s levels, or over those of the tab it is typed in', async () => {
    const browser = new Browser();
    const first = await (await browser.open()).do(paste('a\n'));
    const second = await browser.open(SHEET);
    expect(await view(second)).toEqual(over);
    expect(await view(second.go(-1))).toEqual(under);
    await second.do(open('b\n'));
    expect(await view(first.typeAddress(SHEET))).toEqual(over);
    first.setDialog(false);
    expect(await view(first)).toEqual(under);
  });

  test('is where Back returns from what it showed', async () => {
    const tab = await start(open('a\n'));
    tab.setDialog(SHEET);
    tab.hasDialog = false;
    expect(await view(await tab.do(open('b\n')))).toEqual(['#level=b%0A', false, 'b\n']);
    expect(await view(tab.go(-1))).toEqual(over);
    expect(await view(tab.go(-1))).toEqual(under);
  });
});

test('edits share one entry, and Back returns to what was opened', async () => {
  const tab = await start(open('a\n'), type('ab\n'), type('abc\n'));
  expect([tab.entries.length, tab.hash]).toEqual([3, '#level=abc%0A']);
  expect((await tab.go(-1).settle()).text).toBe('a\n');
  expect((await (await tab.go(1).settle()).do(UNDO)).text).toBe('ab\n');
});

test('Back and Undo both return from a conversion', async () => {
  const tab = await convert(await start(paste('a\n')), 'A\n');
  expect((await tab.go(-1).settle()).text).toBe('a\n');
  expect((await tab.go(1).settle()).text).toBe('A\n');
  expect((await tab.do(UNDO)).text).toBe('a\n');
});

test('a conversion of text that has since changed is dropped', async () => {
  const tab = await start(paste('a\n'), type('ab\n'), {
    type: 'converted',
    to: 'a\n',
    text: 'A\n',
  });
  expect(tab.text).toBe('ab\n');
});

test('a game of a pack’s level, opened from its address alone, has a next level', async () => {
  const tab = await new Browser().open('#level=two%0A&mode=play');
  tab.play('RRR', true);
  expect(where(tab)).toEqual([PACK.input, 1, 'play']);
  expect(hasNextLevel(tab.state)).toBe(true);
});

test('Back closes a dialog and changes nothing behind it', async () => {
  const tab = await start(paste('a\n'));
  const { state } = tab;
  tab.setDialog(true);
  await tab.go(-1).settle();
  expect(tab.hasDialog).toBe(false);
  expect(tab.state).toBe(state);
});

test('a dialog that is closed leaves no step for Back, even if a level is chosen at once', async () => {
  const tab = await start(paste('a\n'));
  tab.setDialog(true);
  tab.setDialog(false);
  await tab.do(open('b\n'));
  expect((await tab.go(-1).settle()).text).toBe('a\n');
  expect((await tab.go(-1).settle()).text).toBe(HOME);
});

test('an entry whose file is gone falls back on its link, and says so', async () => {
  const browser = new Browser();
  const tab = await (await browser.open()).do(
    openFile(new TextEncoder().encode('a\nbb\n')),
    choose(1),
  );
  browser.files.clear();
  expect([(await tab.reload().settle()).text, tab.troubles]).toEqual(['bb\n', ['gone']]);
});

test('a held key makes at most 80 writes in ten seconds, and the last step lands', async () => {
  const [tab, times] = [await start(paste('abc\n')), []];
  tab.mayWrite = () => times.push(tab.time);
  for (let step = 0; step < 600; step++) {
    tab.store.dispatch({ type: 'stepChosen', step });
    // Each wait that ends moves the clock on, by about as much as eight repeats of a key take.
    if (step % 8 === 0) await tab.settle();
  }
  await tab.settle();
  const inTenSeconds = (from) =>
    times.filter((time) => time >= from && time < from + 10_000).length;
  expect(Math.max(...times.map(inTenSeconds))).toBeLessThanOrEqual(80);
  expect(tab.entries[tab.at].state.place.step).toBe(599);
});

test('a dialog whose entry was dropped does not go Back when it closes', async () => {
  const tab = await start(paste('a\n'));
  tab.mayWrite = () => false;
  tab.setDialog(true);
  tab.setDialog(false);
  tab.mayWrite = () => true;
  expect([(await tab.settle()).text, tab.at]).toEqual(['a\n', 1]);
});

test('the address, a reload and Back keep the searches and their layer', async () => {
  const tab = await new Browser().open('#level=a%0A&algorithm=dfs&mode=search');
  const pick = (changes) => tab.do({ type: 'searchChosen', to: tab.state.start, changes });
  await pick({ labels: 'true', visited: 'true', layer: '2' });
  const shown = { algorithm: 'dfs', labels: 'true', layer: '2' };
  expect(tab.hash).toBe('#level=a%0A&algorithm=dfs&labels=true&layer=2&mode=search');
  expect((await tab.reload().settle()).state.searchOptions).toEqual(shown);
  await tab.do(mode('watch'), mode('search'));
  expect(tab.hash).toBe('#level=a%0A&algorithm=dfs&labels=true&mode=search');
  await pick({ algorithm: 'bfs', labels: 'false' });
  expect(tab.hash).toBe('#level=a%0A&mode=search');
  expect((await tab.go(-2).settle()).state.searchOptions).toEqual(shown);
});
