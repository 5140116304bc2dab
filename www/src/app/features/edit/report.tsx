import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Flaw, Layout, LevelAnalysis } from '#core';
import { PUZZLES } from '../../../puzzles/registry.ts';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { pausedSearch } from '../../state/selectors.ts';
import type { Search } from '../../state/state.ts';
import { levelNumber } from '../../state/titles.ts';
import { Button } from '../../widgets/controls.tsx';
import { useChanging, useTyped } from '../../widgets/hooks.ts';
import type { Findings } from './analysis.ts';
import { editorOf } from './editor.ts';
import type { Session } from './session.ts';

type Finding = [status: string, caption: string, details?: string | [string, string][]];

/** The draft's title and what is known about it, at the head of the panel. */
export function EditorReport(): VNode {
  const app = useApp();
  const { session, analysis } = useChanging(editorOf(app));
  const paused = useSelected(pausedSearch);
  const layout = session.drawing?.layout;
  const [status, caption, details = ''] = finding(session, analysis.told, paused);
  const isMuted = session.status === 'unreadable' || !analysis.told.answer;
  const keepGoing = (): void => app.store.dispatch({ type: 'searchKeptGoing' });
  return (
    <div class="editor-report">
      <h2 class="unseen">{words.editor.heading}</h2>
      <Title session={session} title={layout?.title?.trim() ?? ''} />
      <p class={isMuted ? 'result muted' : 'result'} role="status">
        {status}
      </p>
      <p class="muted">
        {layout && `${words.puzzles[layout.puzzle].name} · ${layout.rows}×${layout.columns}`}
      </p>
      <p class="muted caption">{caption}</p>
      <div class="details" aria-live="polite">
        {typeof details === 'string' ? (
          <p>{details}</p>
        ) : (
          <dl>
            {details.map(([term, value]) => (
              <Fragment key={term}>
                <dt>{term}</dt>
                <dd>{value}</dd>
              </Fragment>
            ))}
          </dl>
        )}
        {status === words.common.paused && (
          <Button label={words.solving.keepGoing} onPress={keepGoing} />
        )}
      </div>
    </div>
  );
}

function Title({ session, title }: { session: Session; title: string }): VNode {
  const field = useTyped((text) => session.rename(text));
  const drawn = useRef('');
  useLayoutEffect(() => {
    const input = field.current as HTMLInputElement;
    // What an input method is composing is not in the drawing yet, and must stay in the field.
    const mayBeComposing = title === drawn.current && input === document.activeElement;
    if (!mayBeComposing && input.value.trim() !== title) input.value = title;
    drawn.current = title;
  });
  const placeholder = useSelected(levelNumber) ?? words.common.untitled;
  return (
    <input
      type="text"
      ref={field}
      aria-label={words.editor.title}
      placeholder={placeholder}
      readOnly={session.status === 'unreadable'}
      autocomplete="off"
      data-edits-document
    />
  );
}

function finding({ drawing, status, flaw }: Session, found: Findings, paused?: Search): Finding {
  if (!drawing) return ['', ''];
  if (status === 'unreadable') return [words.editor.notRead, '', words.editor.notReadAdvice];
  if (flaw && status === 'ready') return [words.editor.unfinished, '', lack(flaw)];
  if (!paused) return result(drawing.layout, found);
  const depth = paused.progress?.depth;
  return [words.common.paused, '', depth ? words.solving.bound({ depth }) : ''];
}

function lack({ code, message }: Flaw): string {
  const advice: Record<string, string> = words.editor.advice;
  return words.sentences({ each: [words.sentence(message), advice[code] ?? ''] });
}

function result(layout: Layout, { answer, reach, insight }: Findings): Finding {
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
