import { LocateFixed, Maximize, Minus, Plus } from 'lucide';
import type { Viewport } from '../board/viewport.ts';
import { button, enable, h } from '../ui/dom.ts';

const STEP = 1.6;

/** Zoom, fit and follow, shown where a board is large enough to need them. */
export class ZoomBar {
  readonly root: HTMLElement;
  readonly keys: Record<string, () => void>;
  readonly #viewport: Viewport;
  readonly #fit: HTMLElement;
  readonly #follow: HTMLElement;

  constructor(viewport: Viewport) {
    const zoomIn = (): void => viewport.zoomBy(STEP);
    const zoomOut = (): void => viewport.zoomBy(1 / STEP);
    const fit = (): void => viewport.fit();
    const follow = (): void => {
      viewport.following = !viewport.following;
      this.update();
    };
    this.#viewport = viewport;
    this.keys = { '+': zoomIn, '=': zoomIn, '-': zoomOut, 0: fit, f: follow };
    this.#fit = button('Fit the board', fit, { icon: Maximize, bare: true, key: '0' });
    this.#follow = button('Follow the piece', follow, {
      icon: LocateFixed,
      bare: true,
      key: 'F',
      class: 'follow',
    });
    this.root = h(
      'div',
      { class: 'zoom', hidden: true },
      button('Zoom in', zoomIn, { icon: Plus, bare: true, key: '+' }),
      button('Zoom out', zoomOut, { icon: Minus, bare: true, key: '−' }),
      this.#fit,
      this.#follow,
    );
  }

  update(): void {
    const { zoomable, zoomed, following } = this.#viewport;
    this.root.hidden = !zoomable && !zoomed;
    enable(this.#fit, zoomed);
    this.#follow.setAttribute('aria-pressed', String(following));
  }
}
