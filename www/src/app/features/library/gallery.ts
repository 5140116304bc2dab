import type { PuzzleName } from '#core';
import { loadCore } from '../../../engine/wasm.ts';
import { DEFAULT_PUZZLE, PUZZLE_NAMES } from '../../../puzzles/registry.ts';
import { button, type Child, fill, h, setPressed } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { isPack } from '../../levels/pack-text.ts';
import { PACKS } from '../../state/our-packs.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { GeneratorForm } from '../../widgets/generator-form.ts';
import { Thumbnails } from '../../widgets/thumbnails.ts';
import type { GalleryContext } from './cards.ts';
import { mySection } from './mine.ts';
import { openedPacksSection } from './opened-packs.ts';
import { fileSection, packSection } from './packs.ts';

type SectionName = PuzzleName | 'file' | 'mine';

function labelOf(name: SectionName, isNamed: boolean): string {
  if (name === 'file') return isNamed ? words.gallery.thisPack : words.gallery.thisFile;
  return name === 'mine' ? words.gallery.mine : words.kinds[name].levels;
}

/** The sheet from which a level is chosen. It opens on the section of the level that is shown. */
export function openGallery(app: App): void {
  const { reading, document: open, shown } = app.store.state;
  const isNamed = isPack(reading.levels);
  const isOurs = Object.hasOwn(PACKS, open.pack ?? '');
  const hasFile = (isNamed || reading.levels.length > 1) && !isOurs;
  const names: SectionName[] = [...PUZZLE_NAMES, ...(hasFile ? ['file' as const] : []), 'mine'];
  const tabs = names.map((name) =>
    button(labelOf(name, isNamed), () => void show(name), { class: 'quiet' }),
  );
  const section = h('div', { class: 'gallery-section' });
  const generator = new GeneratorForm(([input = '']) => play({ input }), {
    label: words.gallery.newLevel,
    pitch: words.gallery.newLevelPitch,
  });
  const dialog = openDialog(
    words.gallery.title,
    'gallery',
    h('div', { class: 'gallery-tabs' }, ...tabs),
    section,
    generator.root,
  );
  let chosen: SectionName = hasFile ? 'file' : (shown?.level.puzzle ?? DEFAULT_PUZZLE);
  let thumbnails: Thumbnails | undefined;

  const close = (): void => dialog.close();
  const play: GalleryContext['play'] = (content, attempt) => {
    close();
    app.store.dispatch({
      type: 'opened',
      content,
      mode: 'play',
      start: { cause: 'play', attempt },
    });
  };
  const watching = new AbortController();
  const { signal } = watching;

  const draw = async (): Promise<void> => {
    thumbnails?.dispose();
    const own = new Thumbnails(app.player.root);
    thumbnails = own;
    const gallery = {
      app,
      thumbnails: own,
      play,
      close,
      closed: signal,
      refresh: () => void draw(),
    };
    const content = await contentOf(gallery, chosen).catch((error: Error) => [
      h('p', { class: 'problem' }, words.sentence(error)),
    ]);
    if (thumbnails !== own) return;
    const hadFocus = section.matches(':focus-within');
    fill(section, ...content);
    if (hadFocus) section.querySelector('button')?.focus({ preventScroll: true });
  };

  const show = async (name: SectionName): Promise<void> => {
    chosen = name;
    for (const [at, tab] of tabs.entries()) setPressed(tab, names[at] === name);
    if (name !== 'file' && name !== 'mine') generator.puzzle = name;
    // Whoever was sent a pack is to begin it, and a new level would be no part of it.
    generator.root.hidden = name === 'file';
    await draw();
    section.scrollTop = 0;
    section.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  };

  const themes = new MutationObserver(() => void draw());
  themes.observe(app.board, { attributeFilter: ['data-dark'] });
  // Another tab's work appears, unless that would take away an undo or a name being typed.
  addEventListener('storage', () => section.querySelector('.deleted, .card-rename') ?? draw(), {
    signal,
  });
  dialog.addEventListener('close', () => {
    watching.abort();
    themes.disconnect();
    thumbnails?.dispose();
  });
  tabs[names.indexOf(chosen)]?.focus();
  void show(chosen);
}

async function contentOf(gallery: GalleryContext, name: SectionName): Promise<Child[]> {
  await loadCore();
  if (name === 'mine') return [...(await openedPacksSection(gallery)), ...mySection(gallery)];
  return name === 'file' ? fileSection(gallery) : packSection(gallery, name);
}
