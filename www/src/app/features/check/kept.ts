import { useState } from 'preact/hooks';

/** Changes an object that outlasts the component, and draws the component again. */
export function useKept<Kept extends object>(kept: Kept): (change: Partial<Kept>) => void {
  const [, redraw] = useState({});
  return (change) => {
    Object.assign(kept, change);
    redraw({});
  };
}
