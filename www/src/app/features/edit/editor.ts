import type { Actions } from '../../../ui/commands.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { lackOfGrid } from '../../state/legend.ts';
import { chosenOutcome } from '../../state/selectors.ts';
import { Analysis } from './analysis.ts';
import { EditorCanvas } from './editor-canvas.ts';
import { Hardening } from './hardening.ts';
import { editorKeys } from './keys.ts';
import { Session } from './session.ts';
import { choices, ToolController } from './tool-controller.ts';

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
  readonly hardening = new Hardening();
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
    session.onchange = this.analysis.onchange = this.hardening.onchange = () => this.#update();
    controller.onchange = () => {
      this.hardening.note = undefined;
      this.#update();
    };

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
      harder: () => void this.#harden(),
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

  async #harden(): Promise<void> {
    const { controller, hardening } = this;
    controller.choose(controller.tool);
    const { answer } = this.analysis.found;
    if (answer?.status === 'solved') {
      const draw = (text: string): void => this.#app.store.dispatch({ type: 'drawn', text });
      await hardening.begin(answer.length, draw);
    } else {
      hardening.note = words.editor.harder.unsolved;
      this.#update();
    }
    const places = hardening.changed.map(({ at }) => words.editor.harder.place({ at }));
    if (hardening.note) this.canvas.say(words.sentences({ each: [hardening.note, ...places] }));
  }

  #update(): void {
    const { drawing, flaw } = this.session;
    const { state } = this.#app.store;
    const excerpt = this.#isOpen && !flaw ? state.excerpt : undefined;
    const text = typeof excerpt === 'object' ? excerpt.text : undefined;
    const { isDrawing } = this.controller;
    this.analysis.follow(text, chosenOutcome(state));
    this.hardening.follow(isDrawing ? undefined : text);
    if (!drawing || !this.#isOpen) return;
    const { route, reach, insight } = isDrawing ? {} : this.analysis.found;
    this.canvas.show({
      drawing,
      flaw: isDrawing ? undefined : flaw?.at,
      route: choices.route ? route : undefined,
      reach,
      changed: this.hardening.changed,
      insight: choices.unneeded ? insight : undefined,
    });
    this.dispatchEvent(new Event('change'));
  }
}
