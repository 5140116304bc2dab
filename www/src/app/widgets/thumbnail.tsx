import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { paint } from '../../board/picture.ts';
import { recoverFrom } from '../../engine/instance.ts';
import { type Frame, UNCHANGED } from '../../paint/frame.ts';
import { CanvasSurface } from '../../paint/surface.ts';
import { readTheme, type Theme } from '../../paint/theme.ts';
import { h } from '../../ui/dom.ts';
import { withDraft } from '../levels/with-draft.ts';
import { useIsDark } from './hooks.ts';

/** Larger levels take too long to read for a glance. */
const LARGEST_DRAWN = 300_000;

/** A level at its start, drawn once it is in view. `themed` is inside a board, and lends its colours. */
export function Thumbnail({ text, themed }: { text: string; themed: Element }): VNode {
  const box = useRef<HTMLSpanElement>(null);
  const isDark = useIsDark();
  useEffect(() => {
    const root = box.current as HTMLElement;
    // Each has a task of its own, so that a page of them never holds up a tap.
    let task: ReturnType<typeof setTimeout> | undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      task = setTimeout(() => draw(root, text, themed));
    });
    observer.observe(root);
    return () => {
      clearTimeout(task);
      observer.disconnect();
    };
  }, [text, themed, isDark]);
  return <span key={text} class="thumbnail" aria-hidden="true" ref={box} />;
}

function draw(box: Element, text: string, themed: Element): void {
  const canvas = h('canvas');
  try {
    if (text.length <= LARGEST_DRAWN) {
      paintDraft(canvas, text, box, readTheme(themed));
      box.replaceChildren(canvas);
      return;
    }
  } catch (thrown) {
    recoverFrom(thrown);
  }
  // What cannot be read even as a draft shows how its text begins.
  const start = text.slice(0, 2000).replace(/^(.{40}).+/gm, '$1');
  box.setAttribute('data-text', start.slice(0, 400));
}

/** At the size of `box`. As a draft, a half-made level has its picture too. */
export function paintDraft(
  canvas: HTMLCanvasElement,
  text: string,
  box: Element,
  theme: Theme,
  look?: Partial<Frame>,
): void {
  const { clientWidth: width, clientHeight: height } = box;
  const ratio = Math.max(2, devicePixelRatio);
  Object.assign(canvas, { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) });
  const context = canvas.getContext('2d');
  if (!context || !text || width === 0) return;
  const { layout, piece } = withDraft(text, (draft) => draft.drawing());
  const frame = { layout, scene: { piece, changed: UNCHANGED, won: false }, ...look };
  paint(new CanvasSurface(context, ratio), frame, theme, width, height);
}
