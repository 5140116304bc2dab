// What the page makes of a text, a file or an address.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { endlessLevel } from '../support.ts';
import { choose, open, openFile, paste, type } from '../unit/browser.ts';
import { app, Browser, lengths, result, start } from './page.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const LINE = '#1yODm2e5TVM';

test('a bad level does not cost the answers before it', async () => {
  const tab = await start(paste('1 4\nX..O\n1 7\nX.....O\n1 4\nX...\n'));
  expect(lengths(tab)).toEqual([2, 4, undefined]);
  expect([...tab.state.reading.bad.keys()]).toEqual([2]);
  expect(app.words.sentence(tab.state.reading.fault.message)).toContain('no goal');
});

test('a search past its memory limit is unknown, and the page works on', async () => {
  expect(await app.solve(endlessLevel(), { memoryLimit: 2 << 20 })).toEqual({
    status: 'unknown',
    reason: expect.stringContaining('memory'),
  });
  expect(result(await start(paste('X.....O\n')))).toBe('4 moves');
});

test('a fault has its values, its inner messages and its lists in Chinese', async () => {
  const faults = {
    '2 4\nX..O\n...\n': ['地图第 2 行有 3 格，但首行说有 4 格。', '禁地用 # 表示。'],
    'Xs.O\nswitch 1,2 on 1,3': ['1,3 是硬地，不是桥。'],
    '2 4\nX..O\n..?.\n': ['“?”不是一种地块。', '“#”是禁地、“.”是硬地、“E”是易碎地面'],
    'stage 99': ['原版游戏只有第 1 到第 33 关。'],
  };
  app.setLanguage('zh-Hans');
  try {
    for (const [text, phrases] of Object.entries(faults)) {
      const { message, help } = (await start(paste(text))).state.reading.fault;
      const said = app.words.sentence(message) + app.words.sentence(help ?? '');
      for (const phrase of phrases) expect(said).toContain(phrase);
    }
  } finally {
    app.setLanguage('en');
  }
});

test('wiring in a file is read', async () => {
  const pads = '[{"at": [0, 3], "type": "heavy", "mode": "toggle", "cells": [[0, 4], [0, 5]]}]';
  const tab = await start(openFile(`{"rows": ["S..o##G", "...####"], "pads": ${pads}}`));
  const [{ entries, legend, is_settled: isSettled }] = tab.state.reading.asked.offers;
  expect(entries.find(({ name }) => name === 'o').sense).toBe('switch');
  expect([isSettled, lengths(tab)]).toEqual([true, [undefined]]);
  expect(result(await tab.do({ type: 'legendAccepted', legend }))).toBe('4 moves');
});

test('a file that is reshaped keeps its note among others, through a reload', async () => {
  const files = Object.entries({ 'a.txt': 'X.....O', 'b.txt': 'SooT\noo\n', 'c.txt': 'B11X' });
  const named = files.map(([name, text]) => ({ name, bytes: new TextEncoder().encode(text) }));
  const tab = await start(openFile(await app.run(app.joinFiles, named)));
  const notes = () => app.chosenLevel(tab.state).notes.map(app.words.sentence);
  const note = [expect.stringContaining('Line 7 is a short row')];
  expect(tab.state.reading.levels.map(({ title }) => title)).toEqual(['a', 'b', 'c']);
  expect([lengths(tab), notes()]).toEqual([[4, 2, 2], []]);
  await tab.do(choose(1));
  expect([notes(), tab.text.split('\n')[6]]).toEqual([note, 'oo']);
  await tab.reload().settle();
  expect(notes()).toEqual(note);
});

test('the frozen sample of a legend and its drawing opens', async () => {
  const records = JSON.parse(read('../library-samples/storage-1-legend.json'));
  const tab = await new Browser(records).open();
  expect(result(tab)).toBe('2 moves');
  expect(tab.state.document.legend).toContain('5=fragile');
});

test('a drawing that was resized outlasts a change of legend', async () => {
  const drawn = [{ index: 0, before: '2 4\n...O\n#EE#\n', after: '2 7\nX.....O\n#EE####\n' }];
  const now = { text: '1 1 1 9\n0 5 5 0\n', legend: '1=floor 0=void 5=floor 9=goal', drawn };
  const browser = new Browser({
    'tumblewall/2/document/a': JSON.stringify({ now, mode: 'watch', time: 1 }),
    'tumblewall/2/last/open': '{"document":"a"}',
  });
  expect(result(await browser.open())).toBe('4 moves');
});

test('a link can be pasted as a level', async () => {
  const tab = await start(open('X.....O\n'));
  await tab.do(type(`https://elsewhere.test/${LINE}`, { overAll: true }));
  expect(result(tab)).toBe('2 moves');
});

test('a newer link says so, and stays in the address', async () => {
  const link = LINE.replace('1', '7');
  const { state, hash } = await new Browser().open(link);
  const { message, help } = state.reading.fault;
  expect(app.words.sentence(message) + app.words.sentence(help ?? '')).toContain(
    'newer Tumblewall',
  );
  expect(hash).toBe(link);
});

test('a game of our pack has a next level when opened from its address', async () => {
  const { hash } = await start({ type: 'opened', content: app.PACKS.bloxorz, mode: 'play' });
  const friend = await new Browser().open(hash);
  expect([friend.state.mode, result(friend)]).toEqual(['play', '4 moves']);
  friend.play('RRRR', true);
  expect(app.hasNextLevel(friend.state)).toBe(true);
  expect(app.chosenLevel((await friend.do(choose(1))).state).title).toBe('So near');
});

test('every stage has an address, which gives its stored passcode and moves', async () => {
  const stages = read('../../src/app/levels/stages.txt').trim().split('\n');
  expect(stages).toHaveLength(33);
  const tab = await start();
  for (const [number, passcode, moves] of stages.map((line) => line.split(' '))) {
    const { state } = await tab.typeAddress(`#stage=${number}`).settle();
    expect([state.reading.stage.passcode, app.followedMoves(state)]).toEqual([passcode, moves]);
  }
});
