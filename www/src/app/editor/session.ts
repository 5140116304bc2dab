import { blankDraft, type Drawing, type Edit, type Flaw, type PuzzleName, Sketch } from '#core';
import { recoverFrom, release } from '../../engine/instance.ts';
import { run } from '../../engine/run.ts';
import type { Document, Workspace } from '../workspace.ts';
import { History, type Version } from './history.ts';
import { cutOutLevel } from './jobs.ts';

const SMALL_INPUT = 20_000;

/** The draft being edited, kept in step with the workspace's document. */
export class Session {
  readonly history = new History();
  /** As it is now, even in mid-stroke. */
  drawing: Drawing | undefined;
  /** The draft's text and its flaw, as they were when the last stroke ended. */
  text = '';
  flaw: Flaw | undefined;
  /** Drawing waits for new text to be read, and is barred while that would overwrite bad text. */
  state: 'reading' | 'unreadable' | 'ready' = 'reading';
  onchange = (): void => undefined;

  readonly #workspace: Workspace;
  #stroke: Sketch | undefined;
  #handedOver: Document | undefined;
  /** What has happened to the document since it was last loaded. */
  #change: 'typed' | 'opened' | 'picked' | undefined = 'opened';
  /** The edited level's place, while the workspace cannot count it among its levels. */
  #brokenAt: number | undefined;
  #loading = new AbortController();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    let [mode, isRead] = [workspace.mode, false];
    const load = (): void => {
      if (isRead && this.#change && workspace.mode === 'edit') void this.#load();
    };
    workspace.on('document', () => {
      isRead = false;
      if (workspace.document === this.#handedOver) return;
      this.#handedOver = undefined;
      this.#outdate(workspace.by === 'typing' && !this.#isElsewhere() ? 'typed' : 'opened');
    });
    workspace.on('shown', () => {
      const isPick = isRead && mode === workspace.mode;
      if (isPick && (this.#change || workspace.index !== this.history.present?.index)) {
        this.#outdate('picked');
      }
      mode = workspace.mode;
      load();
    });
    workspace.on('levels', () => {
      if (isRead || workspace.activity === 'reading') return;
      isRead = true;
      load();
    });
  }

  get canUndo(): boolean {
    return this.state === 'unreadable' ? Boolean(this.history.present) : this.history.canUndo;
  }

  /** Adds to the stroke, or with `afresh` replaces it. Gives the reason if an edit is refused. */
  draw(edits: Edit[], afresh = false): string | undefined {
    let refusal: string | undefined;
    this.#inStroke((sketch) => {
      if (afresh) sketch.rewind();
      for (const edit of edits) refusal ??= sketch.apply(edit);
      this.drawing = sketch.drawing();
      this.onchange();
    });
    return refusal;
  }

  /** Ends the stroke, which is then one step to undo. */
  commit(run?: string): void {
    const [text, { present }] = [this.#stroke?.text(), this.history];
    this.#dropStroke();
    if (!present || text === undefined || text === present.text) return;
    this.history.push({ ...present, text }, run);
    this.#handOver();
  }

  cancel(): void {
    if (!this.#stroke) return;
    this.#dropStroke();
    this.#show(this.text);
  }

  rename(title: string): void {
    this.#inStroke((sketch) => sketch.rename(title));
    this.commit('title');
  }

  /** Where the text cannot be read, this goes back to the last that could. */
  undo(): void {
    if (this.state === 'reading' || !this.canUndo) return;
    if (this.state === 'ready') this.history.undo();
    this.#handOver();
  }

  redo(): void {
    if (this.state !== 'ready' || !this.history.canRedo) return;
    this.history.redo();
    this.#handOver();
  }

  startBlank(puzzle: PuzzleName): void {
    this.history.push(blank(puzzle));
    this.#handOver('as new');
  }

  #isElsewhere(): boolean {
    return this.#change === 'opened' || this.#change === 'picked';
  }

  #outdate(change: 'typed' | 'opened' | 'picked'): void {
    this.#loading.abort();
    this.cancel();
    this.#change = change;
    this.state = 'reading';
  }

  async #load(): Promise<void> {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const { document, levels, fault, index: shown } = this.#workspace;
    const cutOut = async (index: number): Promise<Version | undefined> => {
      const options = { signal, here: document.input.length < SMALL_INPUT };
      const found = await run(cutOutLevel, { ...document, index }, options).catch(() => undefined);
      return found && { ...found, index };
    };
    // The workspace stops at the last whole level, so a half-made one is the one after that.
    const typed = this.#change === 'typed';
    const edited = typed ? this.history.present?.index : undefined;
    const isBroken = fault && edited === levels.length;
    const atFault = fault && this.#change !== 'picked' && shown >= levels.length - 1;
    const mended = edited !== undefined && edited === this.#brokenAt && edited < levels.length;
    let version = (atFault || isBroken) && !mended ? await cutOut(levels.length) : undefined;
    if (!version && levels.length > 0 && !isBroken) version = await cutOut(mended ? edited : shown);
    if (signal.aborted) return;
    const isEmpty = typeof document.input === 'string' && !document.input.trim();
    if (isEmpty) version = blank(this.drawing?.layout.puzzle ?? 'bloxorz');

    if (!typed) this.history.reset(version);
    else if (version) this.history.push(version, 'typing');
    this.#change = undefined;
    this.state = version ? 'ready' : 'unreadable';
    this.#show((this.history.present ?? blank('bloxorz')).text);
    if (mended && edited !== shown) this.#workspace.select(edited);
  }

  #handOver(asNew?: 'as new'): void {
    const { before, text, after, index } = this.history.present as Version;
    this.#loading.abort();
    this.#dropStroke();
    [this.#change, this.state] = [undefined, 'ready'];
    this.#handedOver = { input: before + text + after };
    this.#show(text);
    void this.#workspace.open(this.#handedOver, { by: asNew ? undefined : 'drawing', index });
  }

  #show(text: string): void {
    const sketch = new Sketch(text);
    [this.text, this.drawing, this.flaw] = [text, sketch.drawing(), sketch.flaw()];
    release(sketch);
    const isBroken = this.flaw || this.state === 'unreadable';
    this.#brokenAt = isBroken ? this.history.present?.index : undefined;
    this.onchange();
  }

  #inStroke(work: (sketch: Sketch) => void): void {
    if (this.state !== 'ready') return;
    try {
      this.#stroke ??= new Sketch(this.text);
      work(this.#stroke);
    } catch (thrown) {
      // The text is the truth, so a trap costs only this stroke.
      const wasTrap = recoverFrom(thrown);
      this.cancel();
      if (!wasTrap) throw thrown;
    }
  }

  #dropStroke(): void {
    release(this.#stroke);
    this.#stroke = undefined;
  }
}

function blank(puzzle: PuzzleName): Version {
  return { before: '', text: blankDraft(puzzle), after: '', index: 0 };
}
