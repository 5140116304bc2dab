import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { aspectRatio, paint } from '../../../board/picture.ts';
import type { Colour } from '../../../paint/colour.ts';
import type { Frame } from '../../../paint/frame.ts';
import { CanvasSurface, type Surface } from '../../../paint/surface.ts';
import type { Theme } from '../../../paint/theme.ts';
import type { Game } from '../../../player/game.ts';
import { h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { shownTitle } from '../../state/titles.ts';
import { SvgSurface } from './svg-surface.ts';

/** How long an animation rests at each end. */
export const OPENING_MS = 700;
export const CLOSING_MS = 1500;

const WIDEST = 720;
const TALLEST = 520;
const SMALLEST = 160;
/** The palette is chosen from this many frames, so that it has the colours that come late. */
const SAMPLES = 5;
const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;

/** Anything that can be exported. Its size is in CSS pixels. */
export interface Picture {
  width: number;
  height: number;
  title: string;
  background: Colour;
  paint(surface: Surface): void;
}

export interface TimedPicture {
  picture: Picture;
  milliseconds: number;
}

export function boardPicture({ layout, level }: Game, frame: () => Frame, theme: Theme): Picture {
  const ratio = aspectRatio(layout);
  const fitted = Math.min(WIDEST, TALLEST * ratio);
  const width = Math.max(SMALLEST, Math.round(fitted));
  const height = Math.max(SMALLEST, Math.round(fitted / ratio));
  return {
    width,
    height,
    title: shownTitle(level) ?? words.share.aBoard,
    background: theme.background,
    paint: (surface) => paint(surface, frame(), theme, width, height),
  };
}

export function toCanvas(picture: Picture, ratio: number): HTMLCanvasElement {
  const context = newContext(picture, ratio);
  paintWithBackground(new CanvasSurface(context, ratio), picture);
  return context.canvas;
}

export function toPng(picture: Picture): Promise<Blob> {
  return new Promise((resolve, reject) => {
    toCanvas(picture, 2).toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('the picture is too large')),
    );
  });
}

export function toSvg(picture: Picture): string {
  const surface = new SvgSurface(picture.width, picture.height, picture.title);
  paintWithBackground(surface, picture);
  return surface.toString();
}

/** `pause` is awaited between frames, with the part done. It may throw to cancel. */
export async function toGif(
  frames: TimedPicture[],
  pause: (done: number) => Promise<void>,
): Promise<Uint8Array<ArrayBuffer>> {
  const frameAt = (index: number): TimedPicture => frames[Math.round(index)] as TimedPicture;
  const context = newContext(frameAt(0).picture, 1);
  const { width, height } = context.canvas;
  const pixelsOf = (timed: TimedPicture): Uint8ClampedArray => {
    paintWithBackground(new CanvasSurface(context, 1), timed.picture);
    return context.getImageData(0, 0, width, height).data;
  };

  const samples = new Uint8ClampedArray(SAMPLES * width * height * 4);
  for (let sample = 0; sample < SAMPLES; sample++) {
    samples.set(
      pixelsOf(frameAt((sample * (frames.length - 1)) / (SAMPLES - 1))),
      sample * width * height * 4,
    );
    await pause(0);
  }
  const colours = quantize(samples, UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, timed] of frames.entries()) {
    await pause(index / frames.length);
    const now = applyPalette(pixelsOf(timed), colours);
    // Long runs of "as before" are what keeps the file small.
    const changes = now.slice();
    for (let at = 0; before && at < now.length; at++)
      if (now[at] === before[at]) changes[at] = UNCHANGED;
    const first = !before;
    const look = { transparent: !first, transparentIndex: UNCHANGED, dispose: KEEP_LAST_FRAME };
    gif.writeFrame(changes, width, height, {
      palette: first ? palette : undefined,
      delay: timed.milliseconds,
      ...look,
    });
    before = now;
  }
  gif.finish();
  return gif.bytes();
}

function newContext({ width, height }: Picture, ratio: number): CanvasRenderingContext2D {
  const canvas = h('canvas', { width: width * ratio, height: height * ratio });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

function paintWithBackground(surface: Surface, picture: Picture): void {
  const { width, height, background } = picture;
  surface.fill([[0, 0, width, 0, width, height, 0, height]], background);
  picture.paint(surface);
}
