import { Download } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { run } from '../../../engine/run.ts';
import { words } from '../../../words/page.ts';
import { measureDistances } from '../../jobs/debugging.ts';
import { Button, Scroller } from '../../widgets/controls.tsx';
import { download } from '../../widgets/download.ts';
import { useAwaited } from '../../widgets/hooks.ts';

/** In the core's order. */
const ORIENTATIONS = ['upright', 'across', 'down'] as const;

/** The array that the student's own search should hold, one orientation at a time. */
export function Distances({ level }: { level: string }): VNode | null {
  const { value } = useAwaited((signal) => run(measureDistances, level, { signal }), [level]);
  if (!value) return null;
  const own = words.debugger;
  const save = (): void =>
    download('distances.txt', `${value.text.map(words.phrase).join('\n')}\n`);
  return (
    <div class="debug-distances stack">
      <div class="field-head row spread">
        <h3>{own.distances}</h3>
        <Button label={own.saveDistances} icon={Download} class="quiet" onPress={save} />
      </div>
      {value.tables ? <Tables tables={value.tables} /> : <p class="muted">{own.noTable}</p>}
    </div>
  );
}

function Tables({ tables }: { tables: number[][][] }): VNode {
  // It opens on the table that holds the start.
  const [chosen, choose] = useState(() => tables.findIndex((rows) => rows.flat().includes(0)));
  const { distanceTable, numbering } = words.debugger;
  const orientations = ORIENTATIONS.map((each) => words.debugger.orientations[each]);
  const rows = tables[chosen] ?? [];
  return (
    <>
      <div class="row">
        {orientations.map(({ name }, at) => (
          <Button label={name} class="grow" pressed={at === chosen} onPress={() => choose(at)} />
        ))}
      </div>
      <Scroller
        class="debug-table framed code"
        label={distanceTable}
        // Arrow keys scroll the table, and do not step the board.
        onKeyDown={(event) => event.stopPropagation()}
      >
        <table>
          <thead>
            <tr>
              <td />
              {rows[0]?.map((_, index) => (
                <th scope="col">{index + 1}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr>
                <th scope="row">{index + 1}</th>
                {row.map((moves) => (moves < 0 ? <td>·</td> : <td class="reached">{moves}</td>))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="muted">
        {words.sentences({ each: [orientations[chosen]?.caption ?? '', numbering] })}
      </p>
    </>
  );
}
