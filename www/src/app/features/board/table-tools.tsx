// Under the table of all searches: copying and saving it. It is drawn inside the board, in the board's styles.

import { Copy, Download } from 'lucide';
import { render, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { run } from '../../../engine/run.ts';
import { choices } from '../../../player/search/read-choices.ts';
import { h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { AppContext, useApp, useSelected } from '../../hooks.tsx';
import { type Compared, compareSearches, type Tables } from '../../jobs/comparing.ts';
import { openName } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';
import { shownTitle } from '../../state/titles.ts';
import { Button } from '../../widgets/controls.tsx';
import { download, fileName } from '../../widgets/download.ts';
import { copyAndTell, toast } from '../../widgets/toast.ts';

/** An element to lend to the board. */
export function mountTableTools(app: App): HTMLElement {
  const root = h('div', { class: 'tools' });
  const tools = (
    <AppContext value={app}>
      <TableTools />
    </AppContext>
  );
  render(tools, root);
  app.signal.addEventListener('abort', () => render(null, root));
  return root;
}

function TableTools(): VNode {
  const { store } = useApp();
  const own = words.comparison;
  const levels = useSelected(({ reading }) => reading.levels);
  const whole = useMemo(() => levels.filter(Boolean).length, [levels]);
  const [wantsAll, setWantsAll] = useState(false);
  const isAll = wantsAll && whole > 1;
  const { tablesOf, progress, cancel } = useTables();

  const tables = (): Promise<Tables> => tablesOf(comparedIn(store.state, isAll));
  const tell = (error: Error): void => {
    if (error.name !== 'AbortError') toast(words.sentence(error));
  };
  const copy = (): void => {
    const text = tables().then(({ tabbed }) => tabbed);
    copyAndTell(text, own.copied).catch(tell);
  };
  const save = (): void => {
    const subject = isAll ? openName(store.state) : shownTitle(store.state.shown?.level);
    const name = fileName(`${subject ?? ''} ${own.fileName}`, 'csv');
    tables().then(({ csv }) => download(name, csv, 'text/csv'), tell);
  };
  const isBusy = progress !== undefined;
  return (
    <>
      <select
        class="select"
        aria-label={own.levels}
        hidden={whole < 2}
        value={isAll ? 'all' : 'one'}
        onChange={({ currentTarget }) => setWantsAll(currentTarget.value === 'all')}
      >
        <option value="one">{own.thisLevel}</option>
        <option value="all">{own.allLevels({ levels: whole })}</option>
      </select>
      <Button label={words.common.copy} icon={Copy} disabled={isBusy} onPress={copy} />
      <Button label={own.download} icon={Download} disabled={isBusy} onPress={save} />
      <span aria-live="polite">{progress && own.progress(progress)}</span>
      {isBusy && <Button label={words.solving.cancel} onPress={cancel} />}
    </>
  );
}

/** The last tables are kept, since a browser may refuse a copy that took long, and take the next. */
function useTables(): {
  tablesOf(compared: Compared): Promise<Tables>;
  progress: { done: number; levels: number } | undefined;
  cancel(): void;
} {
  const [last] = useState<{ key?: string; tables?: Tables; running?: AbortController }>({});
  const [progress, setProgress] = useState<{ done: number; levels: number }>();
  const cancel = (): void => last.running?.abort();
  useLayoutEffect(() => cancel, []);
  const tablesOf = async (compared: Compared): Promise<Tables> => {
    const key = JSON.stringify(compared);
    if (last.tables && last.key === key) return last.tables;
    last.running = new AbortController();
    const onNews = (done: number): void => setProgress({ done, levels: compared.levels.length });
    onNews(0);
    try {
      last.tables = await run(compareSearches, compared, { signal: last.running.signal, onNews });
      last.key = key;
      return last.tables;
    } finally {
      setProgress(undefined);
    }
  };
  return { tablesOf, progress, cancel };
}

/** A level that is not whole has no rows, and the others keep their numbers. */
function comparedIn({ reading, shown, document, searchOptions }: State, isAll: boolean): Compared {
  const { order, costs, visited } = choices(searchOptions);
  const chosen = isAll ? [...reading.levels.entries()] : [[document.index, shown?.level] as const];
  const levels = chosen.flatMap(([index, level]) =>
    level ? { number: index + 1, title: shownTitle(level) ?? '', text: level.text } : [],
  );
  return { levels, order, costs, visited };
}
