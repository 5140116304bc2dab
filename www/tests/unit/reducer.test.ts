import { expect, test } from '@playwright/test';
import { judgeOutput, resultWords } from '../../src/app/state/answers.ts';
import { reduce } from '../../src/app/state/reducer.ts';
import { canRedo, shownOutcome, shownVerdict } from '../../src/app/state/selectors.ts';
import { movePlace } from '../../src/player/letters.ts';
import { actionFor, COMMANDS, GROUPS } from '../../src/ui/commands.ts';
import { answerOf, Browser, choose, mode, open, paste, REDO, type, UNDO } from './browser.ts';

const start = async (...actions) => (await new Browser().open()).do(...actions);
const CANCEL = { type: 'searchCancelled' };

async function readOnly(tab, action) {
  tab.store.dispatch(action);
  await tab.settle('pause');
  await tab.settle('read');
}

test('each level is solved once, the shown one first, for the board and the list', async () => {
  const tab = await start();
  await tab.do({ type: 'opened', content: { input: 'a\nbb\nccc\n', index: 1 } });
  await tab.do(choose(2), mode('play'), mode('edit'), choose(0));
  expect(tab.solved).toEqual(['home\n', 'bb\n', 'a\n', 'ccc\n']);
  expect(shownOutcome(tab.state)).toBe(tab.state.reading.outcomes[0]);
});

test('an edit solves only the level that it changed, and shows the one under the caret', async () => {
  const tab = await start(paste('a\nbb\nccc\n'));
  tab.solved.length = 0;
  await tab.do(type('a\nbbbb\nccc\n', { caretLine: 2 }));
  expect(tab.solved).toEqual(['bbbb\n']);
  expect(resultWords(tab.state)[0]).toBe('4 moves');
});

test('a late answer, or a Cancel, while new text is read does not touch the new levels', async () => {
  const tab = await start();
  await readOnly(tab, paste('a\nbb\n'));
  tab.store.dispatch(paste('ccc\ndddd\n'));
  tab.store.dispatch(CANCEL);
  await tab.settle();
  expect(judgeOutput(tab.state)).toEqual({ output: '3\n4\n' });
});

test('after Cancel, "Answer the rest" answers the summary too', async () => {
  const tab = await start();
  await readOnly(tab, paste('a\nbb\n'));
  await tab.do(CANCEL);
  expect(resultWords(tab.state)[0]).toBe('Cancelled');
  await tab.do({ type: 'searchResumed', levels: 'all' });
  expect(resultWords(tab.state)[0]).toBe('1 move');
});

test('after Cancel, choosing a level solves that one alone', async () => {
  const tab = await start();
  await readOnly(tab, paste('a\nbb\nccc\n'));
  await tab.do(CANCEL, choose(1));
  expect(tab.state.reading.outcomes.map(Boolean)).toEqual([false, true, false]);
});

test('answers that a restarted worker repeats count once', async () => {
  const tab = await start();
  await readOnly(tab, paste('a\nbb\nccc\n'));
  await tab.finish(tab.waiting.findIndex(({ kind }) => kind === 'solve'));
  const reply = {
    type: 'answered',
    to: tab.state.search.request,
    first: 0,
    outcomes: [{ answer: answerOf('bb') }],
  };
  const { reading } = reduce(reduce(tab.state, reply), reply);
  expect([reading.answered, reading.outcomes[2]]).toEqual([2, undefined]);
});

test('the judge’s output is whole or refused', async () => {
  const tab = await start(paste('a\nbb\nccc\n?\neeeee\n'));
  expect(judgeOutput(tab.state).refusal).toContain('Mend line 4');
  await readOnly(tab, type('a\nbb\nccc\ndddd\neeeee\n'));
  expect(judgeOutput(tab.state).refusal).toContain('Not every level');
  await tab.settle();
  expect(judgeOutput(tab.state)).toEqual({ output: '1\n2\n3\n4\n5\n' });
});

test('bad text keeps the last good board, and Solve does not give that away', async () => {
  const tab = await start(paste('abc\n'), mode('play'), type('ab?\n'), { type: 'solvePressed' });
  expect(tab.state).toMatchObject({ mode: 'play', shown: { level: { text: 'abc\n' } } });
  expect(resultWords(tab.state)).toEqual(['Not solved', 'last good level shown']);
});

test('choosing a format stays on the level', async () => {
  const tab = await start(paste('a\nbb\n'), choose(1), { type: 'formatChosen', from: 'epfl' });
  expect(tab.state.document).toMatchObject({ index: 1, from: 'epfl' });
});

test('the debugger’s verdict shows at its level, until a new check or an edit', async () => {
  const marks = { failure: { index: 1, level: 'bb\n', moves: 'RU' } };
  const failure = { type: 'failureChosen', marks, inOpenDocument: true };
  const tab = await start(paste('a\nbb\n'), failure);
  expect([shownVerdict(tab.state), tab.state.moves]).toEqual([marks, 'RU']);
  for (const action of [choose(0), { type: 'checkBegun' }, type('a\nbbb\n'), open('a\nbb\n')])
    expect(shownVerdict(reduce(tab.state, action))).toBeUndefined();
});

test('a run of typing is one step to undo, and an edit ends what can be redone', async () => {
  const tab = await start(
    paste('a'),
    type('ab', { run: '1' }),
    type('abc', { run: '1' }),
    type('abcd'),
  );
  expect((await tab.do(UNDO, UNDO)).text).toBe('a');
  expect((await tab.do(REDO)).text).toBe('abc');
  expect(canRedo((await tab.do(type('abx'))).state)).toBe(false);
});

test('a pasted link gives way to its level, unless the user’s own words would go with it', async () => {
  const link = 'https://site.test/#level=abc&mode=play';
  const tab = await start(paste(link));
  expect([tab.text, tab.state.mode]).toEqual(['abc\n', 'play']);
  expect((await tab.do(paste(`${link}& from Monday`))).text).toContain('Monday');
});

test('swaps are never counted in a move’s number', () => {
  expect([7, 2, 0].map((index) => movePlace('RRXXXXUU', index))).toEqual([
    { number: 4, isSwap: false },
    { number: 2, isSwap: true },
    { number: 1, isSwap: false },
  ]);
});

test('no two commands of one mode share a key', () => {
  for (const group of GROUPS) {
    const keys = Object.values(COMMANDS).flatMap(({ groups, keys }) =>
      groups.includes(group) ? keys : [],
    );
    expect(keys, group).toEqual([...new Set(keys)]);
  }
});

test('a key runs only a command that has an action', () => {
  const pressed = [];
  actionFor({ swap: (key) => pressed.push(key) }, ' ')();
  expect(pressed).toEqual([' ']);
  expect(actionFor({ swap: undefined }, ' ')).toBeUndefined();
});

test('a level that is only moved is not solved again, and the move is one step of Undo', async () => {
  const tab = await start(paste('a\nbb\nccc\n'));
  tab.solved.length = 0;
  await tab.do({ type: 'arranged', text: 'ccc\na\nbb\n', index: 0, isNew: false });
  expect([tab.solved, judgeOutput(tab.state)]).toEqual([[], { output: '3\n1\n2\n' }]);
  await tab.do(UNDO);
  expect(tab.text).toBe('a\nbb\nccc\n');
});
