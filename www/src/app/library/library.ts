import type { App } from '../app.ts';

export function mountLibrary(_app: App): void {}

/** Reopens what was open at the last visit, and says whether there was anything. */
export function resume(_app: App): boolean {
  return false;
}
