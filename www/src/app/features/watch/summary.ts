import { Footprints } from 'lucide';
import { button, enable, h, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { resultWords } from '../../state/answers.ts';
import { chosenLevel, chosenOutcome } from '../../state/selectors.ts';
import { levelNumber, shownTitle } from '../../state/titles.ts';
import { viewOf } from '../../state/view.ts';

/** The chosen level's name and its result, at the head of the panel and in the window's title. */
export function mountSummary({ store, panel }: App): void {
  const title = h('h2');
  const facts = h('p', { class: 'muted' });
  const status = h('p', { class: 'result', role: 'status' });
  const caption = h('p', { class: 'muted' });
  const follow = button(
    words.help.groups.follow,
    () => store.dispatch({ type: 'stepChosen', step: 0 }),
    {
      icon: Footprints,
      class: 'follow-along',
    },
  );
  follow.title = words.summary.followHint;
  const root = h('div', { class: 'summary' }, title, status, facts, caption, follow);
  panel.append(root);

  store.subscribe((state) => {
    root.hidden = ['edit', 'ask'].includes(viewOf(state));
    const [text, note] = resultWords(state);
    setText(status, text);
    status.classList.toggle('muted', !/\d/.test(text));
    setText(caption, note);
    if (state.unread) return;
    const answer = chosenOutcome(state)?.answer;
    // It keeps its place while the answer is awaited, so that the box under it stays still.
    follow.hidden = viewOf(state) !== 'watch' || !!state.moves || !state.shown;
    enable(follow, answer?.status === 'solved');

    const level = chosenLevel(state);
    const name = level && words.puzzles[level.puzzle].name;
    const { stage } = state.reading;
    const named = stage ? words.summary.stage(stage) : (shownTitle(level) ?? levelNumber(state));
    setText(title, named ?? words.common.untitled);
    const size = level && `${name} · ${level.rows}×${level.columns}`;
    setText(facts, stage ? words.summary.passcode(stage) : (size ?? ''));
    const windowTitle = [named ?? name, 'Tumblewall'].filter(Boolean).join(' · ');
    if (document.title !== windowTitle) document.title = windowTitle;
  });
}
