let probe: CanvasRenderingContext2D | null | undefined;

/** Whether an element inherits light text, which is true of a dark page however it is themed. */
export function isOnDarkPage(element: Element): boolean {
  // A canvas understands every colour syntax that the browser does.
  probe ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!probe) return false;
  const { color } = getComputedStyle(element);
  if (!color) return false;
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = color;
  probe.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = probe.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}
