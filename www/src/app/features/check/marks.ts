import { ListChecks } from 'lucide';
import { run } from '../../../engine/run.ts';
import { button, fill, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { areOutputs } from '../../jobs/marking.ts';
import { shownVerdict } from '../../state/selectors.ts';
import type { Store } from '../../state/store.ts';
import { MarksSheet } from './marks-sheet.ts';
import { answerFacts, verdictHead, verdictSection } from './verdict-section.ts';

/** Enough of a file to tell levels from answers. */
const EVIDENCE_BYTES = 1 << 16;

/** That of the latest mounting. */
let sheet: MarksSheet | undefined;

/** The way to a class's marks, and the card on the answer that was chosen from them. */
export function mountMarks({ store, menu, panel }: App): void {
  sheet = new MarksSheet(store, sheet);
  const open = (): void => sheet?.open();
  menu.add(words.marks.title, ListChecks, open);
  const card = verdictSection(words.marks.card);
  panel.querySelector('.summary')?.after(card);
  store.watch(shownVerdict, (graded) => {
    card.hidden = !graded || !('file' in graded);
    if (!graded || !('file' in graded)) return;
    const { file, right, levels, failure } = graded;
    const score = words.marks.rightOf({ right, levels });
    const content = [
      verdictHead(file, score),
      h('p', {}, words.sentence(failure.message)),
      answerFacts(store, failure, words.marks.answered),
      button(words.marks.back, open, { icon: ListChecks }),
    ];
    fill(card, h('div', { class: 'debug-card' }, ...content));
  });
  store.watch(
    ({ verdict }) => verdict,
    () => card.focus({ preventScroll: true }),
  );
}

/** Grades files that were dropped on levels, if they are answers. Says whether they were. */
export async function gradeIfOutputs(store: Store, files: File[]): Promise<boolean> {
  const { levels } = store.state.reading;
  // One file on one level is far more often a level in symbols that we do not know yet.
  if (levels.length * files.length < 2) return false;
  const startOf = (file: File): Promise<Uint8Array> =>
    file
      .slice(0, EVIDENCE_BYTES)
      .arrayBuffer()
      .then((buffer) => new Uint8Array(buffer))
      .catch(() => new Uint8Array());
  if (!(await run(areOutputs, await Promise.all(files.map(startOf))))) return false;
  sheet?.open(files);
  return true;
}
