import { Download, Upload } from 'lucide';
import { button, h, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { BadFile, exportWork, importWork } from '../../storage/backup.ts';
import { askForPersistence } from '../../storage/persistence.ts';
import type { Saved } from '../../storage/saved.ts';
import { download } from '../../widgets/download.ts';
import { filePicker } from '../../widgets/fields.ts';
import { toast } from '../../widgets/toast.ts';
import type { GalleryContext } from './cards.ts';

/** Room for several drafts of the largest size. */
const LARGEST_IMPORT = 256 << 20;

/** Export and import of all saved work. */
export function backupRow(gallery: GalleryContext): HTMLElement {
  const { saved } = gallery.app;
  const take = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    toast(await importFile(saved, file));
    gallery.refresh();
  };
  const picker = filePicker(take, { accept: '.json,application/json' });
  const save = async (): Promise<void> =>
    download('tumblewall-saved.json', await exportWork(saved), 'application/json');
  const note = h('p', { class: 'muted' }, words.saving.onlyHere);
  if (saved.records.all('level').length + saved.records.all('draft').length > 0)
    void askForPersistence().then(
      (granted) =>
        granted ||
        setText(note, words.sentences({ each: [words.saving.onlyHere, words.saving.mayBeErased] })),
    );
  return h(
    'div',
    { class: 'backup' },
    note,
    h(
      'div',
      { class: 'row' },
      button(words.saving.export, save, { icon: Download }),
      button(words.saving.import, () => picker.click(), { icon: Upload }),
      picker,
    ),
  );
}

/** Gives what to tell the reader. */
async function importFile(saved: Saved, file: File): Promise<string> {
  const { saving, sentences } = words;
  try {
    if (file.size > LARGEST_IMPORT) throw new BadFile('tooLarge');
    const { added, lasting } = await importWork(saved, await file.text());
    if (added === 0) return saving.nothingNew({ file: file.name });
    return sentences({
      each: [saving.imported({ items: added }), lasting ? '' : saving.importedForNow],
    });
  } catch (thrown) {
    const { kind, section, entry } = thrown instanceof BadFile ? thrown : new BadFile('unreadable');
    const cause = saving.badFile[kind]({ file: file.name, section, entry });
    return sentences({ each: [cause, saving.nothingImported] });
  }
}
