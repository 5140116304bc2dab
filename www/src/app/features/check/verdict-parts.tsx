// What the cards on an output share.

import { Play } from 'lucide';
import type { VNode } from 'preact';
import type { Failure } from '#core';
import { words } from '../../../words/page.ts';
import { useApp } from '../../hooks.tsx';
import type { Action } from '../../state/actions.ts';
import { Icon } from '../../widgets/controls.tsx';

export function VerdictHead({ title, score }: { title: string; score: string }): VNode {
  return (
    <div class="debug-head">
      <h3>{title}</h3>
      <p>{score}</p>
    </div>
  );
}

/** The answer that was given, under the name `whose`, and the expected one. Moves can be played. */
export function AnswerFacts({ failure, whose }: { failure: Failure; whose: string }): VNode {
  const { dispatch } = useApp().store;
  const { replay, nothing, expected } = words.debugger;
  const answer = (text: string, watch: Action): VNode | string =>
    failure.moves ? (
      <button type="button" class="button" title={replay} onClick={() => dispatch(watch)}>
        <Icon shapes={Play} />
        <span class="label">{text}</span>
      </button>
    ) : (
      text
    );
  return (
    <dl>
      <dt>{whose}</dt>
      <dd class="code">{answer(failure.answered || nothing, { type: 'mistakeChosen' })}</dd>
      <dt>{expected}</dt>
      <dd class="code">{answer(failure.expected, { type: 'movesGiven', moves: undefined })}</dd>
    </dl>
  );
}
