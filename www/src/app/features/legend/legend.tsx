import type { VNode } from 'preact';
import type { LegendEntry } from '#core';
import { words } from '../../../words/page.ts';
import { useApp, usePageState } from '../../hooks.tsx';
import { showsText, viewOf } from '../../state/view.ts';
import { Button, Select } from '../../widgets/controls.tsx';
import { nameOf, useOffers } from './offers.tsx';

/** Lets the user settle what the chosen offer leaves open, and accept it. */
export function LegendPicker(): VNode | null {
  const { store } = useApp();
  const { offers, chosen } = useOffers();
  if (!chosen) return null;
  const { entries, legend, remarks, is_settled: isSettled } = chosen;
  const origin = offers.length < 2 && nameOf(chosen);
  const open = entries.filter(({ sense }) => sense === '?').length;
  const accept = (): void => {
    if (!store.state.pendingRead) store.dispatch({ type: 'legendAccepted', legend });
  };
  return (
    <section class="legend-picker" aria-labelledby="legend-heading">
      <h2 id="legend-heading">{words.legend.heading}</h2>
      <div class="legend-form stack">
        <p class="muted" role="status">
          {origin && `${origin} `}
          {open > 0 ? words.legend.settle({ open }) : words.legend.check}
        </p>
        <div class="symbols stack">
          {entries.map((entry) => (
            <Entry key={entry.name} {...entry} />
          ))}
        </div>
        {remarks.slice(0, 3).map((remark) => (
          <p class="remark">{words.sentence(remark)}</p>
        ))}
        <Button
          label={words.legend.accept}
          class="primary"
          disabled={!isSettled}
          onPress={accept}
        />
      </div>
    </section>
  );
}

function Entry({ name, cells, sense, choices }: LegendEntry): VNode {
  const { dispatch } = useApp().store;
  const meanings: Record<string, string> = words.legend.meanings;
  const shown = (words.legend.names as Record<string, string>)[name];
  const place = /^@(\d+)$/.exec(name)?.[1];
  const label = shown ?? (place ? words.legend.numbers({ first: Number(place) }) : undefined);
  const values = choices.includes(sense) ? choices : [sense, ...choices];
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `Select` is one.
    <label>
      <span class="row">
        {label ?? (
          <span class="code symbol" title={name}>
            {name.replace(/^@(?=.)/, '')}
          </span>
        )}
        {cells !== undefined && <span class="muted">{words.legend.cells({ cells })}</span>}
      </span>
      <Select
        class={sense === '?' ? 'open' : ''}
        label={label ?? words.legend.meaningOf({ symbol: name })}
        choices={Object.fromEntries(values.map((value) => [value, meanings[value] ?? value]))}
        value={sense}
        onChange={(value) => dispatch({ type: 'legendDrafted', entry: `${name}=${value}` })}
      />
    </label>
  );
}

/** The accepted legend, to copy or to change. */
export function LegendInUse(): VNode | null {
  const { dispatch } = useApp().store;
  const state = usePageState();
  if (!state.document.legend || viewOf(state) === 'ask' || !showsText(state)) return null;
  return (
    <div class="legend-in-use row spread">
      <code>{state.document.legend}</code>
      <Button label={words.legend.change} onPress={() => dispatch({ type: 'legendDrafted' })} />
    </div>
  );
}
