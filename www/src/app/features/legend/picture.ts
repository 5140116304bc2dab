import type { LegendForm } from '#core';
import { paint } from '../../../board/picture.ts';
import { fade } from '../../../paint/colour.ts';
import { UNCHANGED } from '../../../paint/frame.ts';
import type { Pen } from '../../../paint/pen.ts';
import { CanvasSurface } from '../../../paint/surface.ts';
import { readTheme } from '../../../paint/theme.ts';
import { withDraft } from '../../levels/with-draft.ts';

/** Draws the board as a legend would read it, with each symbol that is still open on its cells. */
export function drawOffer(canvas: HTMLCanvasElement, form: LegendForm, themed: Element): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  const ratio = Math.max(2, devicePixelRatio);
  Object.assign(canvas, { width: width * ratio, height: height * ratio });
  const context = canvas.getContext('2d');
  if (!context || !form.draft || width === 0) return;
  const { layout, piece } = withDraft(form.draft, (draft) => draft.drawing());
  const theme = readTheme(themed);
  const overlay = (pen: Pen): void => {
    for (const [{ row, column }, symbol] of form.open_cells) {
      const centre = [column + 0.5, row + 0.5] as const;
      pen.circle(centre, 0.38, fade(theme.ink, 0.85));
      pen.text(symbol.slice(0, 2), centre, 0.42, theme.background);
    }
  };
  const scene = { piece, changed: UNCHANGED, won: false };
  paint(
    new CanvasSurface(context, ratio),
    { layout, scene, overlay, flat: true },
    theme,
    width,
    height,
  );
}
