import { paint } from '../../board/picture.ts';
import { recoverFrom } from '../../engine/instance.ts';
import { type Frame, UNCHANGED } from '../../paint/frame.ts';
import { CanvasSurface } from '../../paint/surface.ts';
import { readTheme, type Theme } from '../../paint/theme.ts';
import { fill, h } from '../../ui/dom.ts';
import { withDraft } from '../levels/with-draft.ts';

/** Larger levels take too long to read for a glance. */
const LARGEST_DRAWN = 300_000;
const SLICE_MS = 10;

/** Pictures of levels at their start. Each is drawn when it first comes into view. */
export class Thumbnails {
  readonly #theme: Theme;
  readonly #texts = new WeakMap<Element, string>();
  readonly #due: Element[] = [];
  readonly #observer = new IntersectionObserver((entries) => {
    const wasIdle = this.#due.length === 0;
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      this.#observer.unobserve(target);
      this.#due.push(target);
    }
    if (wasIdle) this.#drawSome();
  });

  /** `themed` is inside a board, and lends its colours. */
  constructor(themed: Element) {
    this.#theme = readTheme(themed);
  }

  of(text: string): HTMLElement {
    const box = h('span', { class: 'thumbnail', 'aria-hidden': 'true' });
    this.#texts.set(box, text);
    this.#observer.observe(box);
    return box;
  }

  dispose(): void {
    this.#observer.disconnect();
    this.#due.length = 0;
  }

  #drawSome(): void {
    const until = performance.now() + SLICE_MS;
    while (performance.now() < until) {
      const box = this.#due.shift();
      if (!box) return;
      this.#draw(box, this.#texts.get(box) ?? '');
    }
    if (this.#due.length > 0) setTimeout(() => this.#drawSome());
  }

  #draw(box: Element, text: string): void {
    const { clientWidth: width, clientHeight: height } = box;
    const ratio = Math.max(2, devicePixelRatio);
    const canvas = h('canvas', {
      width: Math.ceil(width * ratio),
      height: Math.ceil(height * ratio),
    });
    const frame = startOf(text);
    const context = canvas.getContext('2d');
    if (frame && context) {
      paint(new CanvasSurface(context, ratio), frame, this.#theme, width, height);
      fill(box, canvas);
    } else {
      // What cannot be read even as a draft shows how its text begins.
      box.setAttribute(
        'data-text',
        text
          .slice(0, 2000)
          .replace(/^(.{40}).+/gm, '$1')
          .slice(0, 400),
      );
    }
  }
}

function startOf(text: string): Frame | undefined {
  if (text.length > LARGEST_DRAWN) return undefined;
  try {
    // As a draft, so that a half-made level has its picture too.
    const { layout, piece } = withDraft(text, (draft) => draft.drawing());
    return { layout, scene: { piece, changed: UNCHANGED, won: false } };
  } catch (thrown) {
    recoverFrom(thrown);
    return undefined;
  }
}
