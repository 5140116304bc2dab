import { eye } from '../camera.ts';
import { fade, SHADE, WHITE } from '../colour.ts';
import type { Frame } from '../frame.ts';
import { add, arch, cut, dot, hull, loop, type Point, path, rounded, span } from '../geometry.ts';
import { paintCheer } from '../markers.ts';
import type { Pen } from '../pen.ts';
import { centre } from '../position.ts';
import { phases } from '../timing.ts';
import { poseOf } from './pose.ts';
import { paintSolid, type Solid, shadowOf } from './solid.ts';
import { isEmpty, type Tiles, tilesOf } from './tiles.ts';

const TICK = path(-0.2, 0, -0.05, 0.16, 0.22, -0.17);
/** Lights that lie close together, so that the shadow's edge is soft. */
const LIGHTS: Point[] = [
  [-0.42, -0.1, 1],
  [-0.36, -0.16, 1],
  [-0.16, -0.12, 1],
];

/** Draws the part of a falling block that is above a height. */
export function paintFalling(pen: Pen, frame: Frame, above: number): void {
  if (!frame.motion?.report.refusal) return;
  const { solids, falling } = poseOf(frame, pen.theme);
  if (falling && solids[0]) paintSolid(pen, solids[0], above);
}

export function paintBlock(pen: Pen, frame: Frame): void {
  const { solids, marker } = poseOf(frame, pen.theme);
  const tiles = tilesOf(frame);
  const from = eye(pen.camera);
  const nearness = (solid: Solid) => dot(solid.place([0, 0]), from);
  for (const solid of solids) paintShadow(pen, solid, tiles);
  for (const solid of solids.sort((a, b) => nearness(a) - nearness(b))) paintSolid(pen, solid, 0);
  if (marker && (marker[0][2] ?? 0) > 0) {
    const own = pen.faded(marker[1]);
    own.circle(marker[0], 0.24, fade(WHITE, 0.4));
    own.circle(marker[0], 0.14, WHITE);
  }
  const [block] = solids;
  const { piece, won } = frame.motion?.after ?? frame.scene;
  if (!won || !block || !piece) return;
  const time = frame.motion ? phases(frame.motion)[1] : 1;
  pen.faded(span(time, 0.45, 0.7)).line(TICK, WHITE, 0.11, block.place([0, 0, block.half[2] ?? 0]));
  const cheer = span(time, 0.45, 1);
  const ripple = rounded(0.5 + cheer * 0.6, 0.5 + cheer * 0.6, 0.1 + cheer * 0.4);
  pen.faded(arch(cheer) * (1 - cheer)).line(loop(ripple), pen.theme.goal, 0.08, centre(piece));
  paintCheer(pen, add(centre(piece), [0, 0, 0.4]), cheer);
}

/** The shadow falls on tiles only, never on the void between them. */
function paintShadow(pen: Pen, solid: Solid, tiles: Tiles): void {
  const [x, y] = solid.place([0, 0]);
  for (const light of LIGHTS) {
    const shadow = shadowOf(solid, light);
    const parts: Point[][] = [];
    for (let row = Math.floor(y) - 1; row < y + 2; row++) {
      const strip = hull(cut(hull(cut(shadow, [0, 1], row)), [0, -1], -row - 1));
      for (let column = Math.floor(x) - 1; column < x + 2.5; column++) {
        if (isEmpty(tiles(column, row))) continue;
        parts.push(hull(cut(cut(strip, [1, 0], column), [-1, 0], -column - 1)));
      }
    }
    pen.polygons(parts, fade(SHADE, (pen.theme.dark ? 0.17 : 0.1) * solid.opacity));
  }
}
