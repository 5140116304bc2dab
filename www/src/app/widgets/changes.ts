import { useLayoutEffect, useState } from 'preact/hooks';

const DARK = matchMedia('(prefers-color-scheme: dark)');

/** Draws the component again at each `change` event of something outside the state. */
export function useChanging<Source extends EventTarget>(source: Source): Source {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = (): void => redraw({});
    source.addEventListener('change', listener);
    return () => source.removeEventListener('change', listener);
  }, [source]);
  return source;
}

export function useIsDark(): boolean {
  return useChanging(DARK).matches;
}
