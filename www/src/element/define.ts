import { TumblewallBoard } from './board-element.ts';

export const TAG = 'tumblewall-board';

/** Defines the element, where there is a page and no earlier copy of the script has. */
export function defineBoard(): boolean {
  if (!globalThis.customElements || customElements.get(TAG)) return false;
  customElements.define(TAG, TumblewallBoard);
  return true;
}
