import type { Direction } from '../board/frame.ts';

const SHORTEST_PX = 22;

/** Calls back once for each stroke of one finger or the mouse, as soon as its direction shows. */
export function onSwipe(target: HTMLElement, swiped: (direction: Direction) => void): void {
  let start: PointerEvent | undefined;
  const forget = (): void => {
    start = undefined;
  };
  target.addEventListener('pointerdown', (event) => {
    // A second finger makes it a pinch.
    start = event.isPrimary && event.button === 0 ? event : undefined;
  });
  const judge = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (pointerId !== start?.pointerId) return;
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    if (Math.hypot(x, y) < SHORTEST_PX) return;
    forget();
    if (Math.abs(x) > Math.abs(y)) swiped(x > 0 ? 'right' : 'left');
    else swiped(y > 0 ? 'down' : 'up');
  };
  target.addEventListener('pointermove', judge);
  target.addEventListener('pointerup', judge);
  for (const type of ['pointerup', 'pointercancel', 'pointerleave']) {
    target.addEventListener(type, forget);
  }
}
