import type { App } from '../app.ts';

export function mountPublish(_app: App): void {}
