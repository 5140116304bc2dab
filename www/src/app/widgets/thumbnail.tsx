import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { paint } from '../../board/picture.ts';
import { recoverFrom } from '../../engine/instance.ts';
import { type Frame, UNCHANGED } from '../../paint/frame.ts';
import { CanvasSurface } from '../../paint/surface.ts';
import { readTheme } from '../../paint/theme.ts';
import { fill, h } from '../../ui/dom.ts';
import { withDraft } from '../levels/with-draft.ts';
import { useIsDark } from './changes.ts';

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
  const { clientWidth: width, clientHeight: height } = box;
  const ratio = Math.max(2, devicePixelRatio);
  const canvas = h('canvas', {
    width: Math.ceil(width * ratio),
    height: Math.ceil(height * ratio),
  });
  const [frame, context] = [startOf(text), canvas.getContext('2d')];
  if (frame && context) {
    paint(new CanvasSurface(context, ratio), frame, readTheme(themed), width, height);
    fill(box, canvas);
  } else {
    // What cannot be read even as a draft shows how its text begins.
    const start = text.slice(0, 2000).replace(/^(.{40}).+/gm, '$1');
    box.setAttribute('data-text', start.slice(0, 400));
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
