import type { Cell, Piece, Scene } from '#core';
import { GUTTER } from '../board/coordinates.ts';
import { extent, fittedTilt } from '../board/framing.ts';
import { Viewport } from '../board/viewport.ts';
import type { Frame } from '../paint/frame.ts';
import { middle } from '../paint/position.ts';
import type { Actions } from '../ui/commands.ts';
import { fill, h } from '../ui/dom.ts';
import { Picker } from './figure/picker.ts';
import { anchor, describeBoard, describeCell, describeMarks, describeWire } from './narration.ts';
import { notice } from './notice.ts';
import type { ViewContext } from './view.ts';
import { zoomBar } from './zoom-bar.ts';

/** The text form of the board is rewritten once the piece has rested this long. */
const DESCRIBE_AFTER_MS = 250;
const QUICK_TO_DESCRIBE = 1000;
/** The commands with which a reader plays unaided, or does what a mouse can do on the drawing. */
const PLAYING = /^(move[A-Z]|swap|undoMove|redoMove|restart|point|changeHere)/;

/** The canvas and what lies over it: zoom, a notice, and the same board for those who cannot see it. */
export class BoardArea {
  readonly canvas = h('canvas', { part: 'canvas', 'aria-hidden': 'true' });
  readonly viewport = new Viewport(this.canvas);
  /** As an application, it is given the arrow keys by screen readers. */
  readonly surface = h('div', { class: 'surface', role: 'application', tabindex: 0 }, this.canvas);
  readonly notice = notice(this.surface);
  readonly root = h('div', { class: 'board-area', part: 'stage' });
  readonly #actions: Actions;
  readonly #context: ViewContext;
  readonly #keyHelp: string;
  readonly #picker: Picker;
  readonly #start: Scene;
  readonly #speech = h('div', { class: 'unseen', 'aria-live': 'polite' });
  readonly #text = h('div', { class: 'unseen' });
  #frame: Frame | undefined;
  #focus: Cell | undefined;
  #describing: ReturnType<typeof setTimeout> | undefined;

  /** `onzoom` hears of what the viewport announces. */
  constructor(context: ViewContext, keyHelp: string, onzoom?: () => void) {
    const { words } = context;
    const { layout } = context.game;
    this.#context = context;
    this.#keyHelp = keyHelp;
    this.#start = context.game.scene(0);
    const zoom = zoomBar(words, this.viewport);
    this.#actions = { ...zoom.actions, nextWire: () => this.#focusNextWire() };
    fill(this.root, this.surface, zoom.root, this.notice.root, this.#speech, this.#text);
    this.viewport.onchange = () => {
      zoom.update();
      this.root.classList.toggle('zoomable', this.viewport.zoomable);
      this.root.classList.toggle('zoomed', this.viewport.zoomed);
      onzoom?.();
    };
    this.#picker = new Picker(this.canvas, this.viewport, layout, {
      home: () => anchor(this.#frame?.scene.piece ?? (this.#start.piece as Piece)),
      moved: (isNew) => this.#cursorMoved(isNew),
      picked: ({ row, column }) => context.emit('pick', { row: row + 1, column: column + 1 }),
    });
    this.#label();
    const point = ({ clientX, clientY }: PointerEvent): void =>
      this.#setFocus(this.viewport.cellAt(clientX, clientY));
    if (layout.wires.length === 0) return;
    this.canvas.addEventListener('pointermove', point);
    this.canvas.addEventListener('pointerdown', point);
    this.canvas.addEventListener('mouseleave', () => this.#setFocus(undefined));
    this.surface.addEventListener('blur', () => this.#setFocus(undefined));
  }

  /** Its own keys and a view's. A figure that shows no controls keeps few of those. */
  actions(view: Actions): Actions {
    const kept = Object.entries(view).filter(([name]) => !this.#isStill || PLAYING.test(name));
    const all = { ...this.#actions, ...Object.fromEntries(kept) };
    // The page has its own use for Enter.
    return this.#context.attempt ? all : this.#picker.actions(all);
  }

  /** Adds the writer's marks, and takes out what the writer does not show. */
  show(given: Frame): void {
    const { marks, board, hidden } = this.#context.settings;
    const frame = { ...given, marks, coordinates: board.coordinates };
    if (hidden.includes('route')) frame.route = frame.reach = undefined;
    const old = this.#frame;
    const first = !old && frame.layout.cells.length < QUICK_TO_DESCRIBE;
    if (frame.layout !== old?.layout || frame.coordinates !== old.coordinates)
      this.#tellShape(frame);
    this.#frame = frame;
    this.#draw();
    clearTimeout(this.#describing);
    if (first) this.#describe(frame);
    else this.#describing = setTimeout(() => this.#describe(frame), DESCRIBE_AFTER_MS);
  }

  say(text: string): void {
    // A new node each time, so that the same words are spoken again.
    fill(this.#speech, h('span', {}, text));
  }

  focus(): void {
    this.surface.focus({ preventScroll: true });
  }

  dispose(): void {
    clearTimeout(this.#describing);
    this.viewport.disconnect();
  }

  get #isStill(): boolean {
    return this.#context.settings.hidden.includes('controls');
  }

  #draw(): void {
    const { cursor } = this.#picker;
    if (this.#frame) this.viewport.show({ ...this.#frame, focus: this.#focus, cursor });
  }

  #label(): void {
    const { words, game, attempt } = this.#context;
    const name = words.spoken.board({ puzzle: words.puzzles[game.layout.puzzle].name });
    const each = [name, this.#isStill ? '' : this.#keyHelp, attempt ? '' : words.spoken.toPick];
    this.surface.setAttribute('aria-label', words.sentences({ each }));
  }

  #cursorMoved(isNew: boolean): void {
    const { words } = this.#context;
    const { cursor } = this.#picker;
    this.#draw();
    if (!cursor || !this.#frame) return;
    this.viewport.reveal(middle(cursor));
    const each = [describeCell(words, this.#frame, cursor), isNew ? words.spoken.picking : ''];
    this.say(words.sentences({ each }));
  }

  /** Gives the style sheet the picture's size in cell widths. */
  #tellShape(frame: Frame): void {
    const { left, top, right, bottom } = extent(frame, fittedTilt(frame));
    this.root.style.setProperty('--across', String(right - left));
    this.root.style.setProperty('--down', String(bottom - top));
    this.root.style.setProperty('--gutters', `${frame.coordinates ? 2 * GUTTER : 0}px`);
  }

  #describe({ layout, scene, marks = [] }: Frame): void {
    const { words } = this.#context;
    const board = describeBoard(words, layout, scene, this.#start);
    const lines = [...board, ...describeMarks(words, marks)];
    fill(this.#text, ...lines.map((line) => h('p', {}, line)));
    this.#label();
  }

  #setFocus(cell: Cell | undefined): void {
    if (cell?.row === this.#focus?.row && cell?.column === this.#focus?.column) return;
    this.#focus = cell;
    this.#draw();
  }

  #focusNextWire(): void {
    const { words, game } = this.#context;
    const { wires } = game.layout;
    const wire = wires[wires.findIndex(({ at }) => at === this.#focus) + 1];
    this.#setFocus(wire?.at);
    if (wire) this.say(describeWire(words, game.layout, wire));
  }
}
