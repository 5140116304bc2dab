import { FolderOpen } from 'lucide';
import { commandButton } from '../../../ui/commands.ts';
import { button, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { isBlank } from '../../state/document.ts';
import { isUnfinished } from '../../state/legend.ts';
import { chosenLevel, shownFault } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';
import { showsText, viewOf } from '../../state/view.ts';
import { toast } from '../../widgets/toast.ts';
import { convertMenu } from './convert-menu.ts';
import { FaultNote } from './fault-note.ts';
import { acceptFiles } from './files.ts';
import { formatChoice } from './format-choice.ts';
import { readingNotes } from './reading-notes.ts';
import { StaleNote } from './stale-note.ts';
import { TextBox } from './text-box.ts';

const STILL_TO_DRAW = ['no-start', 'no-goal', 'not-wired'];

/** The level's text, with Solve and the other things to do to it. */
export function mountSourcePane(app: App): void {
  const { store, commands, panel } = app;
  const box = new TextBox(store);
  const note = new FaultNote((line, column) => void box.goTo(line, column));
  const stale = new StaleNote();
  app.main.append(stale.root);
  const picker = acceptFiles(app);

  const isEmpty = (state: State): boolean => isBlank(state.document) || viewOf(state) === 'home';
  commands.solve = () => {
    store.dispatch({ type: 'solvePressed' });
    if (!isEmpty(store.state)) return;
    toast(words.source.empty);
    box.area.focus();
  };
  commands.undo = () => store.dispatch({ type: 'undone' });
  commands.redo = () => store.dispatch({ type: 'redone' });

  const showFault = (state: State): void => {
    const { reading, mode, document, shown, unread } = state;
    // The editor has its own, gentler note on what a half-made level lacks.
    const isHalfMade =
      reading.drawn ||
      isUnfinished(reading, document.index) ||
      STILL_TO_DRAW.includes(shownFault(state)?.code ?? '');
    const isUntouched = document.input === '';
    const isQuiet = isUntouched || viewOf(state) === 'ask' || (mode === 'edit' && isHalfMade);
    const fault = isQuiet ? undefined : shownFault(state);
    note.show(fault);
    box.area.setAttribute('aria-invalid', String(fault !== undefined));
    if (unread && fault) return;
    if (!fault || mode === 'edit' || !shown || chosenLevel(state)) stale.hide();
    else if (isHalfMade)
      stale.show(fault, words.source.finish, () =>
        store.dispatch({ type: 'modeChosen', mode: 'edit' }),
      );
    else stale.show(fault, words.source.showFault, () => void box.goTo(fault.line, fault.column));
  };
  store.subscribe(showFault);
  box.area.setAttribute('aria-describedby', 'fault');

  const [format, convert] = [formatChoice(store), convertMenu(app)];
  const root = h(
    'div',
    { class: 'source' },
    h('div', { class: 'field-head' }, h('label', { for: 'source' }, words.source.label), format),
    box.root,
    note.root,
    readingNotes(store),
    h(
      'div',
      { class: 'row' },
      commandButton(words, 'solve', commands, undefined, { class: 'primary grow' }),
      button(words.source.open, () => picker.click(), { icon: FolderOpen }),
      convert,
      picker,
    ),
  );
  panel.append(root);
  store.subscribe((state) => {
    root.hidden = !showsText(state);
    format.hidden = ['home', 'follow'].includes(viewOf(state));
    convert.hidden = format.hidden || viewOf(state) === 'ask' || isBlank(state.document);
  });
}
