// Random actions in two tabs, with reloads, Back, and slow work that ends in any order.

import assert from 'node:assert/strict';
import { test } from '@playwright/test';
import { contentKey } from '../../src/app/levels/level-text.ts';
import { chosenLevel, placeOf, shownOutcome } from '../../src/app/state/selectors.ts';
import {
  answerOf,
  BLANK,
  Browser,
  choose,
  draw,
  mode,
  open,
  PACK,
  parse,
  paste,
  REDO,
  Tab,
  textOf,
  type,
  UNDO,
} from './browser.ts';
import { SEEDS, seeded } from './seeds.ts';

const STEPS = 60;
/** Makes a draft too large for a record. */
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

  constructor(random) {
    this.random = random;
  }

  pick(items) {
    return items[this.random(items.length)];
  }

  mark() {
    const mark = `<${this.#made++}>`;
    this.marks.add(mark);
    return mark;
  }

  /** Undo within a document takes marks back, and Redo makes them again. */
  travel(tab, action) {
    const before = marksIn(tab.text);
    const isWithin = tab.state.document[action === UNDO ? 'past' : 'future'].length > 0;
    tab.store.dispatch(action);
    if (!isWithin) return;
    const after = marksIn(tab.text);
    for (const mark of before) if (!after.includes(mark)) this.marks.delete(mark);
    for (const mark of after) if (!before.includes(mark)) this.marks.add(mark);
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

const ACTIONS = [
  ...Array(6).fill(finishOne),
  ...Array(4).fill((_, tab) => tab.settle()),
  ...Array(2).fill(typeMore),
  ...Array(4).fill(moveOn),
  send((user) => type(user.mark(), { overAll: true })),
  send((user) => paste(`${user.mark()}\nb\nc${user.random(8) ? '' : PADDING}\n`)),
  send((user) => open(user.pick(['a\nb\n', 'a\n?', new TextEncoder().encode('c\nd\n')]))),
  send((user) => ({ type: 'opened', content: { ...PACK, index: user.random(2) }, mode: 'play' })),
  send(() => BLANK),
  send((user) => choose(user.random(3))),
  send((user) => mode(user.pick(['watch', 'play', 'edit', 'search']))),
  send(() => mode('edit')),
  send((user) => ({ type: user.pick(['solvePressed', 'searchCancelled']) })),
  send(() => ({ type: 'searchResumed', levels: 'all' })),
  send((_, tab) => ({ type: 'converted', to: tab.state.document.input, text: 'converted\n' })),
  send((_, tab) => ({ type: 'helped', to: tab.state.start })),
  (user, { state: { excerpt }, store }) =>
    excerpt && store.dispatch(draw(user.mark() + excerpt.text)),
  (user, tab) => user.travel(tab, UNDO),
  (user, tab) => user.travel(tab, user.pick([UNDO, REDO])),
  (user, tab) => user.move(tab, '', false),
  (user, tab) => tab.go(user.pick([-2, -1, -1, 1])),
  (_, tab) => tab.setDialog(!tab.hasDialog),
  // Only a large text takes a moment to save.
  async (_, tab) => (await tab.settle('file')).reload(),
  (user, tab) => {
    const [id] = user.pick(tab.saved.records.all('draft')) ?? [];
    if (id) tab.store.dispatch({ type: 'draftChosen', id });
  },
  (user, tab) => {
    const [id, draft] = user.pick(tab.saved.records.all('draft')) ?? [];
    if (!id) return;
    for (const mark of marksIn(textOf(user.browser.files.get(draft.file) ?? draft.text)))
      user.marks.delete(mark);
    tab.saved.records.remove('draft', id);
  },
];

function checkAnswers({ state, searches }) {
  const { reading, shown, unread, document, attempt } = state;
  for (const [index, outcome] of reading.outcomes.entries())
    if (outcome) assert.deepEqual(outcome.answer, answerOf(reading.levels[index].text));
  if (shownOutcome(state)) assert.deepEqual(shownOutcome(state).answer, answerOf(shown.level.text));
  if (attempt) assert.equal(attempt.key, contentKey(shown.level.text));
  if (chosenLevel(state)) assert.equal(shown.level, chosenLevel(state));
  const texts = ({ levels }) => levels.filter(Boolean).map(({ text }) => text);
  if (!unread) assert.deepEqual(texts(reading), texts(parse(document.input)));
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
  const drafts = browser.drafts();
  for (const mark of marks)
    assert.ok(
      drafts.some((text) => text.includes(mark)),
      `${mark} is lost`,
    );
}

/** Once all is quiet, nothing is left unanswered, and the history is where the page is. */
function checkAtRest({ state, entries, at }) {
  assert.ok(!state.unread && !state.loading && !state.search);
  if (state.solving === 'all') assert.equal(state.reading.answered, state.reading.levels.length);
  assert.deepEqual(entries[at].state.place, placeOf(state));
}

test(`nothing made is lost, and every answer is its level’s, on ${SEEDS} seeds`, async () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const user = new User(seeded(seed));
    try {
      for (let step = 0; step < STEPS; step++) {
        const tab = user.tabs[user.random(3) ? 0 : 1];
        await user.pick(ACTIONS)(user, tab);
        checkAnswers(tab);
        checkSaved(user);
      }
      for (const tab of user.tabs) checkAtRest(await tab.settle());
      checkSaved(user);
    } catch (error) {
      error.message = `seed ${seed}: ${error.message}`;
      throw error;
    }
  }
});
