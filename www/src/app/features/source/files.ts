import { inputLimit } from '#core';
import { run } from '../../../engine/run.ts';
import { loadCore } from '../../../engine/wasm.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { joinFiles } from '../../jobs/join-files.ts';
import { packInPage } from '../../levels/pack-text.ts';
import { lackOfGrid } from '../../state/legend.ts';
import { importFile, isExport } from '../../storage/backup.ts';
import { findFile } from '../../storage/documents.ts';
import { droppedFiles, inNameOrder, withBytes } from '../../widgets/named-files.ts';
import { toast } from '../../widgets/toast.ts';

export async function openFiles(app: App, chosen: Iterable<File>): Promise<void> {
  const { store } = app;
  const files = inNameOrder(chosen);
  const [first] = files;
  if (!first) return;
  const name = files.length > 1 ? words.source.files({ files: files.length }) : first.name;
  try {
    await loadCore();
    if (await isExport(first)) return toast(await importFile(app.saved, first));
    if (await app.open.marksIfOutputs(files)) return;
    if (files.reduce((sum, { size }) => sum + size, 0) > inputLimit()) {
      const megabytes = inputLimit() >> 20;
      return toast(words.source.tooLarge({ name, files: files.length, megabytes }));
    }

    const read = await Promise.all(files.map(withBytes));
    const input = read.length === 1 && read[0] ? read[0].bytes : await run(joinFiles, read);
    const link = packInPage(input);
    if (link) return store.dispatch({ type: 'opened', content: { input: link } });
    // The editor may have opened only for what the last file lacked.
    const mode = lackOfGrid(store.state) ? 'watch' : undefined;
    const document = await findFile(app.saved, name, input);
    const place = document && { document, index: 0, mode: mode ?? store.state.mode };
    if (place) return store.dispatch({ type: 'documentChosen', place, isFile: true });
    const start = { cause: 'choice', isFile: true } as const;
    store.dispatch({ type: 'opened', content: { input, name, kind: 'own' }, mode, start });
  } catch {
    toast(words.source.unreadable({ name }));
  }
}

/** Opens files that are dropped on the page, and text that is pasted outside any box. */
export function acceptFiles(app: App): void {
  const { store, signal } = app;
  document.body.dataset.dropHint = words.source.drop;
  const listen = <Type extends keyof DocumentEventMap>(
    type: Type,
    listener: (event: DocumentEventMap[Type]) => void,
  ): void => document.addEventListener(type, listener, { signal });
  const isForPage = (event: DragEvent): boolean =>
    !!event.dataTransfer?.types.includes('Files') && !event.defaultPrevented;
  const markDropping = (on: boolean): boolean => document.body.classList.toggle('dropping', on);
  listen('dragover', (event) => markDropping(isForPage(event)) && event.preventDefault());
  listen('dragleave', ({ relatedTarget }) => relatedTarget || markDropping(false));
  listen('drop', (event) => {
    markDropping(false);
    if (!event.dataTransfer || !isForPage(event)) return;
    event.preventDefault();
    void droppedFiles(event.dataTransfer).then((files) => openFiles(app, files));
  });

  listen('paste', (event) => {
    const [target] = event.composedPath();
    if (target instanceof Element && target.closest('textarea, input[type=text], dialog')) return;
    const text = event.clipboardData?.getData('text/plain');
    if (event.clipboardData?.files[0]) void openFiles(app, event.clipboardData.files);
    else if (text?.trim()) store.dispatch({ type: 'pasted', text });
  });
}
