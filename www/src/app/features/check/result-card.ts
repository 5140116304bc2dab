// What the sheet itself says after a check.

import type { Marks } from '#core';
import { button, type Child, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { verdictHead } from './verdict-section.ts';
import { headline, remarks, score } from './wording.ts';

/** `show` puts the failing test on the board. */
export function resultCard(
  marks: Marks,
  ifPassed: string | undefined,
  show?: () => void,
): HTMLElement {
  const { failure, extra, stray } = marks;
  const passed = !failure && extra === 0;
  const head = verdictHead(headline(marks), score(marks));
  // No board would help with these.
  if (failure?.misprinted) return card(false, head, h('p', {}, words.sentence(failure.message)));
  return card(
    passed,
    head,
    stray &&
      failure &&
      extra === 0 &&
      h('p', {}, words.debugger.stray({ line: stray[0], text: stray[1] })),
    ...remarks(marks).map((remark) => h('p', {}, remark)),
    passed && ifPassed && h('p', {}, ifPassed),
    failure && show && button(words.debugger.show({ test: failure.index + 1 }), show),
  );
}

export function errorCard(error: Error): HTMLElement {
  return card(false, h('p', {}, words.sentence(error)));
}

function card(isGood: boolean, ...content: Child[]): HTMLElement {
  return h('div', { class: `debug-card ${isGood ? 'good' : ''}` }, ...content);
}
