import { ClipboardList, Download, Share2, TriangleAlert } from 'lucide';
import type { LevelData } from '#core';
import type { Outcome } from '../../../engine/jobs.ts';
import { commandButton } from '../../../ui/commands.ts';
import { button, type Child, fill, h, icon, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { siteAddress } from '../../address.ts';
import type { App } from '../../app.ts';
import { packName } from '../../levels/pack-text.ts';
import { judgeOutput } from '../../state/answers.ts';
import { isBlank } from '../../state/document.ts';
import { chosenLevel, chosenOutcome, levelCount, stageFragment } from '../../state/selectors.ts';
import type { Stage, State } from '../../state/state.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { download, fileName } from '../../widgets/download.ts';
import { segmented } from '../../widgets/fields.ts';
import { copyAndTell, toast } from '../../widgets/toast.ts';
import { embedPane } from './embed-pane.ts';
import { linkField, linkPane } from './link-pane.ts';
import { packPane } from './pack-pane.ts';
import { picturePane } from './picture-pane.ts';
import { describe, type Pane, type Subject, subjectsOf } from './subjects.ts';

const PANES = { link: linkPane, embed: embedPane, picture: picturePane };

export function mountShare(app: App): void {
  const { store, actions, commands } = app;
  actions.append(button(words.share.title, () => openShare(app), { icon: Share2 }));
  commands.copyOutput = () => {
    const result = judgeOutput(store.state);
    if ('refusal' in result) toast(result.refusal);
    else void copyAndTell(result.output, words.share.copiedOutput);
  };
  store.watch(
    (state) => chosenLevel(state)?.link,
    (link) =>
      link?.skipped.length && toast(words.options.skipped({ options: link.skipped.slice(0, 3) })),
  );
}

/** Every way to pass on what is on the screen. */
export function openShare(app: App, first?: Subject['kind']): void {
  void app.store
    .when(({ unread }) => !unread)
    .then((state) => {
      const closed = new AbortController();
      const [level, { stage }] = [chosenLevel(state), state.reading];
      const unfinished = h('p', {}, words.share.unfinished);
      const parts = stage
        ? [stageLink(stage)]
        : [
            ...(level ? levelParts(app, level, first, closed.signal) : [unfinished]),
            textRow(app, level),
          ];
      const dialog = openDialog(words.share.title, 'share', ...parts);
      dialog.addEventListener('close', () => closed.abort());
      dialog.querySelector<HTMLElement>('.primary')?.focus();
    });
}

function stageLink(stage: Stage): HTMLElement {
  const address = Promise.resolve(siteAddress() + stageFragment(stage));

  return linkField(address, words.share.stageMessage(stage), words.share.followStage(stage));
}

function levelParts(
  app: App,
  level: LevelData,
  first: Subject['kind'] | undefined,
  closed: AbortSignal,
): Child[] {
  const subjects = subjectsOf(app, level);
  const names = Object.fromEntries(subjects.map(({ name }, index) => [index, name]));
  const what = segmented(
    words.share.what,
    names,
    String(
      Math.max(
        0,
        subjects.findIndex(({ kind }) => kind === first),
      ),
    ),
  );
  const how = segmented(words.share.how, words.share.panes, 'link');
  how.root.classList.add('underlined');
  const about = h('p', { class: 'about', 'aria-live': 'polite' });
  const fault = h('span');
  const warning = h('p', { class: 'share-warning' }, icon(TriangleAlert), fault);
  const pane = h('div', { class: 'pane' });
  const subject = (): Subject => subjects[Number(what.value)] as Subject;

  const tell = (): void => {
    const answer = chosenOutcome(app.store.state)?.answer;
    setText(fault, impossibility(app.store.state, subject()));
    warning.hidden = !fault.textContent;
    setText(about, describe(subject(), level, answer));
  };
  let shown: AbortController | undefined;
  const show = (): void => {
    shown?.abort();
    shown = new AbortController();
    how.root.hidden = subject().kind === 'pack';
    const make: Pane = how.root.hidden ? packPane : PANES[how.value as keyof typeof PANES];
    fill(pane, make({ app, level, subject: subject(), signal: shown.signal }));
    tell();
  };
  for (const { root } of [what, how]) root.addEventListener('change', show);
  closed.addEventListener('abort', () => shown?.abort());
  app.store.watch(({ reading }) => reading, tell, closed);
  show();
  return [warning, h('div', { class: 'stack' }, what.root, about), how.root, pane];
}

function impossibility({ reading, document }: State, { kind }: Subject): string {
  const isImpossible = (outcome: Outcome | undefined): boolean =>
    outcome?.answer.status === 'impossible';
  if (kind !== 'pack')
    return isImpossible(reading.outcomes[document.index]) ? words.share.impossible : '';
  const index = reading.outcomes.findIndex(isImpossible);
  return index < 0 ? '' : words.share.impossibleInPack({ number: index + 1 });
}

/** The document's own text, and its answers as the judge wants them. */
function textRow({ store: { state }, commands }: App, level: LevelData | undefined): Child {
  const { document } = state;
  if (isBlank(document)) return undefined;
  const hasSeveral = levelCount(state) > 1;
  const name =
    packName(state.reading.levels) ?? document.name?.replace(/\.\w+$/, '') ?? level?.title;
  const saveAll = (): void => download(fileName(name, 'txt'), document.input as BlobPart);
  const saveOne = (): void => download(fileName(level?.title, 'txt'), level?.text ?? '');
  const quiet = { icon: Download, class: 'quiet' };
  return h(
    'div',
    { class: 'row wrap other-ways' },
    button(hasSeveral ? words.share.saveAll : words.share.saveFile, saveAll, quiet),
    hasSeveral && level && button(words.share.saveLevel, saveOne, quiet),
    commandButton(words, 'copyOutput', commands, ClipboardList, { class: 'quiet' }),
  );
}
