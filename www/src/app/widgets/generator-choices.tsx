import type { VNode } from 'preact';
import { type LevelRequest, type Mechanism, mechanisms, type PuzzleName } from '#core';
import { words } from '../../words/page.ts';
import { Checkbox } from './controls.tsx';

/** Far beyond any that can be made, so that the core says how far it goes. */
const MOST_MOVES = 99_999;
const LIMITS = { count: 200, least: MOST_MOVES, most: MOST_MOVES, rows: 100, columns: 100 };

/** As they stand in the fields. */
export interface Choices extends Partial<Record<keyof typeof LIMITS, string>> {
  ramp?: boolean;
  /** Empty for none at all, and missing for any. */
  needed?: Mechanism[] | undefined;
}

type Order = Pick<LevelRequest, 'count' | 'lengths' | 'mechanisms' | 'ramp' | 'size'>;

/** Nothing where all are left as they were. */
export function orderOf(choices: Choices): Order | undefined {
  const { count, least, most, rows, columns, ramp = false, needed } = choices;
  const order: Order = { count: Number(count) || 1, ramp };
  if (needed) order.mechanisms = needed;
  if (least || most) order.lengths = [Number(least) || 1, Number(most) || MOST_MOVES];
  if (rows && columns) order.size = { rows: Number(rows), columns: Number(columns) };
  return order.count > 1 || ramp || needed || order.lengths || order.size ? order : undefined;
}

interface Props {
  puzzle: PuzzleName;
  choices: Choices;
  onChange(choices: Choices): void;
}

/** The fields for levels made to order. The core must be loaded. */
export function GeneratorChoices({ puzzle, choices, onChange }: Props): VNode {
  const [own, { needed, ramp = false }] = [words.generator, choices];
  const change = (part: Choices): void => onChange({ ...choices, ...part });
  const field = (name: keyof typeof LIMITS, label: string, placeholder: string): VNode => (
    <input
      type="number"
      inputMode="numeric"
      min={1}
      max={LIMITS[name]}
      required={(name === 'rows' || name === 'columns') && !!(choices.rows || choices.columns)}
      placeholder={placeholder}
      aria-label={label}
      defaultValue={choices[name]}
      onInput={({ currentTarget }) => change({ [name]: currentTarget.value })}
    />
  );
  const need = (mechanism: Mechanism, isNeeded: boolean): void => {
    const all = mechanisms(puzzle).filter((each) =>
      each === mechanism ? isNeeded : needed?.includes(each),
    );
    change({ needed: all.length > 0 ? all : undefined });
  };
  return (
    <div class="generator-choices">
      <div class="row">
        <span class="muted">{own.levels}</span>
        {field('count', own.count, '1')}
        <Checkbox label={own.rising} checked={ramp} onChange={(ramp) => change({ ramp })} />
      </div>
      <div class="row">
        <span class="muted">{own.moves}</span>
        {field('least', own.fewestMoves, own.min)}–{field('most', own.mostMoves, own.max)}
      </div>
      <div class="row">
        <span class="muted">{own.size}</span>
        {field('rows', own.rows, own.anySize)}×{field('columns', own.columns, own.anySize)}
      </div>
      <div class="row">
        <span class="muted">{own.with}</span>
        <fieldset class="row" aria-label={own.needed}>
          {mechanisms(puzzle).map((each) => (
            <Checkbox
              key={each}
              label={own.mechanisms[each]}
              checked={!!needed?.includes(each)}
              onChange={(isNeeded) => need(each, isNeeded)}
            />
          ))}
          <Checkbox
            label={own.mechanisms.none}
            checked={needed?.length === 0}
            onChange={(isNone) => change({ needed: isNone ? [] : undefined })}
          />
        </fieldset>
      </div>
    </div>
  );
}
