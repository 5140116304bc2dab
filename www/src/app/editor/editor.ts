import type { App } from '../app.ts';

export function mountEditor(_app: App): void {}
