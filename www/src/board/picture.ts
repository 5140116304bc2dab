import type { Layout } from '#core';
import { paintBitmap } from '../paint/bitmap.ts';
import type { Camera } from '../paint/camera.ts';
import { fade } from '../paint/colour.ts';
import type { Frame } from '../paint/frame.ts';
import { rectangle } from '../paint/geometry.ts';
import { paintHint, paintPickCursor, paintPieceLocator } from '../paint/markers.ts';
import { paintLabels, paintMarks } from '../paint/marks.ts';
import { Pen } from '../paint/pen.ts';
import { isLong, paintRoute } from '../paint/route.ts';
import type { Surface } from '../paint/surface.ts';
import type { Theme } from '../paint/theme.ts';
import { PUZZLES } from '../puzzles/registry.ts';
import { paintCoordinates } from './coordinates.ts';
import { cameraFor, extent, fittedTilt, fittedView } from './framing.ts';

/** Draws the whole board, as large as fits. */
export function paint(
  surface: Surface,
  frame: Frame,
  theme: Theme,
  width: number,
  height: number,
): void {
  const size = { width, height, ratio: surface.ratio };
  paintThrough(cameraFor(frame, size, fittedView(frame, size)), surface, frame, theme);
}

/** The width over the height at which `paint` leaves no room unused. */
export function aspectRatio(layout: Layout): number {
  const { left, top, right, bottom } = extent({ layout }, fittedTilt({ layout }));
  return (right - left) / (bottom - top);
}

export function paintThrough(camera: Camera, surface: Surface, given: Frame, theme: Theme): void {
  const frame =
    given.motion?.report.refusal?.effect === 'idle' ? { ...given, motion: undefined } : given;
  const painter = PUZZLES[frame.layout.puzzle].painter;
  const pen = new Pen(surface, camera, theme, frame.layout);
  if (camera.detailed) {
    painter.floor(pen, frame);
    paintRoute(pen, frame);
    painter.objects(pen, frame);
  } else {
    if (frame.editing) pen.polygon(rectangle(pen.visible), fade(theme.ink, 0.06));
    const long = isLong(frame.route);
    paintBitmap(pen, frame, painter, long ? frame.route : undefined);
    if (!long) paintRoute(pen, frame);
    painter.landmarks(pen, frame);
  }
  frame.overlay?.(pen);
  if (frame.marks) paintMarks(pen, frame.marks);
  if (frame.coordinates) paintCoordinates(pen, frame.layout);
  if (camera.detailed || camera.scale >= 16) painter.piece(pen, frame);
  else paintPieceLocator(pen, frame);
  paintPickCursor(pen, frame);
  if (frame.marks) paintLabels(pen, frame.marks);
  paintHint(pen, frame);
}
