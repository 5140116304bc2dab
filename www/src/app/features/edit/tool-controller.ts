import type { Cell, Edit, Layout } from '#core';
import type { Point } from '../../../paint/geometry.ts';
import { isButton } from '../../../puzzles/bloxorz/tiles.ts';
import type { Tool } from '../../../puzzles/puzzle.ts';
import { DEFAULT_PUZZLE, PUZZLES } from '../../../puzzles/registry.ts';
import { words } from '../../../words/page.ts';
import { beginStroke, type Stroke, type StrokeSurface } from './brushes.ts';
import { cellOf, tileAt } from './grid.ts';
import type { Session } from './session.ts';
import { Wiring } from './wiring.ts';

interface Choices {
  tool?: Tool;
  wiring?: Wiring | undefined;
  /** Whether to draw rectangles. */
  boxed: boolean;
  /** Both give the answer away, so both wait to be asked for. */
  route: boolean;
  unneeded: boolean;
  /** What a file's grid lacked when a tool was last offered for that. */
  lack?: string | undefined;
}

/** What the user has chosen in the editor. It outlasts the editor, which each language makes anew. */
export const choices: Choices = { boxed: false, route: false, unneeded: false };

/** The tool in use and the stroke under way, whether of a pointer or of the keyboard. */
export class ToolController {
  /** Why the last edit was refused. */
  refusal: string | undefined;
  onchange = (): void => undefined;
  readonly #session: Session;
  #stroke: Stroke | undefined;
  #last: Point = [0, 0];

  constructor(session: Session) {
    this.#session = session;
  }

  get layout(): Layout | undefined {
    return this.#session.drawing?.layout;
  }

  get tools(): [Tool, Tool, ...Tool[]] {
    return PUZZLES[this.layout?.puzzle ?? DEFAULT_PUZZLE].editor.tools;
  }

  get tool(): Tool {
    return this.tools.find((tool) => tool === choices.tool) ?? this.tools[0];
  }

  /** While there is some, it takes the tool's place. */
  get wiring(): Wiring | undefined {
    if (this.layout && !choices.wiring?.lasts(this.layout)) choices.wiring = undefined;
    return choices.wiring;
  }

  get boxed(): boolean {
    return choices.boxed;
  }

  get isDrawing(): boolean {
    return this.#stroke !== undefined;
  }

  get hint(): string {
    const { tool, boxed, wiring, refusal } = this;
    const own =
      boxed && tool.rectangle ? words.editor.rectangles[tool.rectangle] : words.tools[tool.id].hint;
    return refusal ?? wiring?.hint ?? own;
  }

  /** Also ends any wiring. */
  choose(tool: Tool): void {
    this.end();
    [choices.tool, choices.wiring, this.refusal] = [tool, undefined, undefined];
    this.onchange();
  }

  setVerb(verb: Wiring['verb']): void {
    if (this.wiring) this.wiring.verb = verb;
    this.refusal = undefined;
    this.onchange();
  }

  begin(at: Point, erases = false): void {
    this.end();
    const { layout, boxed, wiring } = this;
    if (!layout || this.#session.status !== 'ready') return;
    const surface: StrokeSurface = {
      layout,
      boxed,
      draw: (edits, afresh) => this.#draw(edits, afresh),
      refuse: (reason) => {
        this.refusal = reason;
      },
      wire: (source) => this.#wire(source),
    };
    const { brush } = erases ? this.tools[1] : this.tool;
    const isForWiring =
      wiring && !erases && (brush?.does !== 'placeAndWire' || wiring.claims(layout, cellOf(at)));
    this.#stroke = isForWiring
      ? wiring.begin(surface, at)
      : brush && beginStroke(brush, surface, at);
    this.refusal = undefined;
    this.move(at);
  }

  move(to: Point): void {
    this.#last = to;
    this.#stroke?.move(to);
  }

  end(): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    this.#stroke = undefined;
    stroke.end?.(this.#last);
    this.#session.commit();
    this.onchange();
  }

  cancel(): void {
    this.#stroke = undefined;
    this.#session.cancel();
    this.onchange();
  }

  /** Makes one edit as a stroke of its own. */
  apply(edit: Edit): void {
    this.end();
    this.refusal = undefined;
    this.#draw([edit]);
    this.#session.commit();
    this.onchange();
  }

  #draw(edits: Edit[], afresh = false): boolean {
    const refusal = this.#session.draw(edits, afresh);
    if (refusal) this.refusal = words.sentence(refusal);
    return !refusal;
  }

  #wire(source: Cell): void {
    const { layout } = this;
    if (layout && isButton(tileAt(layout, source))) choices.wiring = new Wiring(layout, source);
  }
}
