/**
 * Runs in the page, and gives its animations a frame every `gap` milliseconds. Frames are drawn in
 * software, so sixty a second take almost half a core while any board plays.
 *
 * Only a frame that another frame asks for is held back. What a click or a key asks for is not.
 */
export function spaceFrames(gap) {
  const request = requestAnimationFrame;
  const waiting = new Set();
  let lastId = 0;
  let isInFrame = false;

  globalThis.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    const run = (now) => {
      isInFrame = true;
      try {
        if (waiting.delete(id)) callback(now);
      } finally {
        isInFrame = false;
      }
    };
    waiting.add(id);
    // On a common beat, so that all animations share their frames.
    if (isInFrame) setTimeout(() => request(run), Math.ceil(gap - (performance.now() % gap)));
    else request(run);
    return id;
  };
  globalThis.cancelAnimationFrame = (id) => void waiting.delete(id);
}
