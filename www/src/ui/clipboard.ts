import { activeDialog, h } from './dom.ts';

/** Copies text, and says whether that worked. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copySelection(text);
  }
}

/** Pages on plain HTTP, and iframes without permission, have no clipboard API. */
function copySelection(text: string): boolean {
  const focused = document.activeElement;
  const box = h('textarea', { readonly: true }, text);
  box.style.cssText = 'position:fixed;top:0;opacity:0';
  (activeDialog() ?? document.body).append(box);
  box.select();
  const copied = document.execCommand('copy');
  box.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
