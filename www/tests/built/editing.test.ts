// What the editor's tools do to a document. Cells are [row, column], from 1 as in level text.

import { expect, test } from '@playwright/test';
import { choose, mode, paste, type } from '../unit/browser.ts';
import { app, lengths, result, start } from './page.ts';

async function edit(text, firstTool) {
  const tab = await start(mode('edit'), paste(text));
  const tools = new app.ToolController(new app.Session(tab.store));
  tools.choose(tools.tools.find(({ id }) => id === firstTool));
  const tap = ([row, column]) => {
    tools.begin([column - 0.5, row - 0.5]);
    tools.end();
    return tab.settle();
  };
  return { tab, tools, tap };
}

test('a switch has no default, and a tap meant for a second one makes no bridge', async () => {
  const { tab, tools, tap } = await edit('2 7\nX..##.O\n.......\n', 'soft');
  expect(result(tab)).toBe('Impossible');
  await tap([1, 2]);
  expect(tools.hint).toContain('What does this switch');
  expect(tools.wiring.verb).toBeUndefined();
  await tap([2, 2]);
  tools.setVerb('on');
  for (const column of [4, 5]) await tap([1, column]);
  await tap([2, 5]);
  expect(tools.wiring.verb).toBeUndefined();
  await tap([1, 4]);
  expect(tools.hint).toContain('First choose what the switch does.');
  expect(tab.text).toBe('2 7\nXs.--.O\n.s..s..\nswitch 2,2 on 1,4 1,5\n');
});

test('another format becomes our text on the first edit', async () => {
  const { tab, tap } = await edit('SooT\n-oo-\n', 'floor');
  expect([tab.text, result(tab)]).toEqual(['SooT\n-oo-\n', '2 moves']);
  await tap([2, 1]);
  expect(tab.text).toBe('2 4\nX..O\n...#\n');
});

test('a stroke keeps the text’s comments', async () => {
  const { tab, tap } = await edit('// By me\nX.....O\n// The end\n', 'goal');
  expect(result(tab)).toBe('4 moves');
  await tap([1, 4]);
  expect(tab.text).toBe('// By me\n1 7\nX..O...\n// The end\n');
});

test('a stroke leaves a program as it was written, and stays with its level', async () => {
  const program = 'first = ["X.....O", "......."]\nsecond = ["X..O", "...."]\n';
  const { tab, tap } = await edit(program, 'goal');
  expect(result(tab)).toBe('4 moves');
  await tap([1, 4]);
  expect(result(tab)).toBe('2 moves');
  await tab.reload().settle();
  expect([tab.text, lengths(tab)]).toEqual([program, [2, 2]]);
  await tab.do(type(`added = ["X........O", ".........."]\n${program}`));
  expect(lengths(tab)).toEqual([6, 2, 2]);
});

test('a half-made level opens, and stays open once its text is mended', async () => {
  const overAll = { overAll: true, caretLine: undefined };
  const tab = await start(paste('1 4\nX..O\n1 7\nX......\n'), mode('edit'), choose(1));
  expect(app.words.sentence(new app.Session(tab.store).flaw.message)).toContain('no goal');
  await tab.do(type('1 4\nX..O\n1 7\nX.....O\n', overAll));
  expect([tab.state.document.index, result(tab)]).toEqual([1, '4 moves']);
  await tab.do(type('1 4\nX..O\n', overAll));
  expect(result(tab)).toBe('2 moves');
});
