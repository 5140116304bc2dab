import type { Size } from './framing.ts';

/** The canvas's size, rounded to whole device pixels. */
export function measure(canvas: HTMLCanvasElement, entry?: ResizeObserverEntry): Size {
  const ratio = devicePixelRatio;
  const box = entry?.devicePixelContentBoxSize?.[0];
  const side = (css: number, device = Math.round(css * ratio)) => {
    // The browser's count is exact, except where a density is emulated over whole CSS pixels.
    const emulated = Math.abs(device - css * ratio) > 1.5;
    return (emulated ? Math.round(Math.round(css) * ratio) : device) / ratio;
  };
  return {
    width: side(entry?.contentRect.width ?? canvas.clientWidth, box?.inlineSize),
    height: side(entry?.contentRect.height ?? canvas.clientHeight, box?.blockSize),
    ratio,
  };
}

export function observeSize(
  canvas: HTMLCanvasElement,
  resized: (size: Size) => void,
): ResizeObserver {
  const observer = new ResizeObserver(([entry]) => resized(measure(canvas, entry)));
  // Only this box changes when the window goes to a screen of another density. Safari lacks it.
  const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
  observer.observe(canvas, { box: exact ? 'device-pixel-content-box' : 'content-box' });
  return observer;
}
