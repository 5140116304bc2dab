// What Check a program says of an output.

import { expect, test } from '@playwright/test';
import { runSubmission } from '../submission.ts';
import { paste } from '../unit/browser.ts';
import { app, start } from './page.ts';

const runOn = (input, bug = '') => runSubmission('bloxorz', bug, input);

function check({ store }, output, form = {}) {
  const entered = { tests: 'bloxorz', small: false, wanted: 'moves', output, ...form };
  return app.check(store, entered, new AbortController().signal);
}

/** The title and the score of the sheet's card, and then its paragraphs. */
function card(result) {
  const [head, ...rest] = app.ResultCard(result).props.children.flat();
  const paragraphs = rest.filter((node) => node?.type === 'p').map(({ props }) => props.children);
  return [head.props.title, head.props.score, ...paragraphs];
}

test('one way of failing is said first, and answers out of step get no score', async () => {
  const tab = await start(paste('1 4\nX..O\n1 7\nX.....O\n1 4\nO..X\n'));
  const short = await check(tab, 'R\nRRR\nL\n', { tests: 'open' });
  expect([short.isPlain, card(short)[2]]).toEqual([false, 'Every answer is one move short.']);
  const shifted = await check(tab, 'RR\nLL\n', { tests: 'open' });
  expect([shifted.isPlain, ...card(shifted).slice(0, 2)]).toEqual([false, 'No score', '']);
});

test('the answer to a copied test checks that test, and a whole output all of them', async () => {
  const tab = await start();
  const printed = runOn(await app.inputOf('bloxorz', false, tab.store), 'upright-start');
  const { input, level } = (await check(tab, printed)).marks.failure;
  const copied = { text: input ?? level, level, isPair: false };
  expect(card(await check(tab, runOn(copied.text), { copied }))).toContain('1 of 1 right');
  expect(app.score((await check(tab, printed, { copied })).marks)).toMatch(/of \d{3} right/);
});

test('faults in printing are named, and not taken for a crash', async () => {
  const tab = await start();
  const printed = runOn(await app.inputOf('bloxorz', true, tab.store));
  for (const [output, fault] of [
    [printed.replace(/^(?=.)/gm, 'Case 1: '), 'Line 1 is “Case 1: 2”: print only the answer'],
    [printed.replaceAll('\n', ''), 'print a newline after each'],
    [`Solving...\n${printed}`, 'Line 1 is no answer: “Solving...”'],
  ]) {
    const result = await check(tab, output);
    const said = card(result).join('\n');
    expect(result.isPlain).toBe(false);
    expect(said).toContain(fault);
    expect(said).not.toMatch(/crashed|fits\./);
  }
});
