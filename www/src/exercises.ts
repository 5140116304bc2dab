// A tutorial's exercises. They use only what tumblewall.js gives any writer.

import type { Mark, TumblewallBoard } from './board.ts';
import type * as Api from './index.ts';
import { button, h, relabel, setText } from './ui/dom.ts';
import type { Catalogue } from './words/catalogue.ts';

declare const Tumblewall: typeof Api;

type Words = Catalogue['site']['exercises'];
type Position = Api.Position;

const STEP_MS = 180;
const EXPANDED = '#8a97a6';
const LOST = '#c026d3';
const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

export function mountExercises(words: Words): void {
  const editors: HTMLTextAreaElement[] = [];
  for (const exercise of document.querySelectorAll('.own-search, .question')) {
    const board = exercise.querySelector('tumblewall-board');
    const listing = exercise.querySelector('pre:has(.language-js)');
    if (!board) continue;
    const output = h('output');
    const bar = exercise.appendChild(h('p', {}, output));
    if (!listing) {
      askWhichIsNext(board, output, words);
      continue;
    }
    const editor = editorOf(listing.textContent.trimEnd(), words);
    listing.replaceWith(editor);
    // Each goes on from those above it, so a function here replaces an earlier one of its name.
    const parts = [...editors, editor];
    editors.push(editor);
    const code = () => parts.map(({ value }) => value).join('\n');
    bar.prepend(runButton(board, code, output, words));
  }
}

function editorOf(code: string, words: Words): HTMLTextAreaElement {
  const rows = code.split('\n').length;
  const plain = { spellcheck: 'false', autocapitalize: 'off', autocorrect: 'off', wrap: 'off' };
  return h('textarea', { rows, 'aria-label': words.code, ...plain }, code);
}

function runButton(
  board: TumblewallBoard,
  code: () => string,
  output: HTMLElement,
  words: Words,
): HTMLElement {
  let running: AbortController | undefined;
  const toggle = button(words.run, async () => {
    if (running) return running.abort();
    running = new AbortController();
    relabel(toggle, words.stop);
    setText(output, '');
    try {
      setText(output, words.returned(await run(board, code(), running.signal)));
    } catch (error) {
      if (!running.signal.aborted) setText(output, String(error));
    }
    running = undefined;
    relabel(toggle, words.run);
  });
  return toggle;
}

/** Runs the reader's search, and draws each state that it shows. */
async function run(board: TumblewallBoard, code: string, signal: AbortSignal) {
  const { start } = await Tumblewall.parse(board.textContent);
  const taken = new Map<Position['key'], Position>();
  let states = 0;
  const draw = (waiting: Position[], current?: Position): void => {
    const done = [...taken.values()];
    const met = done.flatMap((each) => each.successors().map(({ position }) => position));
    // Later marks cover earlier ones, which leaves in the first colour what was met and never queued.
    board.marks = [
      ...marksOf(met, LOST),
      ...marksOf(done, EXPANDED),
      ...marksOf(waiting, 'accent'),
      ...marksOf(current ? [current] : [], 'piece'),
    ];
  };
  let last: Position | undefined;
  const show = async (state: Position, queue: Iterable<Position> = []): Promise<void> => {
    draw([...queue], state);
    taken.set(state.key, state);
    last = state;
    if (!state.won) states++;
    await new Promise((resolve) => setTimeout(resolve, STEP_MS));
    signal.throwIfAborted();
  };
  const value = await AsyncFunction('start', 'show', `${code}\nreturn search();`)(start, show);
  if (!last?.won) draw([]);
  return { value: String(value), states };
}

const marksOf = (positions: Position[], colour: string): Mark[] =>
  positions.map((position) => ({ position, colour }));

function askWhichIsNext(board: TumblewallBoard, output: HTMLElement, words: Words): void {
  /** The step that the right answer led to. The question is open at every other. */
  let answeredAt: number | undefined;
  // As marks, the distances of the waiting states reach a screen reader too.
  board.addEventListener('change', () => {
    if (board.state?.step !== answeredAt) setText(output, '');
    board.marks = board.state?.frontier?.map(({ position, g }) => ({ position, label: g })) ?? [];
  });
  board.addEventListener('pick', ({ detail: { row, column } }) => {
    const { step = 0, frontier = [] } = board.state ?? {};
    if (step === answeredAt) return;
    const picked = frontier.find(({ position }) =>
      position.cells.some((cell) => cell.row === row && cell.column === column),
    );
    if (!picked) return setText(output, words.notWaiting);
    if (picked !== frontier[0]) return setText(output, words.notNext({ moves: picked.g }));
    answeredAt = step + 1;
    board.redo();
    const { added = [], rejected = [] } = board.state ?? {};
    setText(output, words.next({ added: added.length, rejected: rejected.length }));
  });
}
