import type { Layout } from '#core';
import { type Camera, flatten, project, unproject } from './camera.ts';
import { type Colour, fade } from './colour.ts';
import { add, type Box, clamp, type Place, type Point, regular } from './geometry.ts';
import type { Surface } from './surface.ts';
import type { Theme } from './theme.ts';

type Points = readonly Point[];
const ORIGIN: Point = [0, 0];

/**
 * Draws in cells: the cell at row 2, column 5 runs from [5, 2] to [6, 3]. Widths and sizes are in
 * cells too. Shapes are moved by `at`, where it is given.
 */
export class Pen {
  readonly surface: Surface;
  readonly camera: Camera;
  readonly theme: Theme;
  /** A cell's width in CSS pixels. */
  readonly cellSize: number;
  /** The board's cells that may show: columns from `left` and before `right`, and rows alike. */
  readonly visible: Box;
  /** The pixels in a step down one row, and in a step up from the floor. */
  private readonly row: Point;
  private readonly up: Point;
  private opacity = 1;
  private place: Place | undefined;

  constructor(surface: Surface, camera: Camera, theme: Theme, { rows, columns }: Layout) {
    this.surface = surface;
    this.camera = camera;
    this.theme = theme;
    this.cellSize = camera.scale;
    this.row = flatten([0, camera.scale], camera.tilt);
    this.up = flatten([0, 0, camera.scale], camera.tilt);
    const [left, top] = unproject(camera, 0, 0);
    const [right, bottom] = unproject(camera, camera.width, camera.height);
    this.visible = {
      left: clamp(Math.floor(left - 0.3), 0, columns),
      top: clamp(Math.floor(top - 0.3), 0, rows),
      right: clamp(Math.ceil(right + 0.3), 0, columns),
      bottom: clamp(Math.ceil(bottom + 0.3), 0, rows),
    };
  }

  /** A pen that draws more faintly, and moves each point by `place`. */
  faded(opacity: number, place = this.place): Pen {
    return Object.assign(Object.create(this), { opacity: this.opacity * opacity, place });
  }

  /** Of a place in half cells. The ring around the board counts, since a walker ends there. */
  shows(x: number, y: number): boolean {
    const { left, top, right, bottom } = this.visible;
    return x >= 2 * left - 1 && x <= 2 * right + 1 && y >= 2 * top - 1 && y <= 2 * bottom + 1;
  }

  eachCell(visit: (column: number, row: number) => void): void {
    const { left, top, right, bottom } = this.visible;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) visit(column, row);
    }
  }

  polygon(points: Points, colour: Colour, at?: Point): void {
    this.polygons([points], colour, at);
  }

  /** As one shape, so that translucent parts do not add up where they overlap. */
  polygons(shapes: readonly Points[], colour: Colour, at?: Point): void {
    if (this.opacity > 0) this.surface.fill(this.trace(shapes, at), this.ink(colour));
  }

  line(points: Points, colour: Colour, width: number, at?: Point): void {
    this.lines([points], colour, width, at);
  }

  lines(paths: readonly Points[], colour: Colour, width: number, at?: Point): void {
    const pixels = Math.max(width * this.cellSize, 0.75);
    if (this.opacity > 0) this.surface.stroke(this.trace(paths, at), this.ink(colour), pixels);
  }

  circle(at: Point, radius: number, colour: Colour): void {
    const corners = Math.ceil(6 + 6 * Math.sqrt(radius * this.cellSize));
    this.polygon(regular(corners, radius), colour, at);
  }

  text(text: string, at: Point, size: number, colour: Colour): void {
    this.surface.text(text, ...project(this.camera, at), size * this.cellSize, this.ink(colour));
  }

  private ink(colour: Colour): Colour {
    return this.opacity < 1 ? fade(colour, this.opacity) : colour;
  }

  private trace(shapes: readonly Points[], at = ORIGIN): number[][] {
    const { camera, place, row, up, cellSize: scale } = this;
    const origin = project(camera, place ? ORIGIN : at);
    return shapes.map((points) => {
      const path: number[] = [];
      for (const given of points) {
        const point = place ? place(add(given, at)) : given;
        const x = point[0] * scale + point[1] * row[0];
        path.push(origin[0] + x, origin[1] + point[1] * row[1] + (point[2] ?? 0) * up[1]);
      }
      return path;
    });
  }
}
