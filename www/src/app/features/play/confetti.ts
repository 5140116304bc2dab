const TILES = 36;
const COLOURS = ['#ea5a2d', '#16a37f', '#f5b82e', '#7c8cf8'];
/** The winning move is still being shown. */
const DELAY_MS = 350;
const FLIGHT_MS = 1300;

/** Throws a handful of small tiles up over an element, unless the reader wants less motion. */
export function throwConfetti(over: HTMLElement): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const root = over.appendChild(document.createElement('div'));
  root.className = 'confetti';
  const { clientWidth: width, clientHeight: height } = root;
  const flights = Array.from({ length: TILES }, (_, index) => {
    const tile = root.appendChild(document.createElement('span'));
    tile.style.background = COLOURS[index % COLOURS.length] as string;
    const across = (Math.random() - 0.5) * Math.min(width, 720);
    const up = (0.35 + 0.5 * Math.random()) * height;
    const turn = (Math.random() - 0.5) * 1080;
    const at = (part: number, rise: number): string =>
      `translate(${across * part}px, ${-up * rise}px) rotate(${turn * part}deg)`;
    const frames = [
      { transform: at(0, 0), opacity: 1, easing: 'ease-out' },
      { transform: at(0.7, 1), opacity: 1, easing: 'ease-in' },
      { transform: at(1, 0.55), opacity: 0 },
    ];
    return tile.animate(frames, { duration: FLIGHT_MS, delay: DELAY_MS + index * 5 }).finished;
  });
  void Promise.allSettled(flights).then(() => root.remove());
}
