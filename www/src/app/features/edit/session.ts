import {
  blankDraft,
  type CoreMessage,
  type Drawing,
  type Edit,
  EditedDraft,
  type Flaw,
  type PuzzleName,
  type Transform,
} from '#core';
import { recoverFrom, release } from '../../../engine/instance.ts';
import { DEFAULT_PUZZLE } from '../../../puzzles/registry.ts';
import { withDraft } from '../../levels/with-draft.ts';
import type { Store } from '../../state/store.ts';

/** The state's excerpt as a drawing, with the stroke that is under way on it. */
export class Session {
  /** As it was when the last stroke ended. */
  flaw: Flaw | undefined;
  onchange = (): void => undefined;
  readonly #store: Store;
  /** What the drawing is of. While the document cannot be drawn on, the last drawing stays. */
  #text: string | undefined;
  #drawing: Drawing | undefined;
  #stroke: EditedDraft | undefined;
  /** Those among the stroke's edits. */
  #transforms: Transform[] = [];
  /** Whether the stroke has edits that `#drawing` lacks. */
  #isBehind = false;

  constructor(store: Store) {
    this.#store = store;
    store.watch(
      ({ excerpt }) => excerpt,
      (excerpt) => {
        if (typeof excerpt === 'object') this.#text = excerpt.text;
        else if (excerpt) this.#text ??= blankDraft(DEFAULT_PUZZLE);
        if (excerpt || this.#stroke) this.#redraw();
        else this.onchange();
      },
    );
  }

  /** Drawing waits for new text to be read, and is blocked while that would overwrite bad text. */
  get status(): 'reading' | 'unreadable' | 'ready' {
    const { excerpt = 'reading' } = this.#store.state;
    return typeof excerpt === 'object' ? 'ready' : excerpt;
  }

  /** As it is now, even in mid-stroke. */
  get drawing(): Drawing | undefined {
    this.#catchUp();
    return this.#drawing;
  }

  /** Adds to the stroke, or with `afresh` replaces it. Gives the reason if an edit is refused. */
  draw(edits: Edit[], afresh = false): CoreMessage | undefined {
    let refusal: CoreMessage | undefined;
    this.#inStroke((draft) => {
      if (afresh) draft.rewind();
      for (const edit of edits) {
        refusal ??= draft.apply(edit);
        if (!refusal && 'transform' in edit) this.#transforms.push(edit.transform);
      }
    });
    // One event of the pointer can bring many points, and a large drawing is slow to copy out.
    if (!this.#isBehind) queueMicrotask(() => this.#catchUp());
    this.#isBehind = true;
    return refusal;
  }

  /** Ends the stroke, which is then one step to undo. */
  commit(run?: string): void {
    this.#catchUp();
    const [text, transforms] = [this.#stroke?.text(), this.#transforms];
    this.#dropStroke();
    if (text !== undefined) this.#store.dispatch({ type: 'drawn', text, run, transforms });
  }

  cancel(): void {
    if (this.#stroke) this.#redraw();
  }

  rename(title: string): void {
    this.#inStroke((draft) => draft.rename(title));
    this.commit('title');
  }

  startBlank(puzzle: PuzzleName): void {
    this.#store.dispatch({ type: 'blankChosen', text: blankDraft(puzzle) });
  }

  #catchUp(): void {
    if (!this.#isBehind) return;
    this.#isBehind = false;
    if (!this.#stroke) return;
    this.#inStroke((draft) => {
      this.#drawing = draft.drawing();
      this.onchange();
    });
  }

  #redraw(): void {
    this.#dropStroke();
    if (this.#text === undefined) return;
    [this.#drawing, this.flaw] = withDraft(
      this.#text,
      (draft) => [draft.drawing(), draft.flaw()] as const,
    );
    this.onchange();
  }

  #inStroke(work: (draft: EditedDraft) => void): void {
    if (this.status !== 'ready' || this.#text === undefined) return;
    try {
      this.#stroke ??= new EditedDraft(this.#text);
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
    this.#transforms = [];
  }
}
