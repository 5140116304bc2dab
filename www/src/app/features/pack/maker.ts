// The sheet in which a pack is made.

import { ArrowDown, ArrowUp, CopyPlus, Pencil, Redo2, Share2, Trash2, Undo2 } from 'lucide';
import type { LevelData } from '#core';
import { loadCore } from '../../../engine/wasm.ts';
import { isTaken, keyName } from '../../../player/keys.ts';
import { type Actions, actionFor, commandButton } from '../../../ui/commands.ts';
import { button, enable, h, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { canRedo, canUndo } from '../../state/selectors.ts';
import { offerTyping, openDialog } from '../../widgets/dialog.ts';
import { Thumbnails } from '../../widgets/thumbnails.ts';
import { addingControls } from './add-levels.ts';
import { Arrangement } from './arrangement.ts';
import { DraggableRows } from './draggable-rows.ts';
import { lengthOf, levelRow, originals, updateRow } from './level-row.ts';

const TOOL = { bare: true, class: 'quiet' };
const LEAP = 10;

/** Opens it on an empty pack, or on the levels of the open document. */
export function openMaker(app: App, on: 'new' | 'open'): void {
  void Promise.all([loadCore(), app.store.when(({ unread }) => !unread)]).then(() =>
    showMaker(app, on === 'new'),
  );
}

function showMaker(app: App, isNew: boolean): void {
  const { store } = app;
  const pack = new Arrangement(store, isNew, () => draw());
  const thumbnails = new Thumbnails(app.player.root);
  let shown = { levels: [] as readonly LevelData[], originals: [] as number[], longest: 0 };
  const levelAt = (index: number): LevelData => shown.levels[index] as LevelData;
  let outcomes = store.state.reading.outcomes;

  const rows = new DraggableRows({
    key: (index) => levelAt(index).text,
    make: (index) => levelRow(thumbnails, levelAt(index)),
    update(row, index) {
      const [original = index, outcome] = [shown.originals[index], outcomes[index]];
      updateRow(row, { index, level: levelAt(index), outcome, longest: shown.longest, original });
    },
    choose: (index) => pack.choose(() => index),
    move: (_, to) => pack.move(() => to),
  });
  const name = textField(words.pack.name, words.pack.unnamed, (text) => pack.rename(text));
  const title = textField(words.pack.title, words.editor.title, (text) => pack.retitle(text));
  title.addEventListener('keydown', (event) => keyName(event) === 'Enter' && rows.root.focus());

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
    retitle: () => title.select(),
    duplicate: () => pack.duplicate(),
    remove: () => pack.remove(),
    undo: () => pack.whenRead(() => pack.isEmpty || store.dispatch({ type: 'undone' })),
    redo: () => pack.whenRead(() => store.dispatch({ type: 'redone' })),
  };
  const edit = leave(() =>
    store.dispatch({ type: 'levelChosen', index: pack.chosen, mode: 'edit' }),
  );
  const tools = {
    undo: commandButton(words, 'undo', actions, Undo2, TOOL),
    redo: commandButton(words, 'redo', actions, Redo2, TOOL),
    share: button(
      words.pack.share,
      leave(() => app.open.share('pack')),
      { icon: Share2, class: 'primary' },
    ),
    edit: button(words.pack.edit, edit, { ...TOOL, icon: Pencil }),
    earlier: commandButton(words, 'moveEarlier', actions, ArrowUp, TOOL),
    later: commandButton(words, 'moveLater', actions, ArrowDown, TOOL),
    duplicate: commandButton(words, 'duplicate', actions, CopyPlus, TOOL),
    remove: commandButton(words, 'remove', actions, Trash2, TOOL),
  };
  const note = h('p', { class: 'empty' });
  const { undo, redo, share, ...forLevel } = tools;
  const levelTools = h('div', { class: 'row level-tools' }, title, ...Object.values(forLevel));
  const adding = addingControls(app, isNew, (levels) => pack.add(levels));
  const head = h('div', { class: 'row name-row' }, name, undo, redo, share);
  const dialog = openDialog(words.pack.make, 'maker', head, note, rows.root, levelTools, adding);

  const draw = (): void => {
    const { state } = store;
    // The rows stay as they are until the change has been read.
    if (state.unread) return;
    const { levels, chosen, isEmpty } = pack;
    const fault = isEmpty ? undefined : state.reading.fault;
    outcomes = state.reading.outcomes;
    shown = {
      levels,
      originals: levels === shown.levels ? shown.originals : originals(levels),
      longest: outcomes.reduce((most, outcome) => Math.max(most, lengthOf(outcome)), 0),
    };
    const unfinished = words.pack.unfinished({ number: levels.length + 1 });
    setText(note, fault ? unfinished : words.pack.empty);
    note.hidden = !(isEmpty || fault);
    rows.root.hidden = levelTools.hidden = !note.hidden;
    adding.hidden = name.disabled = !!fault;
    rows.show(levels.length, chosen);
    showValue(name, pack.name === words.pack.unnamed ? '' : pack.name);
    showValue(title, levels[chosen]?.title ?? '');
    enable(undo, !isEmpty && canUndo(state));
    enable(redo, canRedo(state));
    enable(share, note.hidden);
    enable(tools.earlier, chosen > 0);
    enable(tools.later, chosen < levels.length - 1);
    enable(tools.remove, levels.length > 1);
  };

  dialog.addEventListener('keydown', (event) => {
    const key = keyName(event);
    const action = key && !isTaken(event) && actionFor(actions, key);
    if (!action) return;
    event.preventDefault();
    action();
  });
  const closed = new AbortController();
  dialog.addEventListener('close', () => {
    closed.abort();
    thumbnails.dispose();
  });
  store.watch(({ reading }) => reading, draw, closed.signal);
  if (isNew) offerTyping(name);
  else rows.root.focus();
}

function textField(
  label: string,
  placeholder: string,
  change: (text: string) => void,
): HTMLInputElement {
  const field = h('input', { type: 'text', 'aria-label': label, placeholder, maxlength: 200 });
  field.addEventListener('change', () => change(field.value));
  return field;
}

/** Leaves what is being typed alone. */
function showValue(field: HTMLInputElement, value: string): void {
  if (field !== document.activeElement) field.value = value;
}
