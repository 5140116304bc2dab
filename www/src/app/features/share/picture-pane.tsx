import { Download } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { nextTask } from '../../../engine/runner.ts';
import { readTheme } from '../../../paint/theme.ts';
import { Game } from '../../../player/game.ts';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { chosenOutcome, solutionOf } from '../../state/selectors.ts';
import { Button } from '../../widgets/controls.tsx';
import { download, fileName } from '../../widgets/download.ts';
import { useAwaited, useLifetime } from '../../widgets/hooks.ts';
import { toast } from '../../widgets/toast.ts';
import { type Pictures, picturesOf } from './picture-sources.ts';
import { toCanvas, toGif, toPng, toSvg } from './pictures.ts';
import type { PaneProps } from './subjects.ts';

type Make = (pictures: Pictures) => Promise<BlobPart> | BlobPart;

/** The board or the search as PNG or SVG, and as a GIF that plays it. */
export function PicturePane({ level, subject }: PaneProps): VNode {
  const { player } = useApp();
  const lifetime = useLifetime();
  const game = useMemo(() => new Game(level), [level]);
  useLayoutEffect(() => () => game.release(), [game]);
  const moves = useSelected((state) =>
    subject.kind === 'solution' ? solutionOf(chosenOutcome(state)) : subject.moves,
  );
  const { value: pictures, error } = useAwaited(
    (signal) => picturesOf(subject, moves ?? '', game, readTheme(player.root), signal),
    [moves],
  );
  const preview = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (pictures) preview.current?.replaceChildren(toCanvas(pictures.still, 2));
  }, [pictures]);

  const [progress, setProgress] = useState<number>();
  const animate: Make = ({ animation }) =>
    toGif(animation?.() ?? [], async (done) => {
      setProgress(done);
      await nextTask();
      lifetime.throwIfAborted();
    }).finally(() => setProgress(undefined));
  const saver = (extension: string, type: string, make: Make, isBusy = false): VNode => {
    const save = async (): Promise<void> => {
      try {
        if (pictures) download(fileName(level.title, extension), await make(pictures), type);
      } catch (thrown) {
        if (!lifetime.aborted) toast(words.sentence(thrown as Error));
      }
    };
    const label = extension.toUpperCase();
    return <Button label={label} icon={Download} disabled={!pictures || isBusy} onPress={save} />;
  };
  const waiting = subject.kind === 'search' && words.search.searching;
  return (
    <div class="stack pictures">
      <div class="picture" role="img" aria-label={words.share.preview} ref={preview} />
      <div class="row wrap spread">
        <p class="muted">{error ? words.sentence(error) : (pictures?.note ?? waiting)}</p>
        <div class="row">
          {saver('png', 'image/png', ({ still }) => toPng(still))}
          {saver('svg', 'image/svg+xml', ({ still }) => toSvg(still))}
          {pictures?.animation && saver('gif', 'image/gif', animate, progress !== undefined)}
        </div>
      </div>
      {progress !== undefined && <progress aria-label={words.share.makingGif} value={progress} />}
    </div>
  );
}
