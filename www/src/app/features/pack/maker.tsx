// The sheet in which a pack is made.

import {
  ArrowDown,
  ArrowUp,
  CopyPlus,
  type IconNode,
  Pencil,
  Redo2,
  Share2,
  Trash2,
  Undo2,
} from 'lucide';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { loadCore } from '../../../engine/wasm.ts';
import { isTaken, keyName } from '../../../player/keys.ts';
import { type Actions, actionFor, type CommandName } from '../../../ui/commands.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { openSheet, useApp, usePageState } from '../../hooks.tsx';
import { titleOf } from '../../levels/level-text.ts';
import { canRedo, canUndo, isRead } from '../../state/selectors.ts';
import { Button, CommandButton, IconButton } from '../../widgets/controls.tsx';
import { offerTyping, onFilesDropped } from '../../widgets/dialog.ts';
import { useRedraw } from '../../widgets/hooks.ts';
import { AddLevels, addFiles } from './add-levels.tsx';
import { Arrangement, textsOf } from './arrangement.ts';
import { LevelRows } from './level-rows.tsx';

const LEAP = 10;

/** Opens it on an empty pack, or on the levels of the open document. */
export async function openMaker(app: App, on: 'new' | 'open'): Promise<void> {
  await Promise.all([loadCore(), app.store.when(isRead)]);
  openSheet(app, words.pack.make, 'maker', (dialog) => (
    <Maker dialog={dialog} isNew={on === 'new'} />
  ));
}

function Maker({ dialog, isNew }: { dialog: HTMLDialogElement; isNew: boolean }): VNode {
  const [{ store, open }, state, own] = [useApp(), usePageState(), words.pack];
  const redraw = useRedraw();
  const [pack] = useState(() => new Arrangement(store, isNew, redraw));
  const [name, title] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const list = useRef<HTMLDivElement>(null);
  const { reading, chosen, isEmpty } = pack;
  const texts = useMemo(() => textsOf(reading), [reading.levels]);

  const step = (by: number) => (): void => pack.choose((at) => at + by);
  const leave = (then: () => void) => (): void =>
    pack.whenRead(() => {
      dialog.close();
      then();
    });
  const actions: Actions = {
    levelAbove: step(-1),
    levelBelow: step(1),
    leapBack: step(-LEAP),
    leapForward: step(LEAP),
    toStart: step(-Infinity),
    toEnd: step(Infinity),
    moveEarlier: () => pack.move((from) => from - 1),
    moveLater: () => pack.move((from) => from + 1),
    retitle: () => title.current?.select(),
    duplicate: () => pack.duplicate(),
    remove: () => pack.remove(),
    undo: () => pack.whenRead(() => pack.isEmpty || store.dispatch({ type: 'undone' })),
    redo: () => pack.whenRead(() => pack.isEmpty || store.dispatch({ type: 'redone' })),
  };
  useLayoutEffect(() => {
    dialog.addEventListener('keydown', (event) => {
      const key = keyName(event);
      const action = key && !isTaken(event) && actionFor(actions, key);
      if (!action) return;
      event.preventDefault();
      action();
    });
    onFilesDropped(dialog, (files) => addFiles(files, (levels) => pack.add(levels)));
    if (isNew) offerTyping(name.current as HTMLElement);
    else list.current?.focus();
  }, []);

  const tool = (command: CommandName, icon: IconNode, isEnabled = true): VNode => (
    <CommandButton
      name={command}
      icon={icon}
      bare
      class="quiet"
      disabled={!isEnabled}
      onPress={actions[command]}
    />
  );
  const edit = (): void =>
    store.dispatch({ type: 'levelChosen', index: pack.chosen, mode: 'edit' });
  const hasRows = texts && !isEmpty;
  return (
    <>
      <div class="row name-row">
        <TextField
          field={name}
          label={own.name}
          placeholder={own.unnamed}
          value={pack.name === own.unnamed ? '' : pack.name}
          onChange={(text) => pack.rename(text)}
        />
        {tool('undo', Undo2, !isEmpty && canUndo(state))}
        {tool('redo', Redo2, !isEmpty && canRedo(state))}
        <Button
          label={own.share}
          icon={Share2}
          class="primary"
          disabled={!hasRows}
          onPress={leave(() => open.share('pack'))}
        />
      </div>
      {hasRows ? (
        <>
          <LevelRows list={list} pack={pack} reading={reading} texts={texts} />
          <div class="row level-tools">
            <TextField
              field={title}
              label={own.title}
              placeholder={words.editor.title}
              value={titleOf(texts[chosen] ?? '') ?? ''}
              onChange={(text) => pack.retitle(text)}
              onEnter={() => list.current?.focus()}
            />
            <IconButton label={own.edit} icon={Pencil} onPress={leave(edit)} />
            {tool('moveEarlier', ArrowUp, chosen > 0)}
            {tool('moveLater', ArrowDown, chosen < texts.length - 1)}
            {tool('duplicate', CopyPlus)}
            {tool('remove', Trash2, texts.length > 1)}
          </div>
        </>
      ) : (
        <p class="empty">{texts ? own.empty : own.mendFirst}</p>
      )}
      {texts && <AddLevels isNew={isNew} onAdd={(levels) => pack.add(levels)} />}
    </>
  );
}

interface FieldProps {
  field: RefObject<HTMLInputElement | null>;
  label: string;
  placeholder: string;
  value: string;
  onChange(text: string): void;
  onEnter?(): void;
}

/** It leaves what is being typed alone. */
function TextField({ field, label, placeholder, value, onChange, onEnter }: FieldProps): VNode {
  useLayoutEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = value;
  });
  return (
    <input
      type="text"
      ref={field}
      aria-label={label}
      placeholder={placeholder}
      maxLength={200}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
      onKeyDown={(event) => keyName(event) === 'Enter' && onEnter?.()}
    />
  );
}
