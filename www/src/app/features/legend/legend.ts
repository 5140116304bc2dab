import type { LegendEntry, LegendForm } from '#core';
import { button, enable, fill, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import type { Store } from '../../state/store.ts';
import { shownIn, showsText, viewOf } from '../../state/view.ts';
import { drawOffer } from './picture.ts';

/** Shows a file whose meaning is open as it might be read, and lets the user settle and accept that. */
export function mountLegend({ store, panel, main, player, signal }: App): void {
  const [board, pictures] = [h('canvas'), h('div', { class: 'offers' })];
  const heading = h('h2', { id: 'legend-heading' }, words.legend.heading);
  const body = h('div', { class: 'legend-form' });
  const form = h(
    'section',
    { class: 'legend-picker', 'aria-labelledby': heading.id },
    heading,
    body,
  );
  main.append(shownIn(store, ['ask'], h('div', { class: 'offered' }, board, pictures)));
  panel.append(shownIn(store, ['ask'], form), legendInUse(store));

  // An offer stays the chosen one while its entries are settled, for as long as it differs so.
  let chosenName = '';
  const nameOf = ({ differences }: LegendForm): string =>
    differences.length > 0
      ? words.legend.differences({ parts: differences.map(words.phrase) })
      : '';
  const show = (): void => {
    const offers = viewOf(store.state) === 'ask' ? (store.state.reading.asked?.offers ?? []) : [];
    const chosen = offers.find((offer) => nameOf(offer) === chosenName) ?? offers[0];
    if (!chosen) return;
    const focused = document.activeElement?.getAttribute('data-name');
    const card = (offer: LegendForm): HTMLElement => {
      const choose = (): void => {
        chosenName = nameOf(offer);
        show();
      };
      const state = { 'aria-pressed': String(offer === chosen), 'data-name': nameOf(offer) };
      const root = h('button', { type: 'button', ...state }, h('canvas'), nameOf(offer));
      root.addEventListener('click', choose);
      return root;
    };
    pictures.hidden = offers.length < 2;
    fill(pictures, ...offers.map(card));
    fill(body, ...formOf(store, chosen, offers.length < 2 ? nameOf(chosen) : ''));
    drawOffer(board, chosen, player.root);
    for (const [index, canvas] of pictures.querySelectorAll('canvas').entries())
      drawOffer(canvas, offers[index] as LegendForm, player.root);
    const named = [...document.querySelectorAll<HTMLElement>('.offers button, .symbols select')];
    named.find(({ dataset }) => focused && dataset.name === focused)?.focus();
  };
  store.watch((state) => viewOf(state) === 'ask' && state.reading.asked, show);
  const resizes = new ResizeObserver(show);
  resizes.observe(main);
  signal.addEventListener('abort', () => resizes.disconnect());
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', show, { signal });
}

function formOf(store: Store, offer: LegendForm, origin: string): HTMLElement[] {
  const { entries, legend, remarks, is_settled: isSettled } = offer;
  const accept = button(
    words.legend.accept,
    () => store.state.unread || store.dispatch({ type: 'legendAccepted', legend }),
    { class: 'primary' },
  );
  enable(accept, isSettled);
  const open = entries.filter(({ sense }) => sense === '?').length;
  const advice = open > 0 ? words.legend.settle({ open }) : words.legend.check;
  return [
    h('p', { class: 'muted', role: 'status' }, origin, origin && ' ', advice),
    h('div', { class: 'symbols' }, ...entries.map((entry) => rowOf(store, entry))),
    ...remarks.slice(0, 3).map((remark) => h('p', { class: 'remark' }, words.sentence(remark))),
    accept,
  ];
}

function rowOf(store: Store, { name, cells, sense, choices }: LegendEntry): HTMLElement {
  const meanings: Record<string, string> = words.legend.meanings;
  const shown = (words.legend.names as Record<string, string>)[name];
  const place = /^@(\d+)$/.exec(name)?.[1];
  const label = shown ?? (place ? words.legend.numbers({ first: Number(place) }) : undefined);
  const values = choices.includes(sense) ? choices : [sense, ...choices];
  const select = h(
    'select',
    {
      class: sense === '?' ? 'select open' : 'select',
      'data-name': name,
      'aria-label': label ?? words.legend.meaningOf({ symbol: name }),
    },
    ...values.map((value) => h('option', { value }, meanings[value] ?? value)),
  );
  select.value = sense;
  select.addEventListener('change', () =>
    store.dispatch({ type: 'legendDrafted', entry: `${name}=${select.value}` }),
  );
  const symbol = h('span', { class: 'code symbol', title: name }, name.replace(/^@(?=.)/, ''));
  const count = cells !== undefined && h('span', { class: 'muted' }, words.legend.cells({ cells }));
  return h('label', {}, h('span', { class: 'row' }, label ?? symbol, count), select);
}

/** The accepted legend, to copy or to change. */
function legendInUse(store: Store): HTMLElement {
  const text = h('code');
  const change = button(words.legend.change, () => store.dispatch({ type: 'legendDrafted' }));
  const root = h('div', { class: 'legend-in-use' }, text, change);
  store.subscribe((state) => {
    const { legend = '' } = state.document;
    root.hidden = !legend || viewOf(state) === 'ask' || !showsText(state);
    if (text.textContent !== legend) text.textContent = legend;
  });
  return root;
}
