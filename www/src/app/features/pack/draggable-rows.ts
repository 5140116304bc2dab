import { clamp } from '../../../paint/geometry.ts';
import { h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';

const ROW_PX = 64;
/** Rows that exist beyond each end of those in view. */
const SPARE_ROWS = 3;
/** A press that moves less is no drag. */
const DRAG_PX = 5;
/** A drag this near an end scrolls the list. */
const EDGE_PX = 40;

export interface RowSource {
  /** Names what a row shows, so that a row is kept for as long as that stays the same. */
  key(index: number): string;
  make(index: number): HTMLElement;
  update(row: HTMLElement, index: number): void;
  choose(index: number): void;
  move(from: number, to: number): void;
}

interface Drag {
  from: number;
  /** Where in its row the pointer took hold, and where in the window it began and is. */
  grip: number;
  startY: number;
  y: number;
  hasBegun: boolean;
}

/** A list whose rows can be dragged to another place. Only the rows in view exist. */
export class DraggableRows {
  readonly #track = h('div', { role: 'presentation' });
  readonly root = h(
    'div',
    { class: 'draggable-rows', role: 'listbox', tabindex: 0, 'aria-label': words.pack.levels },
    this.#track,
  );
  readonly #source: RowSource;
  #rows = new Map<string, HTMLElement>();
  #total = 0;
  #chosen = 0;
  #drag: Drag | undefined;

  constructor(source: RowSource) {
    this.#source = source;
    this.root.addEventListener('scroll', () => this.#draw(), { passive: true });
    this.root.addEventListener('pointerdown', (event) => this.#press(event));
    this.root.addEventListener('pointermove', ({ clientY }) => this.#dragTo(clientY));
    this.root.addEventListener('pointerup', () => this.#drop());
    this.root.addEventListener('lostpointercapture', () => this.#endDrag());
    new ResizeObserver(() => this.#draw()).observe(this.root);
  }

  show(total: number, chosen: number): void {
    const hasMoved = chosen !== this.#chosen;
    [this.#total, this.#chosen] = [total, chosen];
    this.#track.style.height = `${total * ROW_PX}px`;
    if (hasMoved) {
      const [{ scrollTop, clientHeight }, top] = [this.root, chosen * ROW_PX];
      this.root.scrollTop = clamp(scrollTop, top + ROW_PX - clientHeight, top);
    }
    this.#draw();
  }

  /** Of a height in the window, how far down the whole list it is. */
  #depth(y: number): number {
    return y - this.#track.getBoundingClientRect().top;
  }

  #press({ button, clientY: y, pointerId, pointerType, target }: PointerEvent): void {
    if (button !== 0 || !(target instanceof Element) || !target.closest('[role=option]')) return;
    const [from, grip] = [Math.floor(this.#depth(y) / ROW_PX), this.#depth(y) % ROW_PX];
    // A finger scrolls, unless it is on the handle.
    if (pointerType === 'mouse' || target.closest('.grip')) {
      this.#drag = { from, grip, startY: y, y, hasBegun: false };
      this.root.setPointerCapture(pointerId);
    }
    // A field that is being typed in must give its text to the row that was chosen until now.
    this.root.focus({ preventScroll: true });
    // It is in view already, and scrolling to all of it would move it from under the pointer.
    this.#chosen = from;
    this.#source.choose(from);
  }

  #dragTo(y: number): void {
    const drag = this.#drag;
    if (!drag) return;
    drag.y = y;
    if (drag.hasBegun || Math.abs(y - drag.startY) < DRAG_PX) return;
    drag.hasBegun = true;
    const follow = (): void => {
      if (this.#drag !== drag) return;
      const { top, bottom } = this.root.getBoundingClientRect();
      this.root.scrollTop += (drag.y - clamp(drag.y, top + EDGE_PX, bottom - EDGE_PX)) / 3;
      this.#draw();
      requestAnimationFrame(follow);
    };
    follow();
  }

  /** In rows, and not yet a whole number of them. */
  #placeOf({ y, grip }: Drag): number {
    return clamp((this.#depth(y) - grip) / ROW_PX, 0, this.#total - 1);
  }

  #drop(): void {
    const drag = this.#drag;
    if (drag?.hasBegun) this.#source.move(drag.from, Math.round(this.#placeOf(drag)));
  }

  #endDrag(): void {
    this.#drag = undefined;
    this.#draw();
  }

  #draw(): void {
    const { scrollTop, clientHeight } = this.root;
    const first = Math.max(0, Math.floor(scrollTop / ROW_PX) - SPARE_ROWS);
    const end = Math.min(this.#total, Math.ceil((scrollTop + clientHeight) / ROW_PX) + SPARE_ROWS);
    const indices = new Set(Array.from({ length: end - first }, (_, offset) => first + offset));
    if (this.#chosen < this.#total) indices.add(this.#chosen);
    const drag = this.#drag?.hasBegun ? this.#drag : undefined;
    const [from, held] = drag ? [drag.from, this.#placeOf(drag)] : [-1, -1];
    const to = Math.round(held);

    const rows = new Map<string, HTMLElement>();
    for (const index of indices) {
      let key = this.#source.key(index);
      while (rows.has(key)) key += '+';
      const row = this.#rows.get(key) ?? this.#track.appendChild(this.#source.make(index));
      rows.set(key, row);
      const shift = Number(index >= to && index < from) - Number(index <= to && index > from);
      row.style.translate = `0 ${(index === from ? held : index + shift) * ROW_PX}px`;
      row.classList.toggle('held', index === from);
      Object.assign(row, {
        id: `draggable-row-${index}`,
        ariaSelected: String(index === this.#chosen),
        ariaPosInSet: String(index + 1),
        ariaSetSize: String(this.#total),
      });
      this.#source.update(row, index);
    }
    for (const [key, row] of this.#rows) if (!rows.has(key)) row.remove();
    this.#rows = rows;
    if (this.#total > 0)
      this.root.setAttribute('aria-activedescendant', `draggable-row-${this.#chosen}`);
    else this.root.removeAttribute('aria-activedescendant');
  }
}
