// Random actions in two tabs, with reloads, Back, and slow work that ends in any order.

import assert from 'node:assert/strict';
import { test } from '@playwright/test';
import fc from 'fast-check';
import { textsOf } from '../../src/app/features/pack/arrangement.ts';
import { contentKey } from '../../src/app/levels/level-text.ts';
import { chosenLevel, placeOf, shownOutcome, wholeLevels } from '../../src/app/state/selectors.ts';
import { exportWork, importWork } from '../../src/app/storage/backup.ts';
import {
  changeDocument,
  duplicateDocument,
  listDocuments,
} from '../../src/app/storage/documents.ts';
import {
  answerOf,
  BLANK,
  Browser,
  choose,
  draw,
  mode,
  open,
  openFile,
  PACK,
  parse,
  paste,
  REDO,
  reopen,
  Tab,
  textOf,
  type,
  UNDO,
} from './browser.ts';
import { SEEDS, seeded } from './seeds.ts';

const STEPS = 60;
/** Makes a document too large for a record. */
const PADDING = ' '.repeat(100_001);

const marksIn = (text) => text.match(/<\d+>/g) ?? [];

/** A user, and what they have made and not taken back. Each edit adds a mark that is unique. */
class User {
  browser = new Browser();
  tabs = [new Tab(this.browser, ''), new Tab(this.browser, '')];
  marks = new Set();
  games = [];
  wins = [];
  #made = 0;
  exports = [];
  /** The choices within the present action. */
  random;

  pick(items) {
    return items[this.random(items.length)];
  }

  mark() {
    const mark = `<${this.#made++}>`;
    this.marks.add(mark);
    return mark;
  }

  /** Undo takes marks back, and Redo makes them again. */
  travel(tab, action) {
    const before = marksIn(tab.text);
    tab.store.dispatch(action);
    const after = marksIn(tab.text);
    for (const mark of before) if (!after.includes(mark)) this.marks.delete(mark);
    for (const mark of after) if (!before.includes(mark)) this.marks.add(mark);
  }

  /** Moves a level of the pack, or deletes it. */
  arrange(tab, deletes) {
    const levels = !tab.state.pendingRead && textsOf(tab.state.reading);
    if (!(levels?.length > 1)) return;
    const [level] = levels.splice(this.random(levels.length), 1);
    if (deletes) for (const mark of marksIn(level)) this.marks.delete(mark);
    else levels.unshift(level);
    tab.store.dispatch({
      type: 'arranged',
      text: `pack P\n${levels.join('')}`,
      index: 0,
      isNew: false,
    });
  }

  /** `letter` is none for a restart. A win or a restart ends the game that led to it. */
  move(tab, letter, won) {
    const { attempt, mode: now } = tab.state;
    if (now !== 'play' || !attempt || (attempt.won && letter)) return;
    const [{ key }, moves] = [attempt, letter ? attempt.moves + letter : ''];
    tab.play(moves, won);
    if (letter && !won) this.games.push({ key, moves });
    else
      this.games = this.games.filter(
        (game) => game.key !== key || !attempt.moves.startsWith(game.moves),
      );
    if (won && !attempt.helped) this.wins.push({ key, moves });
  }
}

const send = (make) => (user, tab) => tab.store.dispatch(make(user, tab));
const finishOne = (user, tab) => tab.finish(user.random(tab.waiting.length));
const typeMore = send((user, tab) => type(tab.text + user.mark() + user.pick(['', '\n', '?'])));
const moveOn = (user, tab) => user.move(tab, user.pick([...'UDLR']), user.random(5) === 0);

const withDocument = (act) => (user, tab) => {
  const [id] = user.pick(listDocuments(tab.saved)) ?? [];
  return id && act(user, tab, id);
};

const ACTIONS = [
  ...Array(6).fill(finishOne),
  ...Array(4).fill((_, tab) => tab.settle()),
  ...Array(2).fill(typeMore),
  ...Array(4).fill(moveOn),
  send((user) => type(user.mark(), { overAll: true })),
  send((user) => paste(`${user.mark()}\nb\nc${user.random(8) ? '' : PADDING}\n`)),
  send((user) => paste(`pack P\n${user.mark()}\n${user.mark()}!\nc\n`)),
  send((user) => open(user.pick(['a\nb\n', 'a\n?']))),
  send(() => openFile(new TextEncoder().encode('c\nd\n'))),
  (user, tab) => user.arrange(tab, user.random(3) === 0),
  send((user) => ({ type: 'opened', content: { ...PACK, index: user.random(2) }, mode: 'play' })),
  send(() => BLANK),
  send((user) => choose(user.random(3))),
  send((user) => mode(user.pick(['watch', 'play', 'edit', 'search']))),
  send(() => mode('edit')),
  send((user) => ({ type: user.pick(['solvePressed', 'searchCancelled']) })),
  send(() => ({ type: 'searchResumed', levels: 'all' })),
  send((_, tab) => ({ type: 'converted', to: tab.state.document.input, text: 'converted\n' })),
  send((_, tab) => ({ type: 'helped', to: tab.state.start })),
  send((_, tab) => ({ type: 'hinted', to: tab.state.start })),
  (user, { state: { excerpt }, store }) =>
    excerpt && store.dispatch(draw(user.mark() + user.pick(['', '!']) + excerpt.text)),
  (user, tab) => user.travel(tab, UNDO),
  (user, tab) => user.travel(tab, user.pick([UNDO, REDO])),
  (user, tab) => user.move(tab, '', false),
  (user, tab) => tab.go(user.pick([-2, -1, -1, 1])),
  (_, tab) => tab.setDialog(!tab.hasDialog),
  // Only a large text takes a moment to save.
  async (_, tab) => (await tab.settle('file')).reload(),
  withDocument((_, tab, id) => tab.store.dispatch(reopen(id))),
  withDocument((user, _, id) => Promise.all(user.tabs.map((tab) => tab.do(reopen(id))))),
  (user) => user.tabs.map((tab) => typeMore(user, tab)),
  withDocument((_, tab, id) => changeDocument(tab.saved, id, { name: 'Renamed' })),
  withDocument((_, tab, id) => changeDocument(tab.saved, id, { deleted: Date.now() })),
  withDocument((_, tab, id) => void duplicateDocument(tab.saved, id)),
  (user, tab) => void exportWork(tab.saved).then((file) => user.exports.push(file)),
  (user, tab) => user.exports.length > 0 && void importWork(tab.saved, user.pick(user.exports)),
];

function checkAnswers({ state, searches }) {
  const { reading, shown, pendingRead, document, attempt } = state;
  for (const [index, outcome] of reading.outcomes.entries())
    if (outcome) assert.deepEqual(outcome.answer, answerOf(reading.levels[index].text));
  if (shownOutcome(state)) assert.deepEqual(shownOutcome(state).answer, answerOf(shown.level.text));
  if (attempt) assert.equal(attempt.key, contentKey(shown.level.text));
  if (chosenLevel(state)) assert.equal(shown.level, chosenLevel(state));
  const texts = ({ levels }) => levels.filter(Boolean).map(({ text }) => text);
  if (!pendingRead) assert.deepEqual(texts(reading), texts(parse(document.input)));
  assert.ok(searches.size <= 1, 'two searches share the budget');
}

function checkSaved({ browser, tabs, marks, games, wins }) {
  const { records } = tabs[0].saved;
  for (const { key, moves } of games)
    assert.ok(
      records.all('game', key).some(([, game]) => game.moves.startsWith(moves)),
      `the game ${moves} is lost`,
    );
  for (const { key, moves } of wins) assert.ok(records.get('best', key).length <= moves.length);
  if (tabs.some(({ waiting }) => waiting.some(({ kind }) => kind === 'file'))) return;
  // The bin is within reach too.
  const texts = browser
    .records('document')
    .map(({ now }) => (now.file ? textOf(browser.files.get(now.file)) : now.text));
  for (const mark of marks)
    assert.ok(
      texts.some((text) => text.includes(mark)),
      `${mark} is lost`,
    );
}

/** Once all is quiet, nothing is left unanswered, and the history is where the page is. */
function checkAtRest({ state, entries, at }) {
  assert.ok(!state.pendingRead && !state.loading && !state.search);
  if (state.solving === 'all')
    assert.equal(state.reading.answered, wholeLevels(state.reading).length);
  assert.deepEqual(entries[at].state.place, placeOf(state));
}

const step = fc.record({
  action: fc.nat(ACTIONS.length - 1),
  tab: fc.constantFrom(0, 0, 1),
  choices: fc.integer({ min: 1 }),
});

test(`a level stays until it is deleted or changed, and every answer is its level’s, on ${SEEDS} runs`, async () => {
  test.setTimeout(0);
  const steps = fc.array(step, { maxLength: STEPS, size: 'max' });
  const holds = async (actions) => {
    const user = new User();
    for (const { action, tab, choices } of actions) {
      user.random = seeded(choices);
      await ACTIONS[action](user, user.tabs[tab]);
      checkAnswers(user.tabs[tab]);
      checkSaved(user);
    }
    for (const tab of [...user.tabs, ...user.tabs]) await tab.settle();
    user.tabs.forEach(checkAtRest);
    checkSaved(user);
  };
  await fc.assert(fc.asyncProperty(steps, holds), { seed: 1, numRuns: SEEDS, unbiased: true });
});
