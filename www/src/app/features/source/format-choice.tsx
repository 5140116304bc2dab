import type { VNode } from 'preact';
import { formats } from '#core';
import { loadCore } from '../../../engine/wasm.ts';
import { words } from '../../../words/page.ts';
import { useApp, usePageState } from '../../hooks.tsx';
import { isAsked } from '../../state/legend.ts';
import { chosenLevel } from '../../state/selectors.ts';
import { useAwaited, useSettled } from '../../widgets/hooks.ts';

/** No format has this name. */
const BY_LEGEND = '=';

/** Says which format was detected, and lets the user choose another. */
export function FormatChoice({ hidden }: { hidden: boolean }): VNode {
  const { dispatch } = useApp().store;
  const state = usePageState();
  // Where the wasm cannot run, the board says so.
  const known = useAwaited(() => loadCore().then(() => formats()), []).value;
  const { document, pendingRead } = state;
  const isByLegend = document.legend || isAsked(state) || pendingRead?.request.choosing;
  const from = isByLegend ? BY_LEGEND : (document.from ?? '');
  const format = useSettled(!from && chosenLevel(state)?.format, !pendingRead);
  const choose = ({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }): void =>
    dispatch(
      value === BY_LEGEND
        ? { type: 'legendDrafted' }
        : { type: 'formatChosen', from: value || undefined },
    );
  return (
    <select
      class="select quiet"
      aria-label={words.source.format}
      hidden={hidden}
      value={known ? from : ''}
      onChange={choose}
    >
      <option value="">{format ? words.source.detected({ format }) : words.source.detect}</option>
      {known?.map(({ name, description }) => (
        <option key={name} value={name} title={words.phrase(description)}>
          {words.source.readAs({ format: name })}
        </option>
      ))}
      {known && <option value={BY_LEGEND}>{words.source.byLegend}</option>}
    </select>
  );
}
