import { CircleOff, FilePlus, Redo2, Route, Undo2 } from 'lucide';
import type { PuzzleName } from '#core';
import palette from '../../../board/palette.css' with { type: 'text' };
import { PUZZLE_NAMES, PUZZLES } from '../../../puzzles/registry.ts';
import { RESIZE } from '../../../puzzles/tools.ts';
import { type Actions, commandButton } from '../../../ui/commands.ts';
import { enable, h, setPressed } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { lackOfGrid } from '../../state/legend.ts';
import { canRedo, canUndo, chosenOutcome, pausedSearch } from '../../state/selectors.ts';
import type { Store } from '../../state/store.ts';
import { levelNumber } from '../../state/titles.ts';
import { Menu } from '../../widgets/menu.ts';
import { Analysis } from './analysis.ts';
import { EditorCanvas } from './editor-canvas.ts';
import { editorKeys } from './keys.ts';
import { Report } from './report.ts';
import { Session } from './session.ts';
import { ToolController } from './tool-controller.ts';
import { Toolbox } from './toolbox.ts';

/** The Edit tab: the drawing with its tools, and the report for the panel. */
export class EditorView {
  readonly root = h('div', { class: 'editor' });
  readonly report: Report;
  readonly actionFor: ReturnType<typeof editorKeys>;
  readonly #store: Store;
  readonly #session: Session;
  readonly #analysis = new Analysis();
  readonly #controller: ToolController;
  readonly #canvas: EditorCanvas;
  readonly #toolbox: Toolbox;
  /** Both give the answer away, so both wait to be asked for. */
  readonly #shows = { route: false, unneeded: false };
  readonly #buttons: Record<'undo' | 'redo' | 'route' | 'unneeded', HTMLElement>;

  constructor(store: Store, pageCommands: Actions, signal: AbortSignal) {
    const session = new Session(store);
    this.#store = store;
    const controller = new ToolController(session);
    const canvas = new EditorCanvas(controller);
    this.#session = session;
    this.#controller = controller;
    this.#canvas = canvas;

    this.report = new Report(session, () => store.dispatch({ type: 'searchKeptGoing' }));
    session.onchange = controller.onchange = this.#analysis.onchange = () => this.#update();

    const travel = (way: 'undo' | 'redo') => (): void => {
      controller.end();
      controller.refusal = undefined;
      pageCommands[way]?.();
    };
    const toggle = (what: 'route' | 'unneeded') => (): void => {
      this.#shows[what] = !this.#shows[what];
      this.#update();
    };
    const actions: Actions = {
      ...canvas.zoom.actions,
      follow: undefined,
      undo: travel('undo'),
      redo: travel('redo'),
      rectangle: () => controller.toggleBoxed(),
      route: toggle('route'),
      unneeded: toggle('unneeded'),
    };
    this.actionFor = editorKeys(this.root, controller, canvas, actions);
    this.#toolbox = new Toolbox(controller, actions);
    const [bare, shows] = [{ class: 'quiet', bare: true }, { class: 'quiet shows' }];
    this.#buttons = {
      undo: commandButton(words, 'undo', actions, Undo2, bare),
      redo: commandButton(words, 'redo', actions, Redo2, bare),
      route: commandButton(words, 'route', actions, Route, shows),
      unneeded: commandButton(words, 'unneeded', actions, CircleOff, shows),
    };

    this.root.append(
      h('div', { class: 'editor-bar' }, ...Object.values(this.#buttons), this.#blankMenu()),
      h(
        'div',
        { class: 'editor-canvas' },
        canvas.surface,
        canvas.zoom.root,
        ...this.#toolbox.handles,
      ),
      this.#toolbox.root,
      canvas.speech,
    );
    this.#hostPalette(signal);
    store.watch(chosenOutcome, () => this.#update());
    store.watch(pausedSearch, () => this.#update());
    // A grid from a file is finished with a click, not by hunting for the tool.
    store.watch(lackOfGrid, (code) => {
      const tool = controller.tools.find(({ mends }) => code !== undefined && mends === code);
      if (tool && !controller.wiring) controller.choose(tool);
    });
  }

  set open(open: boolean) {
    if (!open) this.#controller.end();
    this.root.hidden = this.report.root.hidden = !open;
    if (open) this.#canvas.viewport.connect();
    else this.#canvas.viewport.disconnect();
    this.#update();
  }

  #blankMenu(): HTMLElement {
    const menu = new Menu(words.editor.blank, { icon: FilePlus, class: 'quiet' });
    const start = (puzzle: PuzzleName) => (): void => {
      this.#session.startBlank(puzzle);
      this.#controller.choose(this.#controller.tools[0]);
    };
    for (const puzzle of PUZZLE_NAMES) {
      menu.add(words.kinds[puzzle].blank, PUZZLES[puzzle].editor.blankIcon, start(puzzle));
    }
    return menu.root;
  }

  /** The board's colours are written for a shadow host, and are inherited by what it slots. */
  #hostPalette(signal: AbortSignal): void {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(palette);
    const shadow = this.root.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(h('slot'));
    const dark = matchMedia('(prefers-color-scheme: dark)');
    const retheme = (): void => {
      this.root.toggleAttribute('data-dark', dark.matches);
      this.#toolbox.paint();
    };
    dark.addEventListener('change', retheme, { signal });
    retheme();
  }

  #update(): void {
    const { drawing, flaw, status } = this.#session;
    const { state } = this.#store;
    const whole =
      typeof state.excerpt === 'object' && !flaw && !this.root.hidden
        ? state.excerpt.text
        : undefined;
    this.#analysis.follow(whole, chosenOutcome(state));
    if (!drawing || this.root.hidden) return;
    const { isDrawing, tool } = this.#controller;
    const { route, reach, insight } = isDrawing ? {} : this.#analysis.found;
    this.#canvas.show({
      drawing,
      flaw: isDrawing ? undefined : flaw?.at,
      route: this.#shows.route ? route : undefined,
      reach,
      insight: this.#shows.unneeded ? insight : undefined,
    });
    this.#toolbox.update();
    this.report.callUntitled(levelNumber(state) ?? words.common.untitled);
    this.report.update(drawing.layout, this.#analysis.told, pausedSearch(state));
    enable(this.#buttons.undo, canUndo(state));
    enable(this.#buttons.redo, canRedo(state));
    setPressed(this.#buttons.route, this.#shows.route);
    setPressed(this.#buttons.unneeded, this.#shows.unneeded);
    this.root.classList.toggle('resizing', tool === RESIZE);
    this.root.classList.toggle('blocked', status === 'unreadable');
  }
}
