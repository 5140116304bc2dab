import { Download, QrCode as QrIcon } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { words } from '../../../words/page.ts';
import { Button } from '../../widgets/controls.tsx';
import { download, fileName } from '../../widgets/download.ts';

/** It makes 117 squares a side, about the most that a phone reads from a slide. */
const LONGEST_LINK = 1273;
const SQUARE_PX = 12;
/** The empty margin that the standard asks for, in squares. */
const MARGIN = 4;

/** Nothing where the link is too long to scan. */
export function QrCode({ link, name }: { link: string; name: string }): VNode | null {
  const [isShown, setShown] = useState(false);
  const canvas = useRef<HTMLCanvasElement>(null);
  const saver = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) draw(canvas.current, link);
    saver.current?.focus();
  }, [isShown, link]);
  if (link.length > LONGEST_LINK) return null;
  const { qrCode, saveQrCode } = words.share;
  const save = (): void =>
    canvas.current?.toBlob((png) => png && download(fileName(`${name} QR`, 'png'), png, png.type));
  return isShown ? (
    <div class="qr-code shown">
      <canvas role="img" aria-label={qrCode} ref={canvas} />
      <Button label={saveQrCode} icon={Download} ref={saver} onPress={save} />
    </div>
  ) : (
    <div class="qr-code">
      <Button label={qrCode} icon={QrIcon} onPress={() => setShown(true)} />
    </div>
  );
}

/** Black on white in either theme, since some scanners read nothing else. */
function draw(canvas: HTMLCanvasElement, link: string): void {
  const { size, data } = encode(link, { ecc: 'L', boostEcc: true, border: MARGIN });
  canvas.width = canvas.height = size * SQUARE_PX;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(SQUARE_PX, SQUARE_PX);
  for (const [row, squares] of data.entries()) {
    for (const [column, isDark] of squares.entries()) {
      context.fillStyle = isDark ? '#000' : '#fff';
      context.fillRect(column, row, 1, 1);
    }
  }
}
