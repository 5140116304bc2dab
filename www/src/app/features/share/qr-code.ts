import { Download, QrCode } from 'lucide';
import { encode } from 'uqr';
import { button, fill, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { download, fileName } from '../../widgets/download.ts';

/** It makes 117 squares a side, about the most that a phone reads from a slide. */
const LONGEST_LINK = 1273;
const SQUARE_PX = 12;
/** The empty margin that the standard asks for, in squares. */
const MARGIN = 4;

/** Nothing where the link is too long to scan. */
export function qrCode(link: string, name: string): HTMLElement | undefined {
  if (link.length > LONGEST_LINK) return undefined;
  const show = (): void => {
    const canvas = draw(link);
    const save = (): void =>
      canvas.toBlob((png) => png && download(fileName(`${name} QR`, 'png'), png, png.type));
    const saver = button(words.share.saveQrCode, save, { icon: Download });
    fill(root, canvas, saver).classList.add('shown');
    saver.focus();
  };
  const root = h('div', { class: 'qr-code' }, button(words.share.qrCode, show, { icon: QrCode }));
  return root;
}

/** Black on white in either theme, since some scanners read nothing else. */
function draw(link: string): HTMLCanvasElement {
  const { size, data } = encode(link, { ecc: 'L', boostEcc: true, border: MARGIN });
  const side = size * SQUARE_PX;
  const canvas = h('canvas', {
    width: side,
    height: side,
    role: 'img',
    'aria-label': words.share.qrCode,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(SQUARE_PX, SQUARE_PX);
  for (const [row, squares] of data.entries()) {
    for (const [column, isDark] of squares.entries()) {
      context.fillStyle = isDark ? '#000' : '#fff';
      context.fillRect(column, row, 1, 1);
    }
  }
  return canvas;
}
