// Keeps what was drawn on a grid when its legend or its text changes.

import type { Drawing, Edit, Piece, Transform, Wire } from '#core';
import { withDraft } from '../levels/with-draft.ts';
import type { DrawnGrid } from '../state/document.ts';

/** The draft `text` with the same drawn on it, as far as that fits. */
export function reapplyDrawing(
  { before, after, transforms = [] }: DrawnGrid,
  text: string,
): string {
  if (text === before) return after;
  const [was, is] = [drawingOf(before, transforms), drawingOf(after, [])];
  // Version 1 did not save how a board was resized, so no cell is known to be the same one.
  if (!was || !is || !isSameSize(was, is)) return after;
  return withDraft(text, (draft) => {
    for (const transform of transforms) draft.apply({ transform });
    for (const edit of editsBetween(was, is)) draft.apply(edit);
    if (is.layout.title !== was.layout.title) draft.rename(is.layout.title ?? '');
    return draft.text();
  });
}

function drawingOf(text: string, transforms: Transform[]): Drawing | undefined {
  try {
    return withDraft(text, (draft) => {
      for (const transform of transforms) draft.apply({ transform });
      return draft.drawing();
    });
  } catch (thrown) {
    if (thrown instanceof WebAssembly.RuntimeError) throw thrown;
    return undefined;
  }
}

function isSameSize({ layout: a }: Drawing, { layout: b }: Drawing): boolean {
  return a.rows === b.rows && a.columns === b.columns;
}

function* editsBetween(was: Drawing, { layout, piece }: Drawing): Generator<Edit> {
  for (const [index, code] of layout.cells.entries()) {
    const changes = code ^ (was.layout.cells[index] ?? 0);
    if (!changes) continue;
    const at = { row: Math.floor(index / layout.columns), column: index % layout.columns };
    yield { fill: { area: [at, at], tile: String.fromCharCode(code) } };
    for (const [bit, side] of layout.sides.entries()) {
      if (changes & (1 << bit)) yield { wall: { at, side, present: (code & (1 << bit)) > 0 } };
    }
  }
  if (piece && JSON.stringify(piece) !== JSON.stringify(was.piece)) yield* placing(piece);
  for (const wire of layout.wires) yield* wiring(wire);
}

function* placing(piece: Piece): Generator<Edit> {
  if (piece.pose === 'upright') yield { start: { at: piece.at, towards: piece.at } };
  if (piece.pose === 'lying') yield { start: { at: piece.first, towards: piece.second } };
}

function* wiring({ at, targets }: Wire): Generator<Edit> {
  const [first, second] = targets;
  if (first?.verb === 'split' && second)
    yield { aim: { split: at, targets: [first.at, second.at] } };
  for (const { at: bridge, verb } of targets) {
    if (verb !== 'split') yield { wire: { switch: at, bridge, verb } };
  }
}
