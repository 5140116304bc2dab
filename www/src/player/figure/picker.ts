import type { Cell, Direction, Layout } from '#core';
import type { Viewport } from '../../board/viewport.ts';
import { clamp } from '../../paint/geometry.ts';
import { VECTORS } from '../../paint/position.ts';
import type { Actions } from '../../ui/commands.ts';

/** A pointer that goes further, in pixels, has made a swipe. */
const LONGEST_TAP = 12;

interface PickerHooks {
  /** Where the cursor first appears. */
  home(): Cell;
  /** The cursor has appeared, moved or gone. */
  moved(isNew: boolean): void;
  picked(cell: Cell): void;
}

/** Picks a cell by a click or a tap, or with a cursor that Enter brings up. */
export class Picker {
  cursor: Cell | undefined;
  readonly #layout: Layout;
  readonly #hooks: PickerHooks;

  constructor(canvas: HTMLCanvasElement, viewport: Viewport, layout: Layout, hooks: PickerHooks) {
    this.#layout = layout;
    this.#hooks = hooks;
    let down: PointerEvent | undefined;
    canvas.addEventListener('pointerdown', (event) => {
      down = event;
      this.#moveTo(undefined);
    });
    canvas.addEventListener('click', ({ clientX, clientY }) => {
      const strayed = down ? Math.hypot(clientX - down.clientX, clientY - down.clientY) : 0;
      const cell = viewport.cellAt(clientX, clientY);
      if (cell && strayed <= LONGEST_TAP) hooks.picked(cell);
    });
    canvas.parentElement?.addEventListener('blur', () => this.#moveTo(undefined));
  }

  /** Adds its keys to a view's. While the cursor shows, they are the only ones. */
  actions(others: Actions): Actions {
    const { cursor } = this;
    if (!cursor) return { ...others, pick: () => this.#moveTo(this.#hooks.home()) };
    return {
      pick: () => this.#hooks.picked(cursor),
      stopPicking: () => this.#moveTo(undefined),
      cursor: (key = '') => {
        const [x, y] = VECTORS[key.replace('Arrow', '').toLowerCase() as Direction];
        this.#moveTo({ row: cursor.row + y, column: cursor.column + x });
      },
    };
  }

  #moveTo(cell: Cell | undefined): void {
    const { rows, columns } = this.#layout;
    const isNew = !this.cursor;
    if (isNew && !cell) return;
    this.cursor = cell && {
      row: clamp(cell.row, 0, rows - 1),
      column: clamp(cell.column, 0, columns - 1),
    };
    this.#hooks.moved(isNew);
  }
}
