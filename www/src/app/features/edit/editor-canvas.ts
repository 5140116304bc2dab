import type { Cell, Drawing, Part } from '#core';
import { Viewport } from '../../../board/viewport.ts';
import { reuseChunks } from '../../../paint/bitmap.ts';
import { type Frame, UNCHANGED } from '../../../paint/frame.ts';
import type { Point } from '../../../paint/geometry.ts';
import { same } from '../../../paint/position.ts';
import { zoomBar } from '../../../player/zoom-bar.ts';
import { fill, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';

import type { Findings } from './analysis.ts';
import { cellOf, type Edge, isOn, nearestCell, nearestEdge } from './grid.ts';
import { paintMarks } from './overlay.ts';
import type { ToolController } from './tool-controller.ts';

/** What there is to show besides the tool's own marks. */
export interface Picture extends Findings {
  drawing: Drawing;
  flaw: Cell | undefined;
  changed: Part[];
}

/** The canvas, with the pointers and the cursor that draw on it. */
export class EditorCanvas {
  readonly canvas = h('canvas', { 'aria-hidden': 'true' });
  readonly viewport = new Viewport(this.canvas);
  readonly zoom = zoomBar(words, this.viewport);
  // As an application, it is given the arrow keys by screen readers.
  readonly surface = h(
    'div',
    { class: 'surface', role: 'application', tabindex: 0, 'aria-label': words.editor.canvas },
    this.canvas,
  );
  readonly speech = h('div', { class: 'unseen', 'aria-live': 'polite' });
  readonly #controller: ToolController;
  #picture: Picture | undefined;
  #cursor: Cell = { row: 0, column: 0 };
  #byKeys = false;
  #hover: Point | undefined;
  #pointer: number | undefined;

  constructor(controller: ToolController) {
    this.#controller = controller;
    this.viewport.onchange = () => this.zoom.update();
    const { canvas, surface } = this;
    canvas.addEventListener('pointerdown', (event) => this.#press(event));
    canvas.addEventListener('pointermove', (event) => this.#drag(event));
    canvas.addEventListener('pointerup', (event) => this.#lift(event, () => controller.end()));
    canvas.addEventListener('pointercancel', (event) =>
      this.#lift(event, () => controller.cancel()),
    );
    canvas.addEventListener('pointerleave', () => this.#point(undefined, this.#byKeys));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    surface.addEventListener('focus', () =>
      this.#point(undefined, surface.matches(':focus-visible')),
    );
    surface.addEventListener('blur', () => {
      if (this.#pointer === undefined) controller.end();
      this.#point(this.#hover, false);
    });
  }

  get cursor(): Cell {
    const { layout } = this.#controller;
    return layout ? nearestCell(layout, this.#cursor) : this.#cursor;
  }

  /** Whether the piece starts under the cursor. */
  get holdsStart(): boolean {
    const parts = Object.values(this.#picture?.drawing.piece ?? {});
    return parts.some((part) => same(this.cursor, part as Cell));
  }

  /** Shows the keyboard's cursor, at the nearest cell. */
  moveCursor(to: Cell): void {
    this.#cursor = to;
    this.#cursor = this.cursor;
    this.surface.focus({ preventScroll: true });
    this.#reveal(this.#cursor);
    this.#point(undefined, true);
  }

  say(text: string): void {
    // A new node each time, so that the same words are spoken again.
    fill(this.speech, h('span', {}, text));
  }

  show(picture: Picture): void {
    if (this.#picture) reuseChunks(this.#picture.drawing.layout, picture.drawing.layout);
    this.#picture = picture;
    this.viewport.dragPans = !this.#controller.tool.brush;
    this.viewport.show(this.#frame(picture));
  }

  #frame({ drawing: { layout, piece }, flaw, route, reach, insight, changed }: Picture): Frame {
    const { wiring } = this.#controller;
    const cursor = this.#byKeys ? this.cursor : this.#pointedAt();
    return {
      layout,
      scene: { piece, changed: UNCHANGED, won: false },
      route: route && { segments: route, travelled: route.length / 4, ahead: false },
      reach,
      focus: !wiring && cursor && 'row' in cursor ? cursor : undefined,
      editing: true,
      flat: true,
      overlay: (pen) =>
        paintMarks(pen, { layout, cursor, flaw, unneeded: insight, changed, wiring }),
    };
  }

  #pointedAt(): Cell | Edge | undefined {
    const { layout, tool, boxed, isDrawing } = this.#controller;
    if (!this.#hover || !layout || !tool.brush || isDrawing) return undefined;
    const takesEdges =
      !boxed && (tool.brush.does === 'buildWalls' || tool.brush.does === 'eraseWalls');
    if (takesEdges) return nearestEdge(layout, this.#hover);
    return isOn(layout, cellOf(this.#hover)) ? cellOf(this.#hover) : undefined;
  }

  #point(hover: Point | undefined, byKeys: boolean): void {
    const before = JSON.stringify(this.#pointedAt());
    const wasByKeys = this.#byKeys;
    [this.#hover, this.#byKeys] = [hover, byKeys];
    const hasMoved = byKeys || wasByKeys || before !== JSON.stringify(this.#pointedAt());
    if (this.#picture && hasMoved) this.show(this.#picture);
  }

  #at({ clientX, clientY }: Pick<PointerEvent, 'clientX' | 'clientY'>): Point {
    const { x, y } = this.viewport.pointAt(clientX, clientY);
    return [x, y];
  }

  #press(event: PointerEvent): void {
    if (!event.isPrimary) {
      // A second finger makes it a pinch, and what the first has drawn was not meant.
      this.#pointer = undefined;
      this.#controller.cancel();
    } else if (event.button === 0 || event.button === 2) {
      this.#pointer = event.pointerId;
      this.canvas.setPointerCapture(event.pointerId);
      this.#cursor = cellOf(this.#at(event));
      this.#point(undefined, false);
      this.#controller.begin(this.#at(event), event.button === 2);
    }
  }

  #drag(event: PointerEvent): void {
    if (event.pointerId === this.#pointer) {
      // The browser may have merged the points of a quick curve into one event.
      const points = event.getCoalescedEvents?.() ?? [];
      for (const each of points.length > 0 ? points : [event])
        this.#controller.move(this.#at(each));
    } else if (event.pointerType !== 'touch') {
      this.#point(this.#at(event), false);
    }
  }

  #lift(event: PointerEvent, finish: () => void): void {
    if (event.pointerId !== this.#pointer) return;
    this.#pointer = undefined;
    finish();
  }

  /** Brings a cell into a zoomed view, by following a piece that stands there for no frame at all. */
  #reveal(at: Cell): void {
    const { left, top, right, bottom } = this.canvas.getBoundingClientRect();
    const [x0, y0] = this.#at({ clientX: left, clientY: top });
    const [x1, y1] = this.#at({ clientX: right, clientY: bottom });
    const shows = at.column >= x0 && at.row >= y0 && at.column + 1 <= x1 && at.row + 1 <= y1;
    if (shows || !this.#picture || !this.viewport.zoomed) return;
    const frame = this.#frame(this.#picture);
    this.viewport.show({ ...frame, scene: { ...frame.scene, piece: { pose: 'walker', at } } });
    this.viewport.following = true;
    this.viewport.following = false;
  }
}
