import type { Layout } from '#core';
import { paintBitmap } from './bitmap.ts';
import type { Camera } from './camera.ts';
import { fade } from './colour.ts';
import type { Frame } from './frame.ts';
import { aim, extent, fittedTilt, fittedView, PAINTERS } from './framing.ts';
import { rectangle } from './geometry.ts';
import { paintHint, paintPieceBeacon } from './markers.ts';
import { Pen } from './pen.ts';
import { isLong, paintRoute } from './route.ts';
import type { Surface } from './surface.ts';
import type { Theme } from './theme.ts';

export { CanvasSurface, type Surface } from './surface.ts';

/** Draws the whole board, as large as fits. */
export function paint(
  surface: Surface,
  frame: Frame,
  theme: Theme,
  width: number,
  height: number,
): void {
  const size = { width, height, ratio: surface.ratio };
  paintThrough(aim(frame, size, fittedView(frame, size)), surface, frame, theme);
}

/** The width over the height at which `paint` leaves no room unused. */
export function aspectRatio(layout: Layout): number {
  const { left, top, right, bottom } = extent({ layout }, fittedTilt({ layout }));
  return (right - left) / (bottom - top);
}

export function paintThrough(camera: Camera, surface: Surface, given: Frame, theme: Theme): void {
  const frame =
    given.motion?.report.refusal?.effect === 'idle' ? { ...given, motion: undefined } : given;
  const painter = PAINTERS[frame.layout.puzzle];
  const pen = new Pen(surface, camera, theme, frame.layout);
  if (camera.detailed) {
    painter.floor(pen, frame);
    paintRoute(pen, frame);
    painter.fittings(pen, frame);
  } else {
    if (frame.editing) pen.polygon(rectangle(pen.visible), fade(theme.ink, 0.06));
    const long = isLong(frame.route);
    paintBitmap(pen, frame, painter, long ? frame.route : undefined);
    if (!long) paintRoute(pen, frame);
    painter.landmarks(pen, frame);
  }
  frame.overlay?.(pen);
  if (camera.detailed || camera.scale >= 16) painter.piece(pen, frame);
  else paintPieceBeacon(pen, frame);
  paintHint(pen, frame);
}
