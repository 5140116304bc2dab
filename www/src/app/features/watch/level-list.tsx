import { Layers } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import type { Action } from '../../state/actions.ts';
import { hasList } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';
import { showsText } from '../../state/view.ts';
import { Button } from '../../widgets/controls.tsx';
import { focusRow, LevelRows } from './level-rows.tsx';

/** The levels of a pack or of a document with several, each with its answer. */
export function LevelList(): VNode | null {
  const { store, open } = useApp();
  const { levels, answered, bad } = useSelected(({ reading }) => reading);
  const isShown = useSelected((state) => hasList(state) && showsText(state));
  const isAnswered = answered + bad.size === levels.length;
  const root = useRef<HTMLDivElement>(null);
  // The button that stops the search goes with the last answer.
  useLayoutEffect(() => {
    if (root.current?.querySelector('[hidden]:focus')) focusRow(root.current);
  }, [isAnswered]);
  const label = useSelected((state) => stopOrGo(state).label);
  if (!isShown) return null;

  const whole = bad.size > 0 ? words.summary.withBad : words.common.levels;
  const heading = isAnswered ? whole : words.summary.answered;
  const toggle = (): void => store.dispatch(stopOrGo(store.state).action);
  const arrange = (): void => open.maker('open');
  return (
    <div class="level-list" ref={root}>
      <div class="field-head">
        <h3>{heading({ levels: levels.length, answered, bad: bad.size })}</h3>
        <div class="row">
          <Button label={label} class="quiet" hidden={isAnswered} onPress={toggle} />
          <Button label={words.gallery.arrange} icon={Layers} class="quiet" onPress={arrange} />
        </div>
      </div>
      <LevelRows />
    </div>
  );
}

function stopOrGo({ solving, search }: State): { label: string; action: Action } {
  if (search?.paused)
    return { label: words.solving.keepGoing, action: { type: 'searchKeptGoing' } };
  return solving === 'all'
    ? { label: words.solving.cancel, action: { type: 'searchCancelled' } }
    : { label: words.summary.answerRest, action: { type: 'searchResumed', levels: 'all' } };
}
