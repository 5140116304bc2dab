import { run } from '../../engine/run.ts';
import { fill, h } from '../../ui/dom.ts';
import type { Words } from '../../words/words.ts';
import { ALGORITHMS } from './algorithms.ts';
import { BUDGET, type Question, traceSearch } from './job.ts';

/** Runs all the algorithms, and shows their counts. */
export async function tabulate(
  words: Words,
  into: Element,
  question: Question,
  signal: AbortSignal,
) {
  const { algorithm, legend, names, number, table } = words.search;
  const rows = ALGORITHMS.map(({ id }) => h('tr', {}, h('th', { scope: 'row' }, names[id])));
  const { costs } = question;
  const headings = [
    algorithm,
    legend.expanded,
    table.generated,
    table.frontier,
    table.moves,
    ...(costs ? [table.cost, table.cheapest] : [table.shortest]),
  ];
  const head = h('tr', {}, ...headings.map((text) => h('th', { scope: 'col' }, text)));
  const caption = h('caption', {}, table.caption({ states: BUDGET }));
  fill(into, h('table', {}, caption, h('thead', {}, head), h('tbody', {}, ...rows)));
  const results = [];
  for (const { id } of ALGORITHMS)
    results.push(await run(traceSearch, { ...question, id }, { signal }));
  const best = results.find(({ optimal, cost }) => optimal && cost)?.cost;
  const most = Math.max(...results.map(({ counts }) => counts.expanded));
  results.forEach(({ answer, counts, optimal, cost }, row) => {
    const { expanded, generated, largestFrontier } = counts;
    const unsolved = answer.status === 'unknown' ? table.stopped : table.none;
    const moves = answer.status === 'solved' ? answer.length : unsolved;
    const lucky = best ? (cost === best ? table.lucky : table.no) : table.unknown;
    const texts = [
      ...[expanded, generated, largestFrontier].map((amount) => number({ amount })),
      `${moves}`,
    ];
    if (costs) texts.push(`${cost ?? '–'}`);
    texts.push(cost ? (optimal ? table.yes : lucky) : '–');
    const cells = texts.map((text) => h('td', {}, text));
    cells[0]?.style.setProperty('--share', `${(100 * expanded) / most}%`);
    rows[row]?.append(...cells);
  });
}
