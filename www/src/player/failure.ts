import { LevelError } from '../engine/level-error.ts';
import { h } from '../ui/dom.ts';
import { sentence } from '../ui/words.ts';

const LONGEST_TEXT = 4000;

/** What a board shows in place of itself: why, and the level's text, so that the reader has that. */
export function failure(error: Error, input: string | Uint8Array | undefined): HTMLElement {
  const fault = error instanceof LevelError ? error : undefined;
  const place = fault ? `Line ${fault.line}, column ${fault.column}: ` : '';
  const text =
    typeof input === 'string' ? input : new TextDecoder().decode(input?.slice(0, LONGEST_TEXT));
  return h(
    'div',
    { class: 'failure', part: 'error', tabindex: 0, role: 'group', 'aria-label': 'Error' },
    h('p', { role: 'alert' }, h('strong', {}, sentence(place + error.message))),
    fault?.help && h('p', {}, sentence(fault.help)),
    text && h('pre', {}, text.slice(0, LONGEST_TEXT)),
  );
}
