// From a judge's bare "Wrong Answer" to a small failing level on the board.

import { Copy, Download, FolderOpen } from 'lucide';
import type { Ref, VNode } from 'preact';
import { useImperativeHandle, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { useApp } from '../../hooks.tsx';
import { Button, Checkbox, FileButton } from '../../widgets/controls.tsx';
import { dialogs } from '../../widgets/dialog.ts';
import { download } from '../../widgets/download.ts';
import { copyAndTell } from '../../widgets/toast.ts';
import { aboutTests, check, inputOf } from './check.ts';
import { type CheckForm, enter, entered, type Tests } from './entered.ts';
import { inWords, readOutput } from './outputs.ts';
import { ResultCard } from './verdict.tsx';

interface Props {
  tests: Tests;
  wanted: CheckForm['wanted'];
  /** Is given the way to check a file, where that does not join a class. */
  checkFile: Ref<(file: File) => void> | undefined;
}

export function Steps({ tests, wanted, checkFile }: Props): VNode {
  const { store } = useApp();
  const own = words.debugger;
  const { small, output } = entered;
  const { file } = aboutTests(tests);
  const [result, setResult] = useState<VNode | 'busy'>();
  const work = useRef<AbortController>(undefined);
  const region = useRef<HTMLDivElement>(null);

  const complain = (error: Error): void =>
    setResult(
      <div class="debug-card stack">
        <p>{words.sentence(error)}</p>
      </div>,
    );
  const edit = (change: Partial<CheckForm>): void => {
    work.current?.abort();
    setResult(undefined);
    enter(change);
  };
  const review = async (): Promise<void> => {
    work.current?.abort();
    work.current = new AbortController();
    const { signal } = work.current;
    setResult('busy');
    enter({ tests, document: store.state.document.id });
    store.dispatch({ type: 'checkBegun' });
    try {
      const checked = await check(store, { ...entered, tests, wanted }, signal);
      const { marks, inOpenDocument } = checked;
      const show = (): void => {
        dialogs.close();
        store.dispatch({ type: 'failureChosen', marks, inOpenDocument });
      };
      enter({ small: checked.small });
      if (checked.isPlain) show();
      else setResult(<ResultCard {...checked} show={show} />);
    } catch (error) {
      if (!signal.aborted) complain(error as Error);
    }
  };
  const take = async (chosen: File): Promise<void> => {
    const read = inWords(await readOutput(chosen));
    if ('problem' in read) return complain(new Error(own.notRead({ cause: read.problem })));
    // As a text box gives it.
    enter({ output: read.text.replace(/\r\n?/g, '\n') });
    return review();
  };
  const input = (): Promise<string> => {
    enter({ tests, document: store.state.document.id, copied: undefined });
    return inputOf(tests, small, store);
  };
  const save = (): void => void input().then((text) => download(file, text), complain);
  const copy = (): void => void copyAndTell(input(), own.testsCopied).catch(complain);

  useImperativeHandle(checkFile ?? null, () => take);
  useLayoutEffect(() => () => work.current?.abort(), []);
  useLayoutEffect(() => {
    if (result) void review();
  }, [wanted]);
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
      <ol class="debug-steps stack">
        <li class="stack">
          <h3>{own.getTests}</h3>
          {tests !== 'open' && (
            <Checkbox label={own.smallSet} checked={small} onChange={(small) => edit({ small })} />
          )}
          <div class="row">
            <Button label={own.download} icon={Download} class="grow" onPress={save} />
            <Button label={words.common.copy} icon={Copy} onPress={copy} />
          </div>
        </li>
        <RunStep file={file} />
        <li class="stack">
          <h3>
            <label for="debug-output">{own.paste}</label>
          </h3>
          <textarea
            id="debug-output"
            class="code"
            rows={3}
            placeholder={own.placeholder}
            spellcheck={false}
            autocapitalize="off"
            value={output}
            onInput={({ currentTarget }) => edit({ output: currentTarget.value })}
          />
          <div class="row">
            <Button
              label={isBusy ? own.checking : own.check}
              class="primary grow"
              disabled={isBusy}
              onPress={review}
            />
            {checkFile && (
              <FileButton
                label={words.source.open}
                icon={FolderOpen}
                onFiles={([file]) => file && take(file)}
              />
            )}
          </div>
        </li>
      </ol>
      <div class="debug-result" aria-live="polite" ref={region}>
        {!isBusy && result}
      </div>
    </>
  );
}

function RunStep({ file }: { file: string }): VNode {
  const redirect = `freopen("${file}", "r", stdin);\nfreopen("out.txt", "w", stdout);`;
  return (
    <li class="stack">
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
