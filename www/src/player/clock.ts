/** After a stall, time goes on from where it was and does not leap. */
const LONGEST_TICK_MS = 100;

/** Gives a switch. While that is on, `tick` is told the milliseconds of each animation frame. */
export function clock(tick: (elapsed: number) => void): (running: boolean) => void {
  let [request, last] = [0, 0];
  const onFrame = (now: number): void => {
    const elapsed = Math.max(1, Math.min(now - last, LONGEST_TICK_MS));
    [request, last] = [requestAnimationFrame(onFrame), now];
    tick(elapsed);
  };
  return (running) => {
    if (running === request > 0) return;
    cancelAnimationFrame(request);
    [request, last] = [running ? requestAnimationFrame(onFrame) : 0, performance.now()];
  };
}
