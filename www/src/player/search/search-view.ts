import { ChevronsLeft, ChevronsRight, SlidersHorizontal, Table } from 'lucide';
import { toggled } from '#core';
import { run } from '../../engine/run.ts';
import { button, enable, fill, h } from '../../ui/dom.ts';
import { Game } from '../game.ts';
import { Transport } from '../transport.ts';
import type { Session, View } from '../view.ts';
import type { Algorithm } from './algorithms.ts';
import { type Choices, choices, choose } from './choices.ts';
import { Errand } from './errand.ts';
import { type Question, traceSearch } from './job.ts';
import { Legend } from './legend.ts';
import type { Spot } from './moment.ts';
import { Options } from './options.ts';
import { Pane } from './pane.ts';
import { Playback } from './playback.ts';
import { target } from './pointer.ts';
import { tabulate } from './table.ts';
import { Timeline } from './timeline.ts';
import type { Trace } from './trace.ts';

/** At normal speed a search plays at this many steps a second, or faster to end in time. */
const PACE = 4;
const LONGEST_SECONDS = 20;
/** Any faster, and the path to each state would only flicker. */
const PATH_PACE = 6;

/** Shows one or two textbook searches at work. */
export class SearchView implements View {
  readonly root: HTMLElement;
  readonly #session: Session;
  readonly #timeline = new Timeline();
  readonly #playback: Playback;
  readonly #transport: Transport;
  readonly #options: Options;
  readonly #keys: Record<string, () => void>;
  readonly #panes = h('div', { class: 'panes' });
  readonly #charts = h('div', { class: 'charts' });
  readonly #legend = new Legend(() => this.#setLevel(this.#session.game.level.text));
  readonly #table = h('div', { class: 'table', tabindex: 0, role: 'group', 'aria-label': 'Table' });
  readonly #controls = h('div', { class: 'controls', part: 'controls' });
  readonly #buttons: Record<'back' | 'forward' | 'options' | 'table', HTMLElement>;
  /** The session's level, or what the reader has made of it. */
  #game: Game;
  #choices: Choices;
  readonly #open = { options: false, table: false };
  readonly #tracing = new Errand(() => this.update());
  readonly #tabulating = new Errand(() => this.update());
  #stale = false;
  #playing = false;
  #visible = false;
  #disposed = false;

  constructor(session: Session) {
    const { settings, game } = session;
    const timeline = this.#timeline;
    this.#session = session;
    this.#game = new Game(game.level);
    this.#choices = choices(settings);
    this.#playback = new Playback({
      pace: () => this.#pace(),
      advance: (steps) => {
        const { ended } = timeline;
        if (ended && !settings.loop) this.pause();
        else if (steps && !ended) this.#go(() => timeline.step(steps), true);
        return !ended;
      },
      rested: () => this.play(),
    });
    this.#transport = new Transport(this, settings);
    const chooseSecond = (id: string) => this.#chooseAlgorithm(1, id);
    this.#options = new Options(game.layout.puzzle, this.#choose, chooseSecond);
    const layer = (way: 1 | -1) => () => this.#step(() => timeline.stepLayer(way));
    const toggle = (name: 'options' | 'table') => () => {
      this.#open[name] = !this.#open[name];
      this.update();
    };
    const bare = { bare: true, class: 'quiet' };
    const shrinks = 'quiet shrinks';
    this.#buttons = {
      back: button('Previous layer', layer(-1), { ...bare, icon: ChevronsLeft, key: '↑' }),
      forward: button('Next layer', layer(1), { ...bare, icon: ChevronsRight, key: '↓' }),
      options: button('Options', toggle('options'), {
        icon: SlidersHorizontal,
        class: `${shrinks} opens`,
      }),
      table: button('Compare all', toggle('table'), { icon: Table, key: 'T', class: shrinks }),
    };
    const nudge = (x: number, y: number) => () => this.#active?.nudge([x, y]);
    this.#keys = {
      ...this.#transport.keys,
      ArrowUp: layer(-1),
      ArrowDown: layer(1),
      w: nudge(0, -1),
      a: nudge(-1, 0),
      s: nudge(0, 1),
      d: nudge(1, 0),
      n: () => this.#active?.cycle(),
      e: () => this.#active?.editHere(),
      l: () => this.#choose('labels', `${!this.#choices.labels}`),
      v: () => this.#choose('visited', `${!this.#choices.visited}`),
      t: toggle('table'),
    };
    const { back, forward, options, table } = this.#buttons;
    const layers = h('div', { class: 'bar' }, back, forward, this.#charts, options, table);
    fill(this.#controls, layers, this.#options.root, this.#transport.root);
    const parts = [this.#panes, this.#legend.root, this.#table, this.#controls];
    this.root = h('div', { class: 'view search' }, ...parts);
    this.#go(() => timeline.seek(settings.autoplay ? 0 : Infinity, this.#choices.layer));
  }

  play(): void {
    this.#go(() => this.#timeline.ended && this.#timeline.seek(0), true);
  }

  pause(): void {
    this.#playing = false;
    this.update();
  }

  seek(count: number): void {
    this.#go(() => this.#timeline.seek(count));
  }

  move(): boolean {
    return false;
  }

  undo(): void {
    this.#step(() => this.#timeline.step(-1));
  }

  redo(): void {
    this.#step(() => this.#timeline.step(1));
  }

  reset(): void {
    this.#setLevel(this.#session.game.level.text);
    this.#go(() => this.#timeline.seek(0, this.#choices.layer));
  }

  actionFor(key: string): (() => void) | undefined {
    return this.#keys[key] ?? this.#active?.stage.keys[key];
  }

  update(): void {
    if (this.#disposed) return;
    const { settings } = this.#session;
    const { layer } = this.#choices;
    const timeline = this.#timeline;
    const chosen = choices(settings);
    this.#choices = chosen;
    if (chosen.layer !== layer) {
      timeline.seek(timeline.cursor, chosen.layer);
      this.#playing = false;
    }
    this.#arrange(chosen.algorithms);
    this.#search(chosen);
    this.#playback.running = this.#playing && this.#visible && timeline.ready;
    // Many changes in one task lead to one refresh.
    if (!this.#stale) queueMicrotask(() => this.#refresh());
    this.#stale = true;
  }

  retheme(): void {
    for (const { stage } of this.#timeline.panes) stage.viewport.retheme();
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
    this.update();
  }

  dispose(): void {
    this.setVisible(false);
    this.#disposed = true;
    this.#game.rest();
    for (const { stage } of this.#timeline.panes) stage.dispose();
  }

  /** The pane that keys act on. */
  get #active(): Pane | undefined {
    const { panes } = this.#timeline;
    return panes.find(({ root }) => root.matches(':focus-within')) ?? panes[0];
  }

  #pace(): number {
    return this.#session.settings.speed * Math.max(PACE, this.#timeline.length / LONGEST_SECONDS);
  }

  #go(move: () => void, playing = false): void {
    move();
    if (!this.#playing) for (const pane of this.#timeline.panes) pane.letGo();
    this.#playing = playing;
    this.update();
  }

  #step(move: () => void): void {
    if (this.#active) this.#active.speak = true;
    this.#go(move);
  }

  readonly #choose = (name: string, value: string): void => {
    choose(this.#session.settings, name, value);
    this.update();
  };

  #chooseAlgorithm(place: number, id: string): void {
    const ids = this.#choices.algorithms.map((algorithm) => algorithm.id);
    ids[place] = id;
    this.#choose('algorithm', ids.join());
  }

  #edit(spot: Spot): void {
    const { layout, level } = this.#game;
    const cell = this.#choices.editable && target(layout, spot);
    const text = cell && toggled(level.text, ...cell);
    if (text) this.#setLevel(text);
  }

  #setLevel(text: string): void {
    if (text === this.#game.level.text) return;
    this.#game.rest();
    this.#game = new Game({ ...this.#game.level, text });
    this.update();
  }

  /** Makes one pane for each algorithm. */
  #arrange(algorithms: Algorithm[]): void {
    const { panes } = this.#timeline;
    for (const { root, chart, stage } of panes.splice(algorithms.length)) {
      root.remove();
      chart.root.remove();
      stage.dispose();
    }
    algorithms.forEach((algorithm, place) => {
      if (!panes[place]) {
        const pane = new Pane(this.#game, algorithm, {
          choose: (id) => this.#chooseAlgorithm(place, id),
          edit: (spot) => this.#edit(spot),
          update: () => this.update(),
        });
        panes.push(pane);
        this.#panes.append(pane.root);
        this.#charts.append(pane.chart.root);
      }
      const pane = panes[place] as Pane;
      pane.algorithm = algorithm;
      pane.stage.viewport[this.#visible ? 'connect' : 'disconnect']();
    });
  }

  /** Has the worker run whatever searches are not yet run. */
  #search({ algorithms, order, visited, fault }: Choices): void {
    const timeline = this.#timeline;
    const question: Question = { text: this.#game.level.text, order, visited };
    const key = [question.text, order, visited, fault];
    const wanted = this.#visible && !fault;
    const trace = async (signal: AbortSignal): Promise<void> => {
      const record = ({ id, limit }: Algorithm) =>
        run(traceSearch, { ...question, id, record: limit ? 'rounds' : 'layers' }, { signal });
      const traces = (await Promise.all(algorithms.map(record))) as Trace[];
      signal.throwIfAborted();
      for (const [place, pane] of timeline.panes.entries()) pane.trace = traces[place];
    };
    if (this.#tracing.ask([...key, algorithms[0], algorithms[1]], wanted, trace)) timeline.forget();
    const fillTable = (signal: AbortSignal) => tabulate(this.#table, question, signal);
    this.#tabulating.ask(key, wanted && this.#open.table, fillTable);
  }

  #refresh(): void {
    this.#stale = false;
    if (this.#disposed) return;
    const { controls } = this.#session.settings;
    const timeline = this.#timeline;
    const { panes, cursor, length, layer } = timeline;
    const [game, playing] = [this.#game, this.#playing];
    const fault = this.#choices.fault ?? this.#tracing.failure;
    const chosen = { ...this.#choices, fault };
    const { back, forward, options, table } = this.#buttons;
    // The old picture stays until the new one is ready, so that an edit does not flash.
    if (timeline.ready || fault || panes.some(({ moment }) => !moment)) {
      const quick = playing && this.#pace() > PATH_PACE;
      const focus = layer === undefined ? (quick ? 'node' : 'path') : 'layer';
      for (const pane of panes)
        pane.show({ game, choices: chosen, controls, step: timeline.stepOf(pane), focus });
      this.#transport.show({ playing, cursor, length, description: `step ${cursor} of ${length}` });
      enable(back, cursor > 0);
      enable(forward, cursor < length);
    }
    if (!this.#visible) game.rest();
    panes[0]?.stage.notice.show(fault ? { text: fault, tone: 'bad' } : undefined);
    this.#legend.show(game.layout, chosen, game.level.text !== this.#session.game.level.text);
    this.#options.show(chosen);
    options.setAttribute('aria-pressed', `${this.#open.options}`);
    table.setAttribute('aria-pressed', `${this.#open.table}`);
    this.#options.root.classList.toggle('open', this.#open.options);
    this.#table.hidden = !this.#open.table;
    this.#controls.hidden = !controls;
    this.root.classList.toggle('editable', chosen.editable);
    this.#session.changed();
  }
}
