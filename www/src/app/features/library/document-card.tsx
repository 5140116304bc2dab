import { Check, CopyPlus, Ellipsis, History, Pencil, Trash2, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { decode, excerpt } from '#core';
import { toBytes } from '../../../engine/entries.ts';
import { keyName } from '../../../player/keys.ts';
import { words } from '../../../words/page.ts';
import { wasmEngine } from '../../effects/wasm-engine.ts';
import { useApp } from '../../hooks.tsx';
import { nameInText } from '../../levels/pack-text.ts';
import type { Place } from '../../state/state.ts';
import { shownTitle } from '../../state/titles.ts';
import {
  changeDocument,
  documentName,
  duplicateDocument,
  goBackToOpened,
  loadText,
  putDocument,
} from '../../storage/documents.ts';
import type { SavedDocument } from '../../storage/records.ts';
import { canBeScored, scoresOf } from '../../storage/scores.ts';
import { Button, IconButton } from '../../widgets/controls.tsx';
import { dialogs } from '../../widgets/dialog.ts';
import { useAwaited } from '../../widgets/hooks.ts';
import { MenuButton, MenuItem } from '../../widgets/menu-button.tsx';
import { Card } from './cards.tsx';
import { tally } from './results.tsx';

const LARGEST_PREVIEWED = 300_000;

interface Props {
  id: string;
  document: SavedDocument;
}

export function DocumentCard({ id, document }: Props): VNode {
  const { saved, store } = useApp();
  const [isNaming, setNaming] = useState(false);
  const face = useRef<HTMLButtonElement>(null);
  const { text, note, place } = usePreview({ id, document });
  const titles = [nameInText(document.now.text), !document.pack && shownTitle({ text })];
  const name = document.name || titles.filter(Boolean).join(': ') || documentName(document);
  const own = words.gallery;

  const named = (name?: string): void => {
    if (name !== undefined) changeDocument(saved, id, { name: name.trim() || undefined });
    setNaming(false);
    face.current?.focus();
  };
  /** The card goes, so the focus stays in its section. */
  const leaving = (change: () => void) => (): void => {
    face.current?.closest('section')?.focus({ preventScroll: true });
    change();
  };
  const setDeleted = (deleted?: number): (() => void) =>
    leaving(() => changeDocument(saved, id, { deleted }));
  const open = (): void => {
    dialogs.close();
    store.dispatch({ type: 'documentChosen', place });
  };
  const { retitle, remove, duplicate } = words.commands;
  return (
    <Card text={text} name={name} note={note} face={face} onOpen={open}>
      {isNaming ? (
        <NameField name={name} onDone={named} />
      ) : document.deleted === undefined ? (
        <div class="card-tools">
          <IconButton label={retitle} icon={Pencil} onPress={() => setNaming(true)} />
          <IconButton label={remove} icon={Trash2} onPress={setDeleted(Date.now())} />
          <MenuButton label={words.header.more} icon={Ellipsis} bare class="quiet">
            <MenuItem
              label={duplicate}
              icon={CopyPlus}
              onPress={() => duplicateDocument(saved, id)}
            />
            {document.opened && (
              <MenuItem
                label={own.goBack}
                icon={History}
                onPress={() => goBackToOpened(saved, id)}
              />
            )}
          </MenuButton>
        </div>
      ) : (
        <div class="card-tools">
          <Button class="quiet" label={own.restore} icon={Undo2} onPress={setDeleted()} />
          <IconButton
            label={own.deleteForGood}
            icon={Trash2}
            onPress={leaving(() => putDocument(saved, id))}
          />
        </div>
      )}
    </Card>
  );
}

/** The level that was being worked on, or in someone's pack the next one to win. */
function usePreview({ id, document }: Props): { text: string; note: string; place: Place } {
  const { saved } = useApp();
  const { now, pack, index = 0, time } = document;
  const drawn = now.drawn?.find((grid) => grid.index === index)?.after;
  const cutOut = useMemo(
    () => excerpt(toBytes(now.text), now.from, index)?.text,
    [now.text, now.from, index],
  );
  const { value: file } = useAwaited(async () => {
    const text =
      (pack || (now.file && (now.size ?? 0) < LARGEST_PREVIEWED)) && (await loadText(saved, now));
    if (!text) return undefined;
    const { levels } = await wasmEngine.read(text);
    return { levels, text: decode(toBytes(text.input), '') };
  }, [pack, now.file]);
  const levels = file?.levels;
  const scores = pack && levels && canBeScored(levels) ? scoresOf(saved, levels) : undefined;
  const next = scores ? Math.max(0, scores.indexOf(undefined)) : index;
  const size = now.size && words.common.size({ bytes: now.size });
  return {
    text: drawn ?? levels?.[next]?.text ?? cutOut ?? file?.text ?? (size || now.text),
    note: scores ? tally(scores) : words.gallery.when({ time }),
    place: { document: id, index: next, mode: pack ? 'play' : undefined },
  };
}

/** `onDone` gets no name on Escape. */
function NameField({ name, onDone }: { name: string; onDone(name?: string): void }): VNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const press = (event: KeyboardEvent): void => {
    const key = keyName(event);
    if (key !== 'Enter' && key !== 'Escape') return;
    event.preventDefault();
    onDone(key === 'Enter' ? field.current?.value : undefined);
  };
  return (
    <div class="card-rename">
      <input
        type="text"
        ref={field}
        defaultValue={name}
        aria-label={words.gallery.name}
        maxLength={200}
        onKeyDown={press}
      />
      <IconButton
        label={words.gallery.keepName}
        icon={Check}
        onPress={() => onDone(field.current?.value)}
      />
    </div>
  );
}
