import { Download } from 'lucide';
import { nextTask } from '../../../engine/runner.ts';
import { readTheme } from '../../../paint/theme.ts';
import { Game } from '../../../player/game.ts';
import { button, enable, fill, h, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { download, fileName } from '../../widgets/download.ts';
import { toast } from '../../widgets/toast.ts';
import { boardPictures, type Pictures, searchPictures } from './picture-sources.ts';
import { toCanvas, toGif, toPng, toSvg } from './pictures.ts';
import type { Pane } from './subjects.ts';

/** The board or the search as PNG or SVG, and as a GIF that plays it. */
export const picturePane: Pane = (shared) => {
  const { app, level, subject, signal } = shared;
  const game = new Game(level);
  const preview = h('div', { class: 'picture', role: 'img', 'aria-label': words.share.preview });
  const progress = h('progress', { hidden: true, 'aria-label': words.share.makingGif });
  const note = h('p', { class: 'muted' }, words.search.searching);
  let pictures: Pictures | undefined;

  const offer = (): void => {
    for (const each of [png, svg]) enable(each, !!pictures);
    gif.hidden = !pictures?.animation;
    enable(gif, progress.hidden === true);
  };
  const show = (given: Pictures): void => {
    pictures = given;
    fill(preview, toCanvas(given.still, 2));
    setText(note, given.note);
    offer();
  };
  const complain = (error: Error): unknown => signal.aborted || toast(words.sentence(error));
  const save = (
    extension: string,
    type: string,
    make: (pictures: Pictures) => Promise<BlobPart> | BlobPart,
  ): HTMLElement => {
    const action = async (): Promise<void> =>
      pictures && download(fileName(level.title, extension), await make(pictures), type);
    return button(extension.toUpperCase(), () => void action().catch(complain), { icon: Download });
  };
  const animate = async ({ animation }: Pictures): Promise<BlobPart> => {
    progress.hidden = false;
    offer();
    try {
      return await toGif(animation?.() ?? [], async (done) => {
        progress.value = done;
        await nextTask();
        signal.throwIfAborted();
      });
    } finally {
      progress.hidden = true;
      offer();
    }
  };
  const gif = save('gif', 'image/gif', animate);
  const png = save('png', 'image/png', ({ still }) => toPng(still));
  const svg = save('svg', 'image/svg+xml', ({ still }) => toSvg(still));

  offer();
  const source = subject.kind === 'search' ? searchPictures : boardPictures;
  source(shared, game, readTheme(app.player.root), show)?.catch(complain);
  signal.addEventListener('abort', () => game.release());
  const buttons = h('div', { class: 'row' }, png, svg, gif);
  return h(
    'div',
    { class: 'stack pictures' },
    preview,
    h('div', { class: 'row wrap spread' }, note, buttons),
    progress,
  );
};
