/** What pointers and the wheel may do to a view. Positions are in client pixels. */
interface PanZoom {
  readonly zoomed: boolean;
  readonly dragPans: boolean;
  /** Scales about the first point, and moves it to the second. */
  transform(from: ClientPoint, to: ClientPoint, factor: number): void;
  /** Goes to the place on the minimap, and says whether the minimap is there. */
  jump(to: ClientPoint): boolean;
}

export interface ClientPoint {
  clientX: number;
  clientY: number;
}

/** How far a pointer may stray and still be a tap. */
const SLOP = 4;

const distance = (a: ClientPoint, b: ClientPoint) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const midway = (a: ClientPoint, b: ClientPoint): ClientPoint => ({
  clientX: (a.clientX + b.clientX) / 2,
  clientY: (a.clientY + b.clientY) / 2,
});

export function listen(canvas: HTMLCanvasElement, view: PanZoom, signal: AbortSignal): void {
  const pointers = new Map<number, ClientPoint>();
  let gesture: 'minimap' | 'pan' | undefined;
  // Capturing comes first, so the board's other listeners never hear of the minimap's pointer.
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => canvas.addEventListener(type, listener, { signal, capture: true, passive: false });

  on('pointerdown', (event) => {
    if (event.button > 1) return;
    if (event.isPrimary) pointers.clear();
    if (!pointers.size) gesture = view.jump(event) ? 'minimap' : undefined;
    pointers.set(event.pointerId, event);
    if (gesture !== 'minimap') return;
    canvas.setPointerCapture(event.pointerId);
    event.stopImmediatePropagation();
  });

  on('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const other = [...pointers.values()].find((spot) => spot !== last);
    const middleButton = event.buttons === 4;
    if (!event.buttons) {
      pointers.delete(event.pointerId);
      return;
    }
    if (gesture === 'minimap') {
      view.jump(event);
      event.stopImmediatePropagation();
    } else if (other) {
      gesture = 'pan';
      const factor = (distance(event, other) || 1) / (distance(last, other) || 1);
      view.transform(midway(last, other), midway(event, other), factor);
    } else if (view.zoomed && (view.dragPans || middleButton)) {
      if (!gesture && distance(event, last) < SLOP) return;
      gesture = 'pan';
      canvas.setPointerCapture(event.pointerId);
      view.transform(last, event, 1);
    }
    pointers.set(event.pointerId, event);
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    on(type, (event) => {
      pointers.delete(event.pointerId);
      if (gesture === 'minimap') event.stopImmediatePropagation();
    });
  }

  on('click', (event) => {
    if (gesture) event.stopImmediatePropagation();
  });

  on('wheel', (event) => {
    if (!event.ctrlKey && !view.zoomed) return;
    event.preventDefault();
    // A touchpad's pinch comes as many small turns with Ctrl, and a wheel as a few large ones.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const turn = Math.max(-0.3, Math.min(0.3, pixels * (event.ctrlKey ? 0.01 : 0.003)));
    view.transform(event, event, Math.exp(-turn));
  });
}
