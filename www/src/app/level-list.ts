import { button, fill, h, relabel, setText } from '../ui/dom.ts';
import { count, verdict } from '../ui/words.ts';
import type { App } from './app.ts';

const ROW_PX = 44;
const ROWS_DRAWN = 40;
/** Browsers cannot scroll an element much taller, so a longer list scrolls in proportion. */
const TALLEST_PX = 8_000_000;

/** The levels of a document with several, each with its answer. Only the rows in view exist. */
export function mountLevelList({ workspace, player, panel, onBoardChange }: App): void {
  const heading = h('h3');
  const toggle = button(
    'Cancel',
    () => {
      if (workspace.activity !== 'solving') return void workspace.solveAll();
      workspace.stopSolving();
      player.solving?.cancel();
    },
    { class: 'quiet' },
  );
  const rows = h('ol');
  const track = h('div', {}, rows);
  const scroller = h('div', { class: 'level-rows' }, track);
  const head = h('div', { class: 'field-head' }, heading, toggle);
  const root = h('div', { class: 'level-list', hidden: true }, head, scroller);
  panel.append(root);
  const pool: Row[] = [];

  const drawRows = (): void => {
    const { levels, answers, index, count: total } = workspace;
    const { scrollTop, clientHeight } = scroller;
    const height = Math.min(total * ROW_PX, TALLEST_PX);
    const stretch =
      height < TALLEST_PX ? 1 : (total * ROW_PX - clientHeight) / (height - clientHeight);
    const top = scrollTop * stretch;
    const first = Math.max(0, Math.min(Math.floor(top / ROW_PX) - 5, total - ROWS_DRAWN));
    const shown = Array.from(
      { length: Math.min(total, ROWS_DRAWN) },
      (_, at) => levels[first + at],
    );
    track.style.height = `${height}px`;
    rows.style.translate = `0 ${first * ROW_PX - top + scrollTop}px`;
    const focused = pool.find(({ choose }) => choose === document.activeElement)?.index;
    while (pool.length < shown.length) pool.push(newRow((chosen) => workspace.select(chosen)));
    if (rows.children.length !== shown.length)
      fill(rows, ...pool.slice(0, shown.length).map(({ item }) => item));
    for (const [offset, level] of shown.entries()) {
      const row = pool[offset] as Row;
      const answer = answers[first + offset];
      row.index = first + offset;
      setText(row.number, String(row.index + 1));
      setText(
        row.name,
        level ? (level.title ?? `${level.rows}×${level.columns}`) : 'Needs mending',
      );
      setText(row.answer, answer ? verdict(answer) : level ? '…' : '');
      row.choose.setAttribute('aria-current', String(row.index === index));
      if (row.index === focused) row.choose.focus({ preventScroll: true });
    }
  };

  let listed = workspace.levels;
  let selected = -1;
  workspace.on('levels', () => {
    const { levels, answers, activity, index } = workspace;
    root.hidden = workspace.count < 2;
    if (root.hidden) return;
    const solving = activity === 'solving';
    const progress = answers.length < levels.length ? `, ${answers.length} answered` : '';
    const rest = workspace.count > levels.length && !progress ? ' before the fault' : '';
    setText(heading, count(levels.length, 'level') + progress + rest);
    const hadFocus = toggle === document.activeElement;
    toggle.hidden = !solving && !progress;
    relabel(toggle, solving ? 'Cancel' : 'Answer the rest');
    drawRows();
    if (hadFocus && toggle.hidden) pool[0]?.choose.focus({ preventScroll: true });
    if (listed === levels && selected === index) return;
    [listed, selected] = [levels, index];
    const [least, most] = [(index + 1) * ROW_PX - scroller.clientHeight, index * ROW_PX];
    if (most < TALLEST_PX) scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, least), most);
  });
  // The board and the list search apart, but one Cancel is meant for both.
  let wasCancelled = false;
  onBoardChange(() => {
    const cancelled = !!player.solving?.cancelled;
    if (cancelled && !wasCancelled) workspace.stopSolving();
    wasCancelled = cancelled;
  });
  scroller.addEventListener('scroll', drawRows, { passive: true });
}

interface Row {
  index: number;
  item: HTMLElement;
  choose: HTMLElement;
  number: HTMLElement;
  name: HTMLElement;
  answer: HTMLElement;
}

function newRow(select: (index: number) => void): Row {
  const number = h('span', { class: 'muted' });
  const name = h('span', { class: 'name' });
  const answer = h('span', { class: 'answer' });
  const choose = h('button', { type: 'button' }, number, ' ', name, ' ', answer);
  const row = { index: 0, item: h('li', {}, choose), choose, number, name, answer };
  choose.addEventListener('click', () => select(row.index));
  return row;
}
