// The hooks that need nothing of the state.

import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { onTyped } from '../../ui/dom.ts';

const DARK = matchMedia('(prefers-color-scheme: dark)');

/** Gives the way to draw the component again. */
export function useRedraw(): () => void {
  const [, setDrawn] = useState({});
  return () => setDrawn({});
}

/** Draws the component again at each `change` event of something outside the state. */
export function useChanging<Source extends EventTarget>(source: Source): Source {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    source.addEventListener('change', redraw);
    return () => source.removeEventListener('change', redraw);
  }, [source]);
  return source;
}

export function useIsDark(): boolean {
  return useChanging(DARK).matches;
}

/** What some slow work has given, or its error. Both are missing while the latest is under way. */
export function useAwaited<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
): { value?: Value; error?: Error } {
  const [ended, setEnded] = useState<{ inputs?: unknown[]; value?: Value; error?: Error }>({});
  useEffect(() => {
    const running = new AbortController();
    const { signal } = running;
    work(signal).then(
      (value) => signal.aborted || setEnded({ inputs, value }),
      (error: Error) => signal.aborted || setEnded({ inputs, error }),
    );
    return () => running.abort();
  }, inputs);
  return ended.inputs?.every((input, index) => input === inputs[index]) ? ended : {};
}

/** A signal that is aborted when the component leaves the page. */
export function useLifetime(): AbortSignal {
  const [life] = useState(() => new AbortController());
  useLayoutEffect(() => () => life.abort(), [life]);
  return life.signal;
}

/** The value as it was when it was last settled, so that nothing flickers while work is under way. */
export function useSettled<Value>(value: Value, isSettled: boolean): Value {
  const last = useRef(value);
  if (isSettled) last.current = value;
  return last.current;
}

/** A field's ref. The listener, as it is first given, hears what is typed there once it is whole. */
export function useTyped(listener: (text: string) => void): RefObject<HTMLInputElement | null> {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = field.current as HTMLInputElement;
    onTyped(input, () => listener(input.value));
  }, []);
  return field;
}
