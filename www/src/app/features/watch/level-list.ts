import { Layers } from 'lucide';
import { button, h, relabel, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import type { Action } from '../../state/actions.ts';
import { needsLegend } from '../../state/legend.ts';
import { hasList, levelCount } from '../../state/selectors.ts';
import type { Reading, State } from '../../state/state.ts';
import { shownTitle } from '../../state/titles.ts';
import { showsText } from '../../state/view.ts';
import { LevelRows, type RowWords } from './level-rows.ts';

/** The levels of a pack or of a document with several, each with its answer. */
export function mountLevelList(app: App): void {
  const { store, panel } = app;
  const heading = h('h3');
  const toggle = button(words.solving.cancel, () => store.dispatch(stopOrGo(store.state).action), {
    class: 'quiet',
  });
  const arrange = button(words.gallery.arrange, () => app.open.maker('open'), {
    icon: Layers,
    class: 'quiet',
  });
  const rows = new LevelRows((index) => store.dispatch({ type: 'levelChosen', index }));
  const head = h(
    'div',
    { class: 'field-head' },
    heading,
    h('div', { class: 'row' }, toggle, arrange),
  );
  const root = h('div', { class: 'level-list', hidden: true }, head, rows.root);
  panel.append(root);

  const draw = (state: State): void => {
    const { reading, document: open } = state;
    const { levels, answered, bad } = reading;
    root.hidden = !hasList(state) || !showsText(state);
    if (root.hidden) return;
    const isAnswered = answered + bad.size === levels.length;
    const whole = bad.size > 0 ? words.summary.withBad : words.common.levels;
    setText(
      heading,
      (isAnswered ? whole : words.summary.answered)({
        levels: levels.length,
        answered,
        bad: bad.size,
      }),
    );
    const hadFocus = toggle === document.activeElement;
    toggle.hidden = isAnswered;
    relabel(toggle, stopOrGo(state).label);
    rows.show(levelCount(state), open.index, (index) => wordsOf(reading, index));
    if (hadFocus && toggle.hidden) rows.focus();
  };
  const redraw = (): void => draw(store.state);
  store.watch(({ reading }) => reading, redraw);
  store.watch(({ document }) => document.index, redraw);
  store.watch(showsText, redraw);
  store.watch(({ solving }) => solving, redraw);
  store.watch(({ search }) => search?.paused, redraw);
  store.watch(
    ({ reading }) => reading.levels,
    () => rows.revealChosen(),
  );
}

function stopOrGo({ solving, search }: State): { label: string; action: Action } {
  if (search?.paused)
    return { label: words.solving.keepGoing, action: { type: 'searchKeptGoing' } };
  return solving === 'all'
    ? { label: words.solving.cancel, action: { type: 'searchCancelled' } }
    : { label: words.summary.answerRest, action: { type: 'searchResumed', levels: 'all' } };
}

function wordsOf({ levels, bad, outcomes }: Reading, index: number): RowWords {
  const [level, outcome] = [levels[index], outcomes[index]];
  if (!level) {
    const isOpen = needsLegend(bad.get(index)?.fault);
    return { name: isOpen ? words.summary.asked : words.summary.needsMending, answer: '' };
  }
  return {
    name: shownTitle(level) ?? `${level.rows}×${level.columns}`,
    answer: outcome ? words.verdict(outcome) : '…',
  };
}
