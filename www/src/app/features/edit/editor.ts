import type { Actions } from '../../../ui/commands.ts';
import type { App } from '../../app.ts';
import { lackOfGrid } from '../../state/legend.ts';
import { chosenOutcome } from '../../state/selectors.ts';
import { Analysis } from './analysis.ts';
import { choices } from './choices.ts';
import { EditorCanvas } from './editor-canvas.ts';
import { editorKeys } from './keys.ts';
import { Session } from './session.ts';
import { ToolController } from './tool-controller.ts';

const editors = new WeakMap<App, Editor>();

/** Most visits never edit, so it is made on first need. */
export function editorOf(app: App): Editor {
  if (!editors.has(app)) editors.set(app, new Editor(app));
  return editors.get(app) as Editor;
}

/** Joins the editor's parts, keeps the canvas up to date, and tells the views of each `change`. */
export class Editor extends EventTarget {
  readonly session: Session;
  readonly analysis = new Analysis();
  readonly controller: ToolController;
  readonly canvas: EditorCanvas;
  readonly actions: Actions;
  readonly #app: App;
  #isOpen = false;

  constructor(app: App) {
    super();
    this.#app = app;
    const session = new Session(app.store);
    const controller = new ToolController(session);
    const canvas = new EditorCanvas(controller);
    [this.session, this.controller, this.canvas] = [session, controller, canvas];
    session.onchange = controller.onchange = this.analysis.onchange = () => this.#update();

    const travel = (way: 'undo' | 'redo') => (): void => {
      controller.end();
      controller.refusal = undefined;
      app.commands[way]?.();
    };
    const toggle = (what: 'boxed' | 'route' | 'unneeded') => (): void => {
      choices[what] = !choices[what];
      this.#update();
    };
    this.actions = {
      ...canvas.zoom.actions,
      follow: undefined,
      undo: travel('undo'),
      redo: travel('redo'),
      rectangle: toggle('boxed'),
      route: toggle('route'),
      unneeded: toggle('unneeded'),
    };
    app.editorKeys = editorKeys(controller, canvas, this.actions);
    app.store.watch(chosenOutcome, () => this.#update());
    app.store.watch(lackOfGrid, (lack) => this.#offerTool(lack));
  }

  /** Once the canvas is in the page. */
  open(): void {
    this.#isOpen = true;
    this.canvas.viewport.connect();
    this.#update();
  }

  close(): void {
    this.controller.end();
    this.#isOpen = false;
    this.canvas.viewport.disconnect();
    this.#update();
  }

  /** A grid from a file is finished with a click, not by hunting for the tool. */
  #offerTool(lack: string | undefined): void {
    if (lack === choices.lack) return;
    choices.lack = lack;
    const tool = lack && this.controller.tools.find(({ mends }) => mends === lack);
    if (tool && !this.controller.wiring) this.controller.choose(tool);
  }

  #update(): void {
    const { drawing, flaw } = this.session;
    const { state } = this.#app.store;
    const excerpt = this.#isOpen && !flaw ? state.excerpt : undefined;
    this.analysis.follow(
      typeof excerpt === 'object' ? excerpt.text : undefined,
      chosenOutcome(state),
    );
    if (!drawing || !this.#isOpen) return;
    const { isDrawing } = this.controller;
    const { route, reach, insight } = isDrawing ? {} : this.analysis.found;
    this.canvas.show({
      drawing,
      flaw: isDrawing ? undefined : flaw?.at,
      route: choices.route ? route : undefined,
      reach,
      insight: choices.unneeded ? insight : undefined,
    });
    this.dispatchEvent(new Event('change'));
  }
}
