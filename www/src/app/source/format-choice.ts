import { formats } from '#core';
import { loadCore } from '../../engine/wasm.ts';
import { h, setText } from '../../ui/dom.ts';
import type { Workspace } from '../workspace.ts';

/** Says which format was detected, and lets the user choose another. */
export function formatChoice(workspace: Workspace, flushTyping: () => void): HTMLElement {
  const detected = h('option', { value: '' }, 'Detect the format');
  const select = h('select', { class: 'select quiet', 'aria-label': 'Format' }, detected);
  const addFormats = (): void => {
    for (const { name, description } of formats()) {
      select.append(h('option', { value: name, title: description }, `Read as ${name}`));
    }
  };
  // Where the wasm cannot run, the board says so.
  loadCore().then(addFormats, () => undefined);
  select.addEventListener('change', () => {
    const from = select.value || undefined;
    flushTyping();
    void workspace.open({ ...workspace.document, from }, { by: 'typing' });
  });
  workspace.on('levels', () => {
    const { document, levels, index } = workspace;
    const format = !document.from && levels[index]?.format;
    setText(detected, format ? `Detected: ${format}` : 'Detect the format');
    select.value = document.from ?? '';
  });
  return select;
}
