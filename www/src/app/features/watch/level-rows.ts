import { clamp } from '../../../paint/geometry.ts';
import { fill, h, setText } from '../../../ui/dom.ts';

const ROW_PX = 44;
const ROWS_DRAWN = 40;
/** Browsers cannot scroll an element much taller, so a longer list scrolls in proportion. */
const TALLEST_PX = 8_000_000;
/** How many rows each key moves the focus by. */
const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

export interface RowWords {
  name: string;
  answer: string;
}

/** A list of any length, of which only the rows in view exist. It is one Tab stop. */
export class LevelRows {
  readonly #list = h('ol');
  readonly #track = h('div', {}, this.#list);
  readonly root = h('div', { class: 'level-rows' }, this.#track);
  readonly #rows: Row[] = [];
  readonly #choose: (index: number) => void;
  #wordsOf: (index: number) => RowWords = () => ({ name: '', answer: '' });
  #total = 0;
  #chosen = -1;
  /** The row that Tab leads to. */
  #active = 0;

  constructor(choose: (index: number) => void) {
    this.#choose = choose;
    this.root.addEventListener('scroll', () => this.#draw(), { passive: true });
    this.root.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#reveal(this.#active + step);
    });
  }

  show(total: number, chosen: number, wordsOf: (index: number) => RowWords): void {
    const hasMoved = chosen !== this.#chosen;
    [this.#total, this.#chosen, this.#wordsOf] = [total, chosen, wordsOf];
    this.#draw();
    if (hasMoved) this.revealChosen();
  }

  revealChosen(): void {
    this.#reveal(this.#chosen);
  }

  focus(): void {
    this.#rows.find(({ button }) => button.tabIndex === 0)?.button.focus({ preventScroll: true });
  }

  /** How many pixels of rows pass for each pixel scrolled. */
  get #stretch(): number {
    const [height, { clientHeight }] = [this.#total * ROW_PX, this.root];
    return height < TALLEST_PX ? 1 : (height - clientHeight) / (TALLEST_PX - clientHeight);
  }

  #reveal(index: number): void {
    this.#active = clamp(index, 0, this.#total - 1);
    const { scrollTop, clientHeight } = this.root;
    const [top, stretch] = [this.#active * ROW_PX, this.#stretch];
    this.root.scrollTop = clamp(scrollTop, (top + ROW_PX - clientHeight) / stretch, top / stretch);
    this.#draw();
  }

  #draw(): void {
    const total = this.#total;
    this.#track.style.height = `${Math.min(total * ROW_PX, TALLEST_PX)}px`;
    const { scrollTop } = this.root;
    const top = scrollTop * this.#stretch;
    const first = clamp(Math.floor(top / ROW_PX) - 5, 0, total - ROWS_DRAWN);
    const length = Math.min(total, ROWS_DRAWN);
    this.#list.style.translate = `0 ${first * ROW_PX - top + scrollTop}px`;

    const hadFocus = this.#list.matches(':focus-within');
    while (this.#rows.length < length) this.#rows.push(this.#newRow());
    const rows = this.#rows.slice(0, length);
    if (this.#list.children.length !== length) fill(this.#list, ...rows.map(({ item }) => item));
    // The Tab stop keeps to the rows that exist.
    const active = clamp(this.#active, first, first + length - 1);
    for (const [offset, row] of rows.entries()) {
      row.index = first + offset;
      const { name, answer } = this.#wordsOf(row.index);
      setText(row.number, String(row.index + 1));
      setText(row.name, name);
      setText(row.answer, answer);
      row.button.setAttribute('aria-current', String(row.index === this.#chosen));
      row.button.tabIndex = row.index === active ? 0 : -1;
    }
    if (hadFocus) this.focus();
  }

  #newRow(): Row {
    const number = h('span', { class: 'muted' });
    const name = h('span', { class: 'name' });
    const answer = h('span', { class: 'answer' });
    const button = h('button', { type: 'button' }, number, ' ', name, ' ', answer);
    const row = { index: 0, item: h('li', {}, button), button, number, name, answer };
    button.addEventListener('click', () => this.#choose(row.index));
    button.addEventListener('focus', () => {
      this.#active = row.index;
    });
    return row;
  }
}

interface Row extends Record<'item' | 'button' | 'number' | 'name' | 'answer', HTMLElement> {
  index: number;
}
