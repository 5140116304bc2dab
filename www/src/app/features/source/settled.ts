import { useRef } from 'preact/hooks';

/** The value as it was when it was last settled, so that nothing flickers while work is under way. */
export function useSettled<Value>(value: Value, isSettled: boolean): Value {
  const last = useRef(value);
  if (isSettled) last.current = value;
  return last.current;
}
