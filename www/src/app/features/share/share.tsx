import { ClipboardList, Download, Share2, TriangleAlert } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { siteAddress } from '../../address.ts';
import type { App } from '../../app.ts';
import { openSheet, useApp, usePageState, useSelected } from '../../hooks.tsx';
import { judgeOutput } from '../../state/answers.ts';
import { isBlank } from '../../state/document.ts';
import { changed } from '../../state/search-options.ts';
import { chosenLevel, isRead, openName, stageFragment } from '../../state/selectors.ts';
import { Button, CommandButton, Icon, Segmented } from '../../widgets/controls.tsx';
import { download, fileName } from '../../widgets/download.ts';
import { copyAndTell, toast } from '../../widgets/toast.ts';
import { EmbedPane } from './embed-pane.tsx';
import { LinkField, LinkPane, PackPane } from './link-pane.tsx';
import { PicturePane } from './picture-pane.tsx';
import {
  describe,
  fileOf,
  leftOut,
  type PaneProps,
  type Subject,
  subjectsOf,
  warnings,
} from './subjects.ts';

const PANES = { link: LinkPane, embed: EmbedPane, picture: PicturePane };

export function ShareButton(): VNode {
  const app = useApp();
  const link = useSelected((state) => chosenLevel(state)?.link);
  useLayoutEffect(() => {
    if (link?.skipped.length) toast(words.options.skipped({ options: link.skipped.slice(0, 3) }));
  }, [link]);
  return <Button label={words.share.title} icon={Share2} onPress={() => openShare(app)} />;
}

/** Every way to pass on what is on the screen. */
export async function openShare(app: App, first?: Subject['kind']): Promise<void> {
  await app.store.when(isRead);
  const dialog = openSheet(app, words.share.title, 'share', () => <Sheet first={first} />);
  dialog.querySelector<HTMLElement>('.primary')?.focus();
}

function Sheet({ first }: { first: Subject['kind'] | undefined }): VNode {
  const app = useApp();
  const state = usePageState();
  const own = words.share;
  const [level] = useState(chosenLevel(state));
  const [subjects, setSubjects] = useState(() => subjectsOf(app, level));
  const [what, setWhat] = useState<string | undefined>(first);
  const [how, setHow] = useState<keyof typeof PANES>('link');
  const { stage } = state.reading;
  if (stage) {
    const address = siteAddress() + stageFragment(stage);
    return (
      <LinkField address={address} name={own.stageMessage(stage)} note={own.followStage(stage)} />
    );
  }
  const subject = subjects.find(({ kind }) => kind === what) ?? subjects[0];
  const names = Object.fromEntries(subjects.map(({ kind, name }) => [kind, name]));
  const isLevel = level && subject?.kind !== 'pack';
  const Pane = PANES[how];
  const changeSearch: PaneProps['changeSearch'] = (changes) =>
    setSubjects((all) =>
      all.map((each) => (each.search ? { ...each, search: changed(each.search, changes) } : each)),
    );
  return (
    <>
      {!level && <p>{subject ? own.unfinishedInPack : own.unfinished}</p>}
      {subject && (
        <>
          {warnings(state, subject).map((warning) => (
            <p class="share-warning row" key={warning}>
              <Icon shapes={TriangleAlert} />
              <span>{warning}</span>
            </p>
          ))}
          <div class="stack">
            <Segmented label={own.what} choices={names} value={subject.kind} onChange={setWhat} />
            <p class="about" aria-live="polite">
              {describe(state, subject)}
            </p>
          </div>
          {isLevel && (
            <Segmented<keyof typeof PANES>
              label={own.how}
              class="underlined"
              choices={own.panes}
              value={how}
              onChange={setHow}
            />
          )}
          <div class="pane">
            {isLevel ? (
              <Pane
                key={subject.kind}
                level={level}
                subject={subject}
                changeSearch={changeSearch}
              />
            ) : (
              <PackPane />
            )}
          </div>
        </>
      )}
      {!isBlank(state.document) && <OtherWays />}
    </>
  );
}

/** The document as a file, and its answers as the judge wants them. */
function OtherWays(): VNode {
  const app = useApp();
  const { state } = app.store;
  const { saveAll, saveFile, saveLevel } = words.share;
  const [level, hasSeveral] = [chosenLevel(state), state.reading.levels.length > 1];
  const save = (): void => {
    const { content, missing } = fileOf(state);
    download(fileName(openName(state) ?? level?.title, 'txt'), content);
    if (missing.length > 0) toast(leftOut(missing));
  };
  const saveOne = (): void => download(fileName(level?.title, 'txt'), level?.text ?? '');
  const quiet = { icon: Download, class: 'quiet' };
  return (
    <div class="row wrap other-ways">
      <Button {...quiet} label={hasSeveral ? saveAll : saveFile} onPress={save} />
      {hasSeveral && level && <Button {...quiet} label={saveLevel} onPress={saveOne} />}
      <CommandButton
        {...quiet}
        name="copyOutput"
        icon={ClipboardList}
        hidden={state.mode === 'play'}
        onPress={() => copyOutput(app)}
      />
    </div>
  );
}

export function copyOutput({ store }: App): void {
  const result = judgeOutput(store.state);
  if ('refusal' in result) toast(result.refusal);
  else void copyAndTell(result.output, words.share.copiedOutput);
}
