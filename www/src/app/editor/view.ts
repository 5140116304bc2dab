import { CircleOff, FilePlus, Grid3x3, Redo2, Route, Undo2, Waypoints } from 'lucide';
import type { PuzzleName } from '#core';
import palette from '../../board/palette.css' with { type: 'text' };
import { button, enable, h } from '../../ui/dom.ts';
import { Menu } from '../menu.ts';
import { Easel } from './easel.ts';
import { Findings } from './findings.ts';
import { Hand } from './hand.ts';
import { listenToKeys } from './keys.ts';
import { Report } from './report.ts';
import type { Session } from './session.ts';
import { setPressed, Toolbox } from './toolbox.ts';
import { RESIZE } from './tools.ts';

/** The Edit tab: the drawing with its tools, and the report for the panel. */
export class EditorView {
  readonly root = h('div', { class: 'editor' });
  readonly report: Report;
  readonly #session: Session;
  readonly #findings = new Findings();
  readonly #hand: Hand;
  readonly #easel: Easel;
  readonly #toolbox: Toolbox;
  /** Both give the answer away, so both wait to be asked for. */
  readonly #shows = { route: false, unneeded: false };
  readonly #buttons: Record<'undo' | 'redo' | 'route' | 'unneeded', HTMLElement>;

  constructor(session: Session) {
    const hand = new Hand(session);
    const easel = new Easel(hand);
    this.#session = session;
    this.#hand = hand;
    this.#easel = easel;
    this.#toolbox = new Toolbox(hand);
    this.report = new Report(session);
    session.onchange = hand.onchange = this.#findings.onchange = () => this.#update();

    const travel = (way: 'undo' | 'redo') => (): void => {
      hand.end();
      hand.refusal = undefined;
      session[way]();
    };
    const toggle = (what: 'route' | 'unneeded') => (): void => {
      this.#shows[what] = !this.#shows[what];
      this.#update();
    };
    const [undo, redo] = [travel('undo'), travel('redo')];
    const [route, unneeded] = [toggle('route'), toggle('unneeded')];
    const quiet = { class: 'quiet' };
    this.#buttons = {
      undo: button('Undo', undo, { ...quiet, icon: Undo2, bare: true, key: 'Ctrl+Z' }),
      redo: button('Redo', redo, { ...quiet, icon: Redo2, bare: true, key: 'Ctrl+Shift+Z' }),
      route: button('Route', route, { class: 'quiet shows', icon: Route, key: 'P' }),
      unneeded: button('Unneeded', unneeded, { class: 'quiet shows', icon: CircleOff, key: 'U' }),
    };
    const { f: _follow, ...zoomKeys } = easel.zoom.keys;
    listenToKeys(this.root, hand, easel, {
      ...zoomKeys,
      'Mod+z': undo,
      'Mod+Shift+z': redo,
      'Mod+y': redo,
      r: () => hand.toggleBoxed(),
      p: route,
      u: unneeded,
    });

    this.root.append(
      h('div', { class: 'editor-bar' }, ...Object.values(this.#buttons), this.#blankMenu()),
      h('div', { class: 'easel' }, easel.surface, easel.zoom.root, ...this.#toolbox.handles),
      this.#toolbox.root,
      easel.speech,
    );
    this.#hostPalette();
  }

  set open(open: boolean) {
    if (!open) this.#hand.end();
    this.root.hidden = this.report.root.hidden = !open;
    if (open) this.#easel.viewport.connect();
    else this.#easel.viewport.disconnect();
    this.#update();
  }

  #blankMenu(): HTMLElement {
    const menu = new Menu('Blank', { icon: FilePlus, class: 'quiet' });
    const start = (puzzle: PuzzleName) => (): void => {
      this.#session.startBlank(puzzle);
      this.#hand.choose(this.#hand.tools[0]);
    };
    menu.add('Blank Bloxorz board', Grid3x3, start('bloxorz'));
    menu.add('Blank maze', Waypoints, start('walls'));
    return menu.root;
  }

  /** The board's colours are written for a shadow host, and are inherited by what it slots. */
  #hostPalette(): void {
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
    dark.addEventListener('change', retheme);
    retheme();
  }

  #update(): void {
    const { drawing, text, flaw, state, history, canUndo } = this.#session;
    const isWhole = drawing && !flaw && state === 'ready';
    this.#findings.follow(isWhole && !this.root.hidden ? text : undefined);
    if (!drawing || this.root.hidden) return;
    const { isDrawing, tool } = this.#hand;
    const { route, reach, insight } = isDrawing ? {} : this.#findings.found;
    this.#easel.show({
      drawing,
      flaw: isDrawing ? undefined : flaw?.at,
      route: this.#shows.route ? route : undefined,
      reach,
      insight: this.#shows.unneeded ? insight : undefined,
    });
    this.#toolbox.update();
    this.report.update(drawing.layout, this.#findings.told);
    enable(this.#buttons.undo, canUndo);
    enable(this.#buttons.redo, state !== 'unreadable' && history.canRedo);
    setPressed(this.#buttons.route, this.#shows.route);
    setPressed(this.#buttons.unneeded, this.#shows.unneeded);
    this.root.classList.toggle('resizing', tool === RESIZE);
    this.root.classList.toggle('barred', state === 'unreadable');
  }
}
