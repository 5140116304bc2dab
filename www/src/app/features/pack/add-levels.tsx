// The ways to add levels to a pack.

import { FilePlus2, Plus } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { blankDraft, type PuzzleName } from '#core';
import { DEFAULT_PUZZLE } from '../../../puzzles/registry.ts';
import { words } from '../../../words/page.ts';
import { wasmEngine } from '../../effects/wasm-engine.ts';
import { useApp } from '../../hooks.tsx';
import { packInPage } from '../../levels/pack-text.ts';
import type { Text } from '../../state/document.ts';
import { chosenLevel } from '../../state/selectors.ts';
import { documentName, listDocuments, loadText } from '../../storage/documents.ts';
import { Button } from '../../widgets/controls.tsx';
import { GeneratorForm } from '../../widgets/generator-form.tsx';
import { inNameOrder, withBytes } from '../../widgets/named-files.ts';
import { toast } from '../../widgets/toast.ts';

interface Props {
  /** A new pack shows the generator's choices. */
  isNew: boolean;
  /** It is given levels in our own text. */
  onAdd(levels: string[]): void;
}

/** Tells the user why, if there are none. */
async function levelsOf(text: Text): Promise<string[] | undefined> {
  const { levels, fault } = await wasmEngine.readByLegend(text, new AbortController().signal);
  if (fault?.questions.length) toast(words.pack.needsLegend);
  else if (fault) toast(words.failure.at({ ...fault, cause: words.phrase(fault.message) }));
  return fault ? undefined : levels.map((level) => level.text);
}

export async function addFiles(files: File[], onAdd: Props['onAdd']): Promise<void> {
  for (const file of inNameOrder(files)) {
    const levels = await withBytes(file)
      .then(({ bytes }) => levelsOf({ input: packInPage(bytes) ?? bytes }))
      .catch(() => toast(words.source.unreadable(file)));
    if (levels) onAdd(levels);
  }
}

export function AddLevels({ isNew, onAdd }: Props): VNode {
  const [{ saved, store }, own] = [useApp(), words.pack];
  const [puzzle, setPuzzle] = useState<PuzzleName>(DEFAULT_PUZZLE);
  const [[documents, openLevel]] = useState(
    () => [listDocuments(saved), chosenLevel(store.state)] as const,
  );
  const box = useRef<HTMLTextAreaElement>(null);

  const addText = async (): Promise<void> => {
    const input = box.current?.value ?? '';
    const levels = await levelsOf({ input });
    if (!levels || box.current?.value !== input) return;
    box.current.value = '';
    onAdd(levels);
  };
  const addDocument = async (select: HTMLSelectElement): Promise<void> => {
    const document = documents[select.selectedIndex - 1]?.[1];
    select.selectedIndex = 0;
    const text = document ? await loadText(saved, document.now) : { input: openLevel?.text ?? '' };
    const levels = text && (await levelsOf(text));
    if (levels) onAdd(levels);
  };
  return (
    <fieldset class="adding stack" aria-label={own.add}>
      <GeneratorForm
        label={own.generate}
        choices={isNew ? 'shown' : 'hidden'}
        puzzle={puzzle}
        onPuzzle={setPuzzle}
        onMade={onAdd}
      />
      <div class="row">
        <Button label={own.blank} icon={FilePlus2} onPress={() => onAdd([blankDraft(puzzle)])} />
        <textarea
          ref={box}
          rows={1}
          placeholder={own.paste}
          aria-label={own.pasteLabel}
          spellcheck={false}
          onInput={({ inputType }) => inputType === 'insertFromPaste' && addText()}
        />
        <Button label={own.addText} icon={Plus} bare onPress={addText} />
        <select
          class="select"
          aria-label={own.fromMine}
          disabled={documents.length === 0 && !openLevel}
          onChange={({ currentTarget }) => addDocument(currentTarget)}
        >
          <option>{own.fromMine}</option>
          {documents.map(([id, document]) => (
            <option key={id}>{documentName(document)}</option>
          ))}
          {openLevel && <option>{own.openLevel}</option>}
        </select>
      </div>
    </fieldset>
  );
}
