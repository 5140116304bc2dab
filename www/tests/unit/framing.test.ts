import { expect, test } from '@playwright/test';
import { fittedTilt } from '../../src/board/framing.ts';
import { STEEP } from '../../src/paint/camera.ts';

const cells = new Uint8Array(27).fill('.'.charCodeAt(0));
const wide = { layout: { puzzle: 'bloxorz', rows: 3, columns: 9, cells } };

test('a phone sees a wide board steeply with or without a banner, and a desk does not', () => {
  for (const height of [255, 375, 430, 560]) expect(fittedTilt(wide, 390, height)).toBe(STEEP);
  expect([fittedTilt(wide, 920, 600), fittedTilt(wide)]).toEqual([1, 1]);
});
