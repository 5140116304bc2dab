import type { App } from '../app.ts';

export function mountDebugger(_app: App): void {}
