// From a judge's bare "Wrong Answer" to a small failing level on the board.

import { Copy, Download, FolderOpen } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { run } from '../../../engine/run.ts';
import { DEFAULT_PUZZLE } from '../../../puzzles/registry.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { openSheet, useApp } from '../../hooks.tsx';
import { decodeFile } from '../../jobs/reading.ts';
import { Button, Checkbox, FileButton } from '../../widgets/controls.tsx';
import { onFilesDropped } from '../../widgets/dialog.ts';
import { download } from '../../widgets/download.ts';
import { copyAndTell } from '../../widgets/toast.ts';
import { check, type Entered } from './check.ts';
import { useKept } from './kept.ts';
import { ResultCard } from './result-card.tsx';
import { aboutTests, type CopiedTest, inputOf, TESTS, type Tests } from './tests.ts';

/** A text box slows the page down past this. */
const MOST_OUTPUT_MB = 4;

/** It outlasts the sheet and a change of language, so that neither loses anything. */
let kept: Entered | undefined;

export function openDebugger(app: App): void {
  const tests = app.store.state.shown?.level.puzzle ?? DEFAULT_PUZZLE;
  kept ??= { tests, small: false, copied: undefined, output: '' };
  const entered = kept;
  openSheet(app, words.commands.debug, 'debug-sheet', (dialog) => (
    <Steps dialog={dialog} entered={entered} />
  ));
}

/** From now on, an output with one answer for each of these tests is checked against them. */
export function expectAnswerTo(copied: CopiedTest): void {
  if (kept) kept.copied = copied;
}

function Steps({ dialog, entered }: { dialog: HTMLDialogElement; entered: Entered }): VNode {
  const { store } = useApp();
  const own = words.debugger;
  const { tests, small, output } = entered;
  const { file } = aboutTests(tests);
  const keep = useKept(entered);
  const [result, setResult] = useState<VNode | 'busy'>();
  const work = useRef<AbortController>(undefined);
  const region = useRef<HTMLDivElement>(null);

  const complain = (error: Error): void =>
    setResult(
      <div class="debug-card">
        <p>{words.sentence(error)}</p>
      </div>,
    );
  const enter = (change: Partial<Entered>): void => {
    work.current?.abort();
    setResult(undefined);
    keep(change);
  };
  const review = async (): Promise<void> => {
    work.current?.abort();
    work.current = new AbortController();
    const { signal } = work.current;
    setResult('busy');
    store.dispatch({ type: 'checkBegun' });
    try {
      const checked = await check(store, entered, signal);
      const { marks, inOpenDocument } = checked;
      const show = (): void => {
        dialog.close();
        store.dispatch({ type: 'failureChosen', marks, inOpenDocument });
      };
      keep({ small: checked.small });
      if (checked.isPlain) show();
      else setResult(<ResultCard {...checked} show={show} />);
    } catch (error) {
      if (!signal.aborted) complain(error as Error);
    }
  };
  const take = ([chosen]: File[]): void => {
    if (chosen)
      textOf(chosen)
        .then((text) => keep({ output: text }))
        .then(review, complain);
  };
  const input = (): Promise<string> => {
    keep({ copied: undefined });
    return inputOf(tests, small, store);
  };
  const save = (): void => void input().then((text) => download(file, text), complain);
  const copy = (): void => void copyAndTell(input(), own.testsCopied).catch(complain);

  useLayoutEffect(() => {
    onFilesDropped(dialog, take);
    return () => work.current?.abort();
  }, []);
  // Made now, because browsers allow copying only just after a click.
  useLayoutEffect(() => {
    if (tests !== 'open') inputOf(tests, small, store).catch(complain);
  }, [tests, small]);
  const isBusy = result === 'busy';
  useLayoutEffect(() => {
    if (result && !isBusy) region.current?.scrollIntoView({ block: 'nearest' });
  }, [result]);

  return (
    <>
      <p class="muted">{own.lead}</p>
      <ol class="debug-steps">
        <li>
          <h3>{own.getTests}</h3>
          <Choices chosen={tests} choose={(tests) => enter({ tests, copied: undefined })} />
          {tests !== 'open' && (
            <Checkbox label={own.smallSet} checked={small} onChange={(small) => enter({ small })} />
          )}
          <div class="row">
            <Button label={own.download} icon={Download} class="grow" onPress={save} />
            <Button label={words.common.copy} icon={Copy} onPress={copy} />
          </div>
        </li>
        <RunStep file={file} />
        <li>
          <h3>
            <label for="debug-output">{own.paste}</label>
          </h3>
          <textarea
            id="debug-output"
            class="code"
            rows={4}
            placeholder={own.placeholder}
            spellcheck={false}
            autocapitalize="off"
            value={output}
            onInput={({ currentTarget }) => enter({ output: currentTarget.value })}
          />
          <div class="row">
            <Button
              label={isBusy ? own.checking : own.check}
              class="primary grow"
              disabled={isBusy}
              onPress={review}
            />
            <FileButton label={words.source.open} icon={FolderOpen} onFiles={take} />
          </div>
        </li>
      </ol>
      <div class="debug-result" aria-live="polite" ref={region}>
        {!isBusy && result}
      </div>
    </>
  );
}

function Choices({ chosen, choose }: { chosen: Tests; choose(tests: Tests): void }): VNode {
  return (
    <div class="debug-choices" role="radiogroup" aria-label={words.debugger.tests}>
      {TESTS.map((tests) => (
        <label key={tests}>
          <input
            type="radio"
            name="tests"
            checked={tests === chosen}
            onChange={() => choose(tests)}
          />
          <b>{aboutTests(tests).name}</b> <span class="muted">{aboutTests(tests).detail}</span>
        </label>
      ))}
    </div>
  );
}

function RunStep({ file }: { file: string }): VNode {
  const redirect = `freopen("${file}", "r", stdin);\nfreopen("out.txt", "w", stdout);`;
  return (
    <li>
      <h3>{words.debugger.run}</h3>
      <code class="code debug-command">{`./program < ${file} > out.txt`}</code>
      <details class="debug-redirect">
        <summary>{words.debugger.noCommandLine}</summary>
        <p class="muted">{words.debugger.redirect}</p>
        <code class="code debug-command">{redirect}</code>
      </details>
    </li>
  );
}

async function textOf(file: File): Promise<string> {
  if (file.size > MOST_OUTPUT_MB << 20)
    throw new Error(words.debugger.tooLarge({ megabytes: MOST_OUTPUT_MB }));
  const text = await run(decodeFile, new Uint8Array(await file.arrayBuffer()));
  // As a text box gives it.
  return text.replace(/\r\n?/g, '\n');
}
