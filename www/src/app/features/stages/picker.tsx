import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { openSheet, useApp } from '../../hooks.tsx';
import { STAGES, stageText, withPasscode } from '../../state/stages.ts';
import type { Stage } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';
import { dialogs, offerTyping } from '../../widgets/dialog.ts';
import { useTyped } from '../../widgets/hooks.ts';

export function openStage(store: Store, { number }: Stage): void {
  store.dispatch({ type: 'opened', content: { input: stageText(number) }, mode: 'watch' });
}

/** The original game's stages, to pick by number or passcode. */
export function openStagePicker(app: App): void {
  openSheet(app, words.stages.title, 'stages', () => <Picker />);
}

function Picker(): VNode {
  const { store } = useApp();
  const field = useTyped(() => (digits().length === 6 ? go() : setUnknown(false)));
  const [isUnknown, setUnknown] = useState(false);
  const choose = (stage: Stage): void => {
    dialogs.close();
    openStage(store, stage);
  };
  const digits = (): string => field.current?.value.normalize('NFKC').replace(/\D/g, '') ?? '';
  const go = (event?: Event): void => {
    event?.preventDefault();
    const stage = digits().length > 2 ? withPasscode(digits()) : STAGES[Number(digits()) - 1];
    if (stage) choose(stage);
    else setUnknown(true);
  };
  useLayoutEffect(() => offerTyping(field.current as HTMLElement), []);
  return (
    <>
      <div class="stack">
        <form class="row" onSubmit={go}>
          <input
            type="text"
            class="code grow"
            inputmode="numeric"
            autocomplete="off"
            placeholder={words.stages.field}
            aria-label={words.stages.field}
            ref={field}
          />
          <button type="submit" class="button primary">
            {words.stages.go}
          </button>
        </form>
        <p class="problem" aria-live="polite">
          {isUnknown && words.stages.unknown}
        </p>
      </div>
      <div class="stage-list">
        {STAGES.map((stage) => (
          <button
            key={stage.number}
            type="button"
            class="stage tile"
            aria-current={store.state.reading.stage === stage || undefined}
            onClick={() => choose(stage)}
          >
            <strong>
              <span class="unseen">{words.stages.stage}</span> {stage.number}
            </strong>{' '}
            <small>{stage.passcode}</small>
          </button>
        ))}
      </div>
      <p class="muted">{words.stages.stored}</p>
    </>
  );
}
