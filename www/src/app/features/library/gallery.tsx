// The sheet from which a level is chosen.

import { LayoutGrid } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PuzzleName } from '#core';
import { loadCore } from '../../../engine/wasm.ts';
import { DEFAULT_PUZZLE, PUZZLE_NAMES } from '../../../puzzles/registry.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { play } from '../../games.ts';
import { openSheet, useApp, useSaved, useSelected } from '../../hooks.tsx';
import { PACKS } from '../../state/our-packs.ts';
import { hasList, packName } from '../../state/selectors.ts';
import type { Start } from '../../state/state.ts';
import { Button } from '../../widgets/controls.tsx';
import { GeneratorForm } from '../../widgets/generator-form.tsx';
import { useAwaited } from '../../widgets/hooks.ts';
import { Mine } from './mine.tsx';
import { OpenFile, OurPack } from './packs.tsx';

type Section = PuzzleName | 'fiendish' | 'file' | 'mine';

/** It outlasts a mounting, so that a change of language does not open the list again. */
let listed: Start | undefined;

/** A pack's link or file opens the gallery too. */
export function LevelsButton(): VNode {
  const [app, start] = [useApp(), useSelected((state) => state.start)];
  useEffect(() => {
    if (!start.listsLevels || start === listed) return;
    listed = start;
    openGallery(app);
  }, [app, start]);
  return <Button label={words.gallery.title} icon={LayoutGrid} onPress={() => openGallery(app)} />;
}

export function openGallery(app: App): void {
  const dialog = openSheet(app, words.gallery.title, 'gallery', () => <Gallery />);
  dialog.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
}

/** It opens on the section of the level that is shown. */
function Gallery(): VNode {
  const app = useApp();
  const [state] = useState(app.store.state);
  const hasFile = hasList(state) && !Object.hasOwn(PACKS, state.document.pack ?? '');
  const [puzzle, setPuzzle] = useState(state.shown?.level.puzzle ?? DEFAULT_PUZZLE);
  const ours = state.document.pack === PACKS.fiendish.pack ? 'fiendish' : puzzle;
  const [section, setSection] = useState<Section>(hasFile ? 'file' : ours);
  const { value: isLoaded, error } = useAwaited(() => loadCore().then(() => true), []);
  useSaved();

  const own = words.gallery;
  const tab = (name: Section, label: string): VNode => {
    const choose = (): void => {
      setSection(name);
      setPuzzle(PUZZLE_NAMES.find((each) => each === name) ?? puzzle);
    };
    return <Button label={label} class="quiet" pressed={name === section} onPress={choose} />;
  };
  const content =
    section === 'mine' ? <Mine /> : section === 'file' ? <OpenFile /> : <OurPack name={section} />;
  return (
    <>
      <div class="gallery-tabs">
        {PUZZLE_NAMES.map((name) => tab(name, words.kinds[name].levels))}
        {tab('fiendish', own.fiendish)}
        {hasFile &&
          tab('file', packName(state.reading) === undefined ? own.thisFile : own.thisPack)}
        {tab('mine', own.mine)}
      </div>
      <div key={section} class="gallery-section">
        {error && <p class="problem">{words.sentence(error)}</p>}
        {isLoaded && content}
      </div>
      {/* Whoever was sent a pack is to begin it, and a new level would be no part of it. */}
      {section !== 'file' && (
        <GeneratorForm
          label={own.newLevel}
          pitch={own.newLevelPitch}
          puzzle={puzzle}
          onPuzzle={setPuzzle}
          onMade={([input = '']) => play(app, { input })}
        />
      )}
    </>
  );
}
