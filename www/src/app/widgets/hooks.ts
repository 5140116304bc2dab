import { useEffect, useState } from 'preact/hooks';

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
