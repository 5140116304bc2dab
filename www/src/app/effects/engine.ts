// Reading and solving, as the state asks for them.

import type { Excerpt, LegendForm, LevelData } from '#core';
import type { Source } from '../../engine/entries.ts';
import type { Answers } from '../../engine/jobs.ts';
import type { LinkOptions } from '../../engine/types.ts';
import { contentKey, isSameBoard } from '../levels/level-text.ts';
import { packText } from '../levels/pack-text.ts';
import type { ReadResult } from '../state/actions.ts';
import type { Content, Text, Version } from '../state/document.ts';
import { needsLegend } from '../state/legend.ts';
import { packName } from '../state/selectors.ts';
import type { ReadRequest } from '../state/state.ts';
import type { Store } from '../state/store.ts';
import { listDocuments, loadText, putDocument, sharedPacks } from '../storage/documents.ts';
import type { Saved } from '../storage/saved.ts';
import { rememberedLegends } from './keep-legends.ts';

const TYPING_PAUSE_MS = 200;
/** Storage that never answers must not keep a level from being shown. */
const LONGEST_SAVE_MS = 5000;

/** What the effects need of the core and of the clock. Tests give a small one of their own. */
export interface Engine {
  /** Bad input is no rejection, but the result's fault. */
  read(source: Source, signal: AbortSignal): Promise<ReadResult>;
  readByLegend(text: Text, signal: AbortSignal): Promise<ReadResult>;
  /** Each of `chosen` overrules those before it. */
  offer(
    input: Text['input'],
    chosen: string[],
    remembered: string[],
    signal: AbortSignal,
  ): Promise<LegendForm[]>;
  /** Tells of every level, in order, unless it rejects. A long search waits once for `onPause`. */
  solve(
    texts: readonly string[],
    tell: (answers: Answers) => void,
    signal: AbortSignal,
    onPause: () => Promise<unknown>,
  ): Promise<void>;
  cutOut(version: Version, signal: AbortSignal): Promise<Excerpt | undefined>;
  /** The first pack, of ours and then of these, that has this level, opened at it. */
  findInPacks(
    level: string,
    others: readonly Content[],
  ): Promise<{ content: Content; levels: LevelData[] } | undefined>;
  /** `#…`, or nothing for a level that no address can hold. */
  fragment(level: string, options: LinkOptions): Promise<string>;
  isLevelOfTheDay(level: LevelData, optimum: number, date: string): Promise<boolean>;
  wait(milliseconds: number): Promise<void>;
}

export function runEngine(
  store: Store,
  engine: Engine,
  saved: Saved,
  pendingSave: () => Promise<void> | undefined,
): void {
  const readText = async (
    { source, waits }: Pick<ReadRequest, 'source' | 'waits'>,
    signal: AbortSignal,
  ): Promise<ReadResult> => {
    if (!source.legend && !source.drawn) return engine.read(source, signal);
    const alone = waits && source.legend ? await engine.read(source, signal) : undefined;
    return alone && !alone.fault
      ? { ...alone, dropsLegend: true }
      : engine.readByLegend(source, signal);
  };

  const read = async (to: ReadRequest, signal: AbortSignal): Promise<ReadResult> => {
    const result = await readText(to, signal);
    const { choices, isWanted } = to.choosing ?? { choices: [], isWanted: false };
    if (!isWanted && !result.bad?.some(({ fault }) => needsLegend(fault))) return result;
    const { input, legend } = to.source;
    const remembered = legend ? [] : rememberedLegends(saved);
    const offers = await engine.offer(input, [legend ?? '', ...choices], remembered, signal);
    return offers.length > 0 ? { ...result, asked: { offers, choices, isWanted } } : result;
  };

  /** Another of the user's documents that has a class and just the levels of a link's pack. */
  const findClass = async (
    { pack, link, levels }: ReadResult,
    { linkBecomes }: ReadRequest,
    signal: AbortSignal,
  ): Promise<string | undefined> => {
    const isPasted = linkBecomes === 'level' && link && packName({ levels }) !== undefined;
    const keptAs = isPasted ? store.state.document.id : pack;
    if (!keptAs || saved.records.get('document', keptAs)?.class) return undefined;
    for (const [id, document] of listDocuments(saved)) {
      const source = document.class && (await loadText(saved, document.now));
      if (!source) continue;
      const own = (await readText({ source, waits: false }, signal)).levels;
      const isSame = own.every(({ text }, at) => isSameBoard(text, levels[at]?.text ?? ''));
      if (isSame && own.length === levels.length) return id;
    }
    return undefined;
  };

  store.serve(
    ({ pendingRead }) => pendingRead?.request,
    async (to, signal) => {
      if (to.waits) await engine.wait(TYPING_PAUSE_MS);
      signal.throwIfAborted();
      const result = await unpack(await read(to, signal), to, engine, saved, signal);
      // Whoever sees a document's levels may leave at once, so it is saved first.
      const saving = pendingSave();
      if (saving) await Promise.race([saving, engine.wait(LONGEST_SAVE_MS)]);
      const document = await findClass(result, to, signal);
      if (!document) return store.dispatch({ type: 'read', to, result });
      signal.throwIfAborted();
      // A pasted link was saved as it came in, and is not needed.
      const { id } = store.state.document;
      if (!saved.records.get('document', id)?.opened) putDocument(saved, id);
      store.dispatch({ type: 'classFound', to, document });
    },
  );

  store.serve(
    ({ search }) => search?.request,
    async (to, signal) => {
      const tell = (answers: Answers): void => store.dispatch({ type: 'answered', to, ...answers });
      const onPause = (): Promise<unknown> => {
        store.dispatch({ type: 'searchPaused', to });
        return store.when(({ search }) => !search?.paused);
      };
      await engine.solve(to.texts, tell, signal, onPause);
    },
  );

  store.serve(
    ({ mode, pendingRead, excerpt, document }) =>
      mode === 'edit' && !pendingRead && !excerpt ? document : undefined,
    async (to, signal) => {
      const text = store.state.reading.grids?.[to.index]?.draft;
      const asGrid = text ? { text, around: undefined } : undefined;
      const excerpt = to.legend || to.drawn ? asGrid : await engine.cutOut(to, signal);
      store.dispatch({ type: 'cutOut', to, excerpt });
    },
  );
}

/** A link gives way to the text that it holds, or a game of a pack's level to the pack. */
async function unpack(
  result: ReadResult,
  { linkBecomes }: ReadRequest,
  engine: Engine,
  saved: Saved,
  signal: AbortSignal,
): Promise<ReadResult> {
  const { levels, fault } = result;
  const [level] = levels;
  const name = packName({ levels });
  if (linkBecomes && name !== undefined && !fault) {
    const input = packText(
      name,
      levels.map(({ text }) => text),
    );
    const pack = linkBecomes === 'pack' ? contentKey(input) : undefined;
    const isOneLink = level?.link && levels.every(({ line }) => line === level.line);
    if (!level?.link || !isOneLink) return result;
    // Read again, so that each level knows its line in the text.
    const link = { options: level.link, content: { input } };
    return { ...(await engine.read({ input }, signal)), link, pack };
  }
  if (!linkBecomes || !level?.link || levels.length > 1 || fault) return result;
  const options = level.link;
  const pack =
    linkBecomes === 'pack' &&
    options.mode === 'play' &&
    (await engine.findInPacks(level.text, await sharedPacks(saved)));
  if (pack) return { levels: pack.levels, fault, link: { options, content: pack.content } };
  return { levels, fault, link: { options, content: { input: level.text } } };
}
