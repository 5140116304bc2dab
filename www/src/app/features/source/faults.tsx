// What the page says about text that cannot be read.

import type { VNode } from 'preact';
import type { Fault } from '#core';
import { words } from '../../../words/page.ts';
import { ENGINE_FAILED } from '../../effects/wasm-engine.ts';
import { useApp, usePageState } from '../../hooks.tsx';
import { isUnfinished } from '../../state/legend.ts';
import { chosenLevel, shownFault } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';
import { viewOf } from '../../state/view.ts';
import { Button } from '../../widgets/controls.tsx';
import { useSettled } from '../../widgets/hooks.ts';
import { goTo } from './text-box.tsx';

const STILL_TO_DRAW = ['no-start', 'no-goal', 'not-wired'];

/** Characters of the line to show before the spot: the panel is narrow. */
const LEAD = 20;

function isHalfMade(state: State): boolean {
  const { reading, document } = state;
  const code = shownFault(state)?.code ?? '';
  return reading.drawn || isUnfinished(reading, document.index) || STILL_TO_DRAW.includes(code);
}

export function faultToTell(state: State): Fault | undefined {
  if (state.document.input === '' || viewOf(state) === 'ask') return undefined;
  // The editor has its own, gentler note on what a half-made level lacks.
  return state.mode === 'edit' && isHalfMade(state) ? undefined : shownFault(state);
}

/** A fault's place, its cause, the line itself, and the likely cure. */
export function FaultNote({ fault }: { fault: Fault }): VNode {
  const { store } = useApp();
  const { code, line, column, message, help, excerpt, excerptOffset } = fault;
  const cause = <p>{words.sentence(message)}</p>;
  if (code === ENGINE_FAILED) return <div class="fault stack">{cause}</div>;
  const characters = [...(excerpt ?? '')];
  const from = Math.max(0, excerptOffset - LEAD);
  const [spot = ' ', ...after] = characters.slice(excerptOffset);
  return (
    <div class="fault stack">
      <Button
        label={words.source.place({ line, column })}
        class="place"
        onPress={() => void goTo(store, fault)}
      />
      {cause}
      {excerpt && (
        <p class="code excerpt">
          {(from > 0 ? '…' : '') + characters.slice(from, excerptOffset).join('')}
          <mark>{spot}</mark>
          {after.join('')}
        </p>
      )}
      {help && <p class="muted">{words.sentence(help)}</p>}
    </div>
  );
}

/** Over the board while that is not the chosen level, with the way to mend it. */
export function StaleNote(): VNode | null {
  const { store } = useApp();
  const state = usePageState();
  const isStale = state.mode !== 'edit' && state.shown && !chosenLevel(state) && !state.pendingRead;
  const told = faultToTell(state);
  const fault = useSettled(isStale ? told : undefined, !state.pendingRead || !told);
  if (!fault) return null;
  const finish = (): void => store.dispatch({ type: 'modeChosen', mode: 'edit' });
  return (
    <div class="stale-note">
      <p>
        <strong>{words.sentence(fault.message)}</strong>
        <span class="muted">{words.source.stale}</span>
      </p>
      {isHalfMade(state) ? (
        <Button label={words.source.finish} onPress={finish} />
      ) : (
        <Button label={words.source.showFault} onPress={() => void goTo(store, fault)} />
      )}
    </div>
  );
}
