// The level of the day, hints, and where a player goes on.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { dateOf, daysBefore, weekdayOf } from '../../src/app/levels/calendar.ts';
import { contentKey } from '../../src/app/levels/level-text.ts';
import { exportWork, importWork } from '../../src/app/storage/backup.ts';
import { keepDay, listDays, streakOf } from '../../src/app/storage/days.ts';
import { nextToPlay } from '../../src/app/storage/scores.ts';
import { Browser, choose, HOME, open, PACK, TODAY, type } from './browser.ts';

const hint = (tab) => tab.store.dispatch({ type: 'hinted', to: tab.state.start });
const streak = (tab, date) => streakOf(listDays(tab.saved), date);

async function playDay(tab, date, level, moves = undefined) {
  keepDay(tab.saved, { date, puzzle: 'bloxorz', level });
  await tab.do(open(level, { mode: 'play' }));
  if (moves) tab.play(moves, true);
}

test('days are the reader’s own, across a change of the clocks and of the year', () => {
  const zone = process.env.TZ;
  for (const TZ of ['America/Santiago', 'Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    process.env.TZ = TZ;
    const times = ['2031-03-04T00:00', '2031-03-04T23:59'].map((time) => new Date(time));
    expect(times.map(dateOf)).toEqual(['2031-03-04', '2031-03-04']);
    for (let back = 0; back < 400; back++) {
      const time = new Date(Date.UTC(2032, 2, 7 - back));
      const date = daysBefore('2032-03-07', back);
      expect([date, weekdayOf(date)]).toEqual([time.toISOString().slice(0, 10), 6 - (back % 7)]);
    }
  }
  if (zone) process.env.TZ = zone;
  else delete process.env.TZ;
});

test('a streak waits for today, ends with a missed day, and counts no helped win', async () => {
  const tab = await new Browser().open();
  await playDay(tab, '2031-02-28', 'aa\n', 'RR');
  await playDay(tab, '2031-03-01', 'bb\n', 'RRRR');
  await playDay(tab, '2031-03-02', 'cc\n');
  tab.store.dispatch({ type: 'helped', to: tab.state.start });
  tab.play('RR', true);
  const dates = ['2031-02-28', '2031-03-01', '2031-03-02', '2031-03-03'];
  expect(dates.map((date) => streak(tab, date))).toEqual([1, 2, 2, 0]);
});

test('today’s level counts at once from a link, even if it is won before it is recognised', async () => {
  for (const [level, days] of [
    [TODAY, 1],
    ['other\n', 0],
  ]) {
    const tab = await new Browser().open();
    tab.typeAddress(`#${new URLSearchParams({ level, mode: 'play' })}`);
    await (await tab.settle('read')).settle('solve');
    tab.play('RR', true);
    expect(streak(await tab.settle(), dateOf(new Date()))).toBe(days);
  }
});

test('a day keeps its best win, from whichever tab', async () => {
  const browser = new Browser();
  const [first, second] = [await browser.open(), await browser.open()];
  await playDay(first, '2031-03-04', 'aa\n');
  await playDay(second, '2031-03-04', 'aa\n', 'RR');
  first.play('RLRR', true);
  expect(browser.records('day')).toMatchObject([{ result: { length: 2, shortest: 2, hints: 0 } }]);
});

test('two devices’ days merge into one streak, though their generators differ', async () => {
  const [phone, desk] = [await new Browser().open(), await new Browser().open()];
  await playDay(phone, '2031-03-03', 'aa\n', 'RR');
  await playDay(phone, '2031-03-04', 'bb\n');
  await playDay(phone, '2031-03-05', 'cc\n');
  await playDay(desk, '2031-03-03', 'aa\n', 'RLRR');
  await playDay(desk, '2031-03-04', 'bb\n', 'RR');
  await playDay(desk, '2031-03-05', 'other\n', 'RRRRR');
  const file = await exportWork(desk.saved);
  await importWork(phone.saved, file);
  const lengths = listDays(phone.saved).map(({ result }) => result?.length);
  expect([streak(phone, '2031-03-05'), lengths]).toEqual([3, [5, undefined, 2, 2]]);
  expect((await importWork(phone.saved, file)).added).toBe(0);
});

test('the frozen export of days and hints is read, and written again', async () => {
  const file = readFileSync(new URL('../library-samples/export-2-days.json', import.meta.url));
  const tab = await new Browser().open();
  await importWork(tab.saved, String(file));
  expect(streak(tab, '2031-03-05')).toBe(1);
  expect(JSON.parse(await exportWork(tab.saved))).toEqual(JSON.parse(String(file)));
});

test('a win with a hint is a score, but perfect only after Restart', async () => {
  const browser = new Browser();
  const tab = await (await browser.open()).do(open('aa\n', { mode: 'play' }));
  hint(tab);
  await tab.reload().settle();
  tab.play('R');
  await tab.reload().settle();
  tab.play('RR', true);
  expect(browser.records('best')).toMatchObject([{ length: 2, perfect: false }]);
  tab.play('');
  tab.play('RR', true);
  expect(browser.records('best')).toMatchObject([{ length: 2, perfect: true }]);
});

test('a reload keeps a game of ours, and a new visit has the first screen', async () => {
  const browser = new Browser();
  const tab = await browser.open();
  await tab.do({ type: 'opened', content: PACK, mode: 'play' }, choose(1));
  expect((await tab.reload().settle()).state.shown.level.text).toBe('two\n');
  expect((await browser.open()).text).toBe(HOME);
  await playDay(tab, '2031-03-04', 'aa\n');
  expect((await browser.open()).text).toBe(HOME);
});

test('a friend’s link keeps a player from the first screen only until it is won', async () => {
  const browser = new Browser();
  const nextVisit = async () => (await browser.open()).text;
  await browser.open('#level=bb%0A');
  expect(await nextVisit()).toBe('bb\n');
  const tab = await browser.open('#level=aa%0A&mode=play');
  tab.play('R');
  expect(await nextVisit()).toBe('aa\n');
  tab.play('RR', true);
  expect(await nextVisit()).toBe(HOME);
  await browser.open('#level=bb%0A');
  expect(await nextVisit()).toBe(HOME);
});

test('a challenge stays one after a reload, until it is edited', async () => {
  const tab = await new Browser().open('#level=aa%0A&mode=play');
  expect((await tab.reload().settle()).state.document.challenge).toBe(0);
  expect((await tab.do(type('ab\n'))).state.document.challenge).toBeUndefined();
});

test('Continue goes to the unfinished game, or on from the last win', async () => {
  const { saved } = await new Browser().open();
  const packs = ['abc', 'xy'].map((pack) => [...pack].map((text) => ({ text })));
  let time = 0;
  const after = (text, won) => {
    const key = contentKey(text);
    saved.records.set('game', `${key}-1`, { moves: 'R', helped: false, won, time: ++time });
    if (won) saved.records.set('best', key, { length: 1, perfect: true });
    const next = nextToPlay(saved, packs);
    return next && packs[next.pack][next.index].text;
  };
  expect(nextToPlay(saved, packs)).toEqual({ pack: 0, index: 0, isBegun: false });
  expect([after('y', false), after('not ours', false)]).toEqual(['y', 'y']);
  expect([...'bcaxy'].map((text) => after(text, true))).toEqual(['c', 'a', 'x', 'y', undefined]);
});
