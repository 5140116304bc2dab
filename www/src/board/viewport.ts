import type { Cell } from '#core';
import { type Camera, unproject } from '../paint/camera.ts';
import type { Frame } from '../paint/frame.ts';
import { add, clamp, type Point } from '../paint/geometry.ts';
import { piecePoint } from '../paint/position.ts';
import { CanvasSurface, type Surface } from '../paint/surface.ts';
import { readTheme, type Theme } from '../paint/theme.ts';
import { measure, observeSize } from './canvas-size.ts';
import { cameraFor, confine, detailScale, fittedView, type Size, type View } from './framing.ts';
import { type ClientPoint, listen } from './gestures.ts';
import { glide } from './glide.ts';
import { minimapPoint, paintMinimap } from './minimap.ts';
import { paintThrough } from './picture.ts';

/** Cell widths in CSS pixels. */
const SMALL_CELL = 16;
const READABLE_CELL = 40;
const LARGEST_CELL = 128;
/** The milliseconds of a frame that may go to a new board's bitmaps. */
const FIRST_SHOW = 8;

/** Shows frames on a canvas, through a camera that can pan, zoom and follow the piece. */
export class Viewport {
  /** False leaves drags with one pointer to others. Two fingers always pinch and pan. */
  dragPans = true;
  /** The width in pixels from which a cell has room for what is written on it. */
  roomyCell = 0;
  /** Called when `following`, `zoomable`, `zoomed` or `cramped` has changed. */
  onchange?: () => void;

  readonly #canvas: HTMLCanvasElement;
  #frame: Frame | undefined;
  #theme: Theme | undefined;
  #size: Size = { width: 0, height: 0, ratio: 1 };
  /** Undefined while the whole board is fitted. */
  #wanted: View | undefined;
  /** Where the camera is on its way there, or undefined to be there at once. */
  #gliding: View | undefined;
  #following = false;
  #inView = true;
  /** Whether this board has yet to be drawn whole. */
  #fresh = true;
  #stale = false;
  #request = 0;
  #drawnAt = 0;
  #announced = 'false,false,false,false';
  #connection: AbortController | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    canvas.addEventListener('beforeprint', () => this.#drawWholeNow());
  }

  connect(): void {
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const canvas = this.#canvas;
    const resizes = observeSize(canvas, (size) => {
      const { width, height, ratio } = this.#size;
      if (size.width === width && size.height === height && size.ratio === ratio) return;
      this.#resize(size);
      // Drawing at once spares a frame in which the old picture is stretched.
      this.#draw();
    });
    const onCross = (entries: IntersectionObserverEntry[]): void => {
      this.#inView = entries.at(-1)?.isIntersecting ?? true;
      this.#update();
    };
    const visibility = new IntersectionObserver(onCross, { rootMargin: '100px' });
    visibility.observe(canvas);
    signal.onabort = () => {
      resizes.disconnect();
      visibility.disconnect();
    };
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    scheme.addEventListener('change', () => this.retheme(), { signal });
    listen(canvas, this, signal);
    this.#resize(measure(canvas));
    this.retheme();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  show(frame: Frame | undefined): void {
    const [old, next] = [this.#frame?.layout, frame?.layout];
    this.#frame = frame;
    if (
      old?.puzzle !== next?.puzzle ||
      old?.rows !== next?.rows ||
      old?.columns !== next?.columns
    ) {
      this.#wanted = undefined;
      this.#following = false;
      this.#fresh = true;
    }
    if (old !== next) this.#gliding = undefined;
    this.#update();
  }

  /** Reads the CSS properties again. */
  retheme(): void {
    this.#theme = undefined;
    this.#update();
  }

  cellAt(clientX: number, clientY: number): Cell | undefined {
    const { x, y } = this.pointAt(clientX, clientY);
    const { rows = 0, columns = 0 } = this.#frame?.layout ?? {};
    const inside = x >= 0 && y >= 0 && x < columns && y < rows;
    return inside ? { row: Math.floor(y), column: Math.floor(x) } : undefined;
  }

  /** On the floor plane, in cells. */
  pointAt(clientX: number, clientY: number): { x: number; y: number } {
    const camera = this.#camera();
    const [x, y] = camera ? unproject(camera, ...this.#pixel({ clientX, clientY })) : [-1, -1];
    return { x, y };
  }

  zoomBy(factor: number): void {
    const view = this.#target();
    if (!view) return;
    // From the whole board, the place to zoom in on is wherever the piece goes.
    if (!this.zoomed && !this.#frame?.editing) this.#following = true;
    this.#go({ at: view.at, scale: this.#limit(view.scale * factor) });
  }

  fit(): void {
    this.#following = false;
    this.#wanted = undefined;
    this.#update();
  }

  get following(): boolean {
    return this.#following;
  }

  set following(following: boolean) {
    if (following === this.#following) return;
    // Letting go leaves the camera where it is.
    if (!following && this.zoomed) this.#wanted = this.#target();
    else if (this.#wanted && this.#wanted.scale < this.#readable()) this.#wanted = undefined;
    this.#following = following;
    this.#update();
  }

  /** Whether the fitted board's cells are small. */
  get zoomable(): boolean {
    return (this.#fitted()?.scale ?? Infinity) < SMALL_CELL;
  }

  get zoomed(): boolean {
    return (this.#target()?.scale ?? 0) > (this.#fitted()?.scale ?? 0);
  }

  /** Whether cells are too small for what is written on them. */
  get cramped(): boolean {
    const camera = this.roomyCell > 0 && this.#camera(this.#target());
    return !!camera && (camera.scale < this.roomyCell || !camera.detailed);
  }

  /** Brings a point as near to the middle as the board allows, and if asked near enough to read. */
  reveal(at: Point, toRead = false): void {
    this.#following = false;
    this.#go({ at, scale: toRead ? this.#readable() : (this.#target()?.scale ?? 0) });
  }

  transform(from: ClientPoint, to: ClientPoint, factor: number): void {
    const view = this.#gliding ?? this.#target();
    if (!view) return;
    const scale = this.#limit(view.scale * factor);
    const under = (seen: View, spot: ClientPoint) =>
      unproject(this.#camera(seen) as Camera, ...this.#pixel(spot));
    const shift = add(under(view, from), under({ at: view.at, scale }, to), -1);
    if (from !== to) this.#following = false;
    this.#gliding = undefined;
    this.#go({ at: add(view.at, shift), scale });
  }

  jump(to: ClientPoint): boolean {
    const [frame, view, camera] = [this.#frame, this.#target(), this.#camera()];
    if (!frame || !view || !camera || !this.zoomed || !this.zoomable) return false;
    const at = minimapPoint(camera, frame, ...this.#pixel(to));
    if (!at) return false;
    this.#following = false;
    this.#go({ at, scale: view.scale });
    return true;
  }

  #readable(): number {
    return Math.max(READABLE_CELL, this.#frame ? detailScale(this.#frame, this.#size) * 1.25 : 0);
  }

  #limit(scale: number): number {
    return clamp(scale, this.#fitted()?.scale, LARGEST_CELL);
  }

  #fitted(): View | undefined {
    const { width, height } = this.#size;
    return this.#frame && width && height ? fittedView(this.#frame, this.#size) : undefined;
  }

  #target(): View | undefined {
    const [frame, fitted] = [this.#frame, this.#fitted()];
    if (!frame || !fitted) return undefined;
    const { at, scale } = this.#wanted ?? fitted;
    if (!this.#following) return confine(frame, this.#size, { at, scale });
    const close = { at: piecePoint(frame) ?? at, scale: this.#wanted ? scale : this.#readable() };
    return confine(frame, this.#size, close);
  }

  #camera(view = this.#gliding ?? this.#target()): Camera | undefined {
    return view && this.#frame && cameraFor(this.#frame, this.#size, view);
  }

  #pixel({ clientX, clientY }: ClientPoint): [number, number] {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const size = this.#size;
    return [((clientX - left) * size.width) / width, ((clientY - top) * size.height) / height];
  }

  #go(view: View): void {
    this.#wanted = view;
    if (!this.zoomed) this.fit();
    this.#update();
  }

  #resize(size: Size): void {
    this.#size = size;
    this.#gliding = undefined;
  }

  #update(): void {
    this.#stale = true;
    if (this.#connection && this.#inView) this.#request ||= requestAnimationFrame(this.#tick);
    this.#announce();
  }

  readonly #tick = (): void => {
    // Waiting one frame more lets a caller that shows from its own animation frame be drawn in
    // that same frame. Otherwise only every other one would be.
    this.#request = this.#stale && this.#inView ? requestAnimationFrame(this.#tick) : 0;
    if (this.#stale) this.#draw();
  };

  #announce(): void {
    const state = [this.#following, this.zoomable, this.zoomed, this.cramped].join();
    if (state === this.#announced) return;
    this.#announced = state;
    this.onchange?.();
  }

  #drawWholeNow(): void {
    this.#resize(measure(this.#canvas));
    this.#fresh = false;
    // Starts the canvas afresh, since Chromium prints a cleared rectangle as white.
    this.#canvas.width = 0;
    this.#draw(true);
  }

  #draw(wanted = this.#inView): void {
    this.#stale = false;
    this.#announce();
    const canvas = this.#canvas;
    const context = wanted && canvas.getContext('2d');
    if (!context) return;
    const { ratio } = this.#size;
    const width = Math.round(this.#size.width * ratio);
    const height = Math.round(this.#size.height * ratio);
    context.resetTransform();
    if (canvas.width === width && canvas.height === height) context.clearRect(0, 0, width, height);
    else Object.assign(canvas, { width, height });
    const [frame, target] = [this.#frame, this.#target()];
    if (!frame || !target) return;
    const now = performance.now();
    this.#gliding = glide(this.#gliding ?? target, target, now - this.#drawnAt, this.#size);
    this.#drawnAt = now;
    const camera = this.#camera() as Camera;
    const surface: Surface = new CanvasSurface(context, ratio);
    if (this.#fresh) {
      // A large board's first picture comes over a few frames rather than in one long one.
      const deadline = performance.now() + FIRST_SHOW;
      let begun = 0;
      this.#fresh = false;
      surface.postpone = () => {
        this.#fresh = begun++ > 0 && performance.now() > deadline;
        return this.#fresh;
      };
    }
    this.#theme ??= readTheme(canvas);
    paintThrough(camera, surface, frame, this.#theme);
    if (this.zoomed && this.zoomable) paintMinimap(camera, surface, frame, this.#theme);
    if (this.#gliding !== target || this.#fresh) this.#update();
  }
}
