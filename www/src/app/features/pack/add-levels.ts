// The ways to add levels to a pack.

import { FilePlus2, Plus } from 'lucide';
import { blankDraft, type PuzzleName } from '#core';
import { button, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { wasmEngine } from '../../effects/wasm-engine.ts';
import { chosenLevel } from '../../state/selectors.ts';
import { shownTitle } from '../../state/titles.ts';
import { GeneratorForm } from '../../widgets/generator-form.ts';
import { toast } from '../../widgets/toast.ts';

const VOID_ROW = `${'#'.repeat(15)}\n`;

/** Where the editor's blank is no whole level, which would hide the levels after it. */
const BLANKS: Partial<Record<PuzzleName, string>> = {
  bloxorz: `10 15\n${VOID_ROW.repeat(4)}#####X..O######\n${VOID_ROW.repeat(5)}`,
};

export function blankLevel(puzzle: PuzzleName): string {
  return BLANKS[puzzle] ?? blankDraft(puzzle);
}

/** `add` is given whole levels, in our own text. A new pack shows the generator's choices. */
export function addingControls(
  app: App,
  isNew: boolean,
  add: (levels: string[]) => void,
): HTMLElement {
  const generator = new GeneratorForm(add, { label: words.pack.generate });
  const addBlank = (): void => add([blankLevel(generator.puzzle)]);
  const blank = button(words.pack.blank, addBlank, { icon: FilePlus2 });
  const others = h('div', { class: 'row' }, blank, ...pasteBox(add), myLevels(app, add));
  return h(
    'div',
    { class: 'adding', role: 'group', 'aria-label': words.pack.add },
    generator.addChoices(isNew),
    generator.root,
    others,
  );
}

function pasteBox(add: (levels: string[]) => void): HTMLElement[] {
  const label = words.pack.pasteLabel;
  const box = h('textarea', {
    rows: 1,
    placeholder: words.pack.paste,
    'aria-label': label,
    spellcheck: 'false',
  });
  const read = async (): Promise<void> => {
    const input = box.value;
    const { levels, fault } = await wasmEngine.read({ input });
    if (box.value !== input) return;
    if (fault) return toast(words.failure.at({ ...fault, cause: words.phrase(fault.message) }));
    box.value = '';
    add(levels.map(({ text }) => text));
  };
  box.addEventListener('input', (event) => {
    if ((event as InputEvent).inputType === 'insertFromPaste') void read();
  });
  return [box, button(words.pack.addText, () => void read(), { icon: Plus, bare: true })];
}

function myLevels({ saved, store }: App, add: (levels: string[]) => void): HTMLElement {
  const mine = saved.records.all('level').sort(([, a], [, b]) => b.time - a.time);
  const open = chosenLevel(store.state)?.text;
  const texts = [...mine.map(([, { text }]) => text), ...(open ? [open] : [])];
  const options = texts.map((text, index) =>
    h(
      'option',
      {},
      index < mine.length ? (shownTitle({ text }) ?? words.common.untitled) : words.pack.openLevel,
    ),
  );
  const label = words.pack.fromMine;
  const attributes = { class: 'select', 'aria-label': label, disabled: texts.length === 0 };
  const select = h('select', attributes, h('option', {}, label), ...options);
  select.addEventListener('change', () => {
    const text = texts[select.selectedIndex - 1];
    select.selectedIndex = 0;
    if (text) add([text]);
  });
  return select;
}
