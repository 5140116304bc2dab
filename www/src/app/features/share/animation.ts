import type { Frame } from '../../../paint/frame.ts';
import { duration } from '../../../paint/timing.ts';
import type { Game } from '../../../player/game.ts';
import { directionOf } from '../../../player/letters.ts';

/** GIF counts in hundredths of a second, and browsers slow down frames that are much shorter. */
const FRAME_MS = 40;
export const OPENING_MS = 700;
export const CLOSING_MS = 1500;
/** Past this many moves, an animation shows positions and not the motion between them. */
const MOST_ANIMATED = 150;
const MOST_POSITIONS = 300;

/** A frame and how long it stays. It is made on demand, since an animation's scenes would be large. */
interface TimedFrame {
  frame(): Frame;
  milliseconds: number;
}

/** The position after some moves, with the route. */
export function still(game: Game, travelled: number): Frame {
  const route = { segments: game.trail.segments, travelled, ahead: true };
  return { layout: game.layout, scene: game.scene(travelled), route };
}

/** A game's legal moves from start to end. */
export function animation(game: Game): TimedFrame[] {
  const { legal } = game.trail;
  const hold = (count: number, milliseconds: number): TimedFrame => ({
    frame: () => still(game, count),
    milliseconds,
  });
  const frames = [hold(0, OPENING_MS)];
  if (legal > MOST_ANIMATED) {
    const stride = Math.ceil(legal / MOST_POSITIONS);
    for (let count = stride; count < legal; count += stride) frames.push(hold(count, 2 * FRAME_MS));
  } else {
    for (let index = 0; index < legal; index++) frames.push(...motionOf(game, index));
  }
  return [...frames, hold(legal, CLOSING_MS)];
}

function motionOf(game: Game, index: number): TimedFrame[] {
  game.seek(index);
  const { letter, report, after } = game.attempt(game.moves.charAt(index));
  const count = Math.round(duration(report) / FRAME_MS);
  return Array.from({ length: count }, (_, tick) => {
    const motion = { direction: directionOf(letter), report, after, progress: (tick + 1) / count };
    return { frame: () => ({ ...still(game, index), motion }), milliseconds: FRAME_MS };
  });
}
