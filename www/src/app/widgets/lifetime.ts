import { useLayoutEffect, useState } from 'preact/hooks';

/** A signal that is aborted when the component leaves the page. */
export function useLifetime(): AbortSignal {
  const [life] = useState(() => new AbortController());
  useLayoutEffect(() => () => life.abort(), [life]);
  return life.signal;
}
