import type { Flaw, Layout, LevelAnalysis } from '#core';
import { PUZZLES } from '../../../puzzles/registry.ts';
import { button, fill, h, onTyped, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { Search } from '../../state/state.ts';
import type { Found } from './analysis.ts';

import type { Session } from './session.ts';

type Finding = [status: string, caption: string, details?: string | [string, string][]];

/** The draft's title and what is known about it, at the head of the panel. */
export class Report {
  readonly root: HTMLElement;
  readonly #session: Session;
  readonly #title = h('input', {
    type: 'text',
    'aria-label': words.editor.title,
    autocomplete: 'off',
    'data-edits-document': true,
  });
  readonly #status = h('p', { class: 'result', role: 'status' });
  readonly #facts = h('p', { class: 'muted' });
  readonly #caption = h('p', { class: 'muted caption' });
  readonly #details = h('div', { class: 'details', 'aria-live': 'polite' });
  readonly #keepGoing: HTMLElement;
  #said = '';
  #drawnTitle = '';

  constructor(session: Session, keepGoing: () => void) {
    this.#session = session;
    this.#keepGoing = button(words.solving.keepGoing, keepGoing);
    onTyped(this.#title, () => session.rename(this.#title.value));
    const heading = h('h2', { class: 'unseen' }, words.editor.heading);
    const parts = [this.#title, this.#status, this.#facts, this.#caption, this.#details];
    this.root = h('div', { class: 'editor-report' }, heading, ...parts);
  }

  /** What the level is called while it has no title. */
  callUntitled(name: string): void {
    this.#title.placeholder = name;
  }

  update(layout: Layout, found: Found, paused: Search | undefined): void {
    const { status: state, flaw } = this.#session;
    const title = layout.title?.trim() ?? '';
    // What an input method is composing is not in the drawing yet, and must stay in the field.
    const mayBeComposing = title === this.#drawnTitle && this.#title === document.activeElement;
    if (!mayBeComposing && this.#title.value.trim() !== title) this.#title.value = title;
    this.#drawnTitle = title;
    this.#title.readOnly = state === 'unreadable';
    setText(this.#facts, `${words.puzzles[layout.puzzle].name} · ${layout.rows}×${layout.columns}`);
    const depth = paused?.progress?.depth;
    const finding: Finding =
      state === 'unreadable'
        ? [words.editor.unread, '', words.editor.unreadAdvice]
        : flaw && state === 'ready'
          ? [words.editor.unfinished, '', lack(flaw)]
          : paused
            ? [words.common.paused, '', depth ? words.solving.bound({ depth }) : '']
            : result(layout, found);
    if (JSON.stringify(finding) === this.#said) return;
    this.#said = JSON.stringify(finding);
    const [status, caption, details = ''] = finding;
    setText(this.#status, status);
    setText(this.#caption, caption);
    this.#status.classList.toggle('muted', state === 'unreadable' || !found.answer);
    if (typeof details === 'string')
      fill(this.#details, h('p', {}, details), status === words.common.paused && this.#keepGoing);
    else {
      const rows = details.flatMap(([term, value]) => [h('dt', {}, term), h('dd', {}, value)]);
      fill(this.#details, h('dl', {}, ...rows));
    }
  }
}

function lack({ code, message }: Flaw): string {
  const advice: Record<string, string> = words.editor.advice;
  return words.sentences({ each: [words.sentence(message), advice[code] ?? ''] });
}

function result(layout: Layout, { answer, reach, insight }: Found): Finding {
  if (!answer) return [words.common.solving, ''];
  if (answer.status === 'unknown')
    return [words.verdict({ answer }), '', words.sentence(answer.reason)];
  if (answer.status === 'impossible') {
    return [
      words.verdict({ answer }),
      words.summary.captions.impossible,
      reach && PUZZLES[layout.puzzle].words.whyImpossible(words, layout, reach),
    ];
  }
  const rows: [string, string][] = [
    [words.editor.unneeded, insight ? unneeded(layout, insight) : '…'],
  ];
  if (PUZZLES[layout.puzzle].editor.countsSolutions)
    rows.unshift([words.editor.solutions, insight ? ways(insight) : '…']);
  return [words.verdict({ answer }), words.summary.captions.solved, rows];
}

function ways({ solutions }: LevelAnalysis): string {
  if (solutions === undefined) return words.editor.tooLarge;
  return words.editor.solutionCount({ solutions });
}

function unneeded(layout: Layout, insight: LevelAnalysis): string {
  const { amounts, complete } = PUZZLES[layout.puzzle].editor.unneeded(layout, insight);
  const known = amounts
    .filter(([amount]) => amount > 0)
    .map(([amount, of]) => words.editor.amounts[of]({ amount }));
  if (known.length === 0) return complete ? words.editor.nothing : words.editor.tooLarge;
  return words.editor[complete ? 'all' : 'atLeast']({ amounts: known });
}
