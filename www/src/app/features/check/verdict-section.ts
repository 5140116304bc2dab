// What the debugger's card and the card of a class's marks share.

import { Play } from 'lucide';
import type { Failure } from '#core';
import { button, type Child, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { Store } from '../../state/store.ts';

export function verdictSection(label: string): HTMLElement {
  return h('section', { class: 'debug-failure', 'aria-label': label, tabindex: -1, hidden: true });
}

export function verdictHead(title: string, score: string): HTMLElement {
  return h('div', { class: 'debug-head' }, h('h3', {}, title), h('p', {}, score));
}

/** The answer that was given, under the name `whose`, and the expected one. Moves can be played. */
export function answerFacts(store: Store, failure: Failure, whose: string): HTMLElement {
  const { expected, answered, moves } = failure;
  const fact = (term: string, value: string, watch: () => void): Child[] => {
    const replay = moves ? button(value, watch, { icon: Play }) : undefined;
    if (replay) replay.title = words.debugger.replay;
    return [h('dt', {}, term), h('dd', { class: 'code' }, replay ?? value)];
  };
  return h(
    'dl',
    {},
    ...fact(whose, answered || words.debugger.nothing, () =>
      store.dispatch({ type: 'mistakeChosen' }),
    ),
    ...fact(words.debugger.expected, expected, () =>
      store.dispatch({ type: 'movesGiven', moves: undefined }),
    ),
  );
}
