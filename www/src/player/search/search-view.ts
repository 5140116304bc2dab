import { RotateCcw } from 'lucide';
import { toggled } from '#core';
import { deferred } from '../../engine/deferred.ts';
import { clamp } from '../../paint/geometry.ts';
import type { Actions } from '../../ui/commands.ts';
import { button, enable, h, setPressed } from '../../ui/dom.ts';
import { clock } from '../clock.ts';
import type { BoardState } from '../figure/types.ts';
import { Game } from '../game.ts';
import { transport } from '../transport.ts';
import { View, type ViewContext } from '../view.ts';
import type { Algorithm } from './algorithms.ts';
import type { SearchOption } from './choices.ts';
import { KeyedTask } from './keyed-task.ts';
import { layerBar } from './layer-bar.ts';
import { legend } from './legend.ts';
import { momentAt, type Spot } from './moment.ts';
import { options } from './options.ts';
import { Pane } from './pane.ts';
import { target } from './pointer.ts';
import { choices } from './read-choices.ts';
import { searchState } from './state.ts';
import { tabulate } from './table.ts';
import { Timeline } from './timeline.ts';
import { traceAll } from './trace-all.ts';
import { describeFailure, describeFault } from './words.ts';

/** The pace already suits the search's length, so these are the same for all. */
export const SEARCH_SPEEDS = [0.25, 1, 4, 16];
/** At normal speed a search plays at this many steps a second, or faster to end in time. */
const PACE = 4;
const LONGEST_SECONDS = 20;
/** Any faster, and the path to each state would only flicker. */
const PATH_PACE = 6;
const LOOP_PAUSE_MS = 1500;
const RESTORE = { icon: RotateCcw, class: 'shrinks' };
const POINTING: Record<string, Spot> = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

/** Shows one or two textbook searches at work. */
export class SearchView extends View {
  readonly root: HTMLElement;
  #ready = deferred();
  readonly #timeline = new Timeline<Pane>();
  readonly #tracing = new KeyedTask(() => this.update());
  readonly #tabulating = new KeyedTask(() => this.update());
  readonly #setRunning = clock((elapsed) => this.#tick(elapsed));

  readonly #transport = transport(this, this.context, () => SEARCH_SPEEDS);
  readonly #actions: Actions = {
    ...this.#transport.actions,
    layerBack: () => this.#step(() => this.#timeline.stepLayer(-1)),
    layerForward: () => this.#step(() => this.#timeline.stepLayer(1)),
    point: (key = '') => this.#active?.nudge(POINTING[key] ?? [0, 0]),
    pointNext: () => this.#active?.cycle(),
    changeHere: () => this.#active?.editHere(),
    compare: () => this.#choose('compare', `${!this.#choices.compare}`),
    labels: () => this.#choose('labels', `${!this.#choices.labels}`),
    visited: () => this.#choose('visited', `${!this.#choices.visited}`),
  };
  readonly #panes = h('div', { class: 'panes' });
  readonly #charts = h('div', { class: 'charts' });
  readonly #counts = h('div');
  readonly #table = h('div', { class: 'table', role: 'group', tabindex: 0 }, this.#counts);
  readonly #controls = h('div', { class: 'controls', part: 'controls' });
  readonly #legend = legend(this.words, () => this.#zoomToRead());
  readonly #restores = button(this.words.play.restore, () => this.#restore(), RESTORE);
  readonly #options = options(
    this.words,
    this.context.game.layout,
    (name, value) => this.#choose(name, value),
    (id) => this.#chooseAlgorithm(1, id),
  );
  readonly #layerBar = layerBar(this.words, this.#actions, this.#charts, this.#options.root);

  /** The given level, or what the reader has made of it. */
  #game = new Game(this.context.game.level);
  #choices = choices(this.context.chooser.options, this.#game.layout);
  /** Whether the reader has left the place at which a figure opens. */
  #moved = false;
  /** Where the chooser was last told that the searches stand. */
  #told = '';
  #visible = false;
  /** While it plays: the part of a step that is due, and the milliseconds spent at the end. */
  #owed = 0;
  #rested = 0;

  constructor(context: ViewContext) {
    super(context);
    this.#restores.title = this.words.play.restore;
    this.#table.setAttribute('aria-label', this.words.search.table.title);
    this.#table.append(context.chooser.tableTools ?? '');
    this.#controls.append(this.#layerBar.root, this.#options.root, this.#transport.root);
    const key = h('div', { class: 'legend', part: 'legend' }, this.#legend.root, this.#restores);
    this.root = h('div', { class: 'view search' }, this.#panes, key, this.#table, this.#controls);
    this.#open();
  }

  override pending(): Promise<void> | undefined {
    return this.#ready.settled ? undefined : this.#ready.promise;
  }

  override takeOver(earlier: SearchView): void {
    this.#setLevel(earlier.#game.level.text);
    this.#go(() => this.#timeline.open(choices(earlier.#timeline.standing), 0), earlier.playing);
    this.#moved = earlier.#moved;
  }

  play(): void {
    this.#owed = this.#rested = 0;
    this.#go(() => this.#timeline.ended && this.#timeline.seek(0), true);
  }

  pause(): void {
    this.playing = false;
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
    this.#setLevel(this.context.game.level.text);
    this.#go(() => this.#timeline.open(this.#choices, 0));
  }

  actions(): Actions {
    return this.#active?.area.actions(this.#actions) ?? {};
  }

  state(): BoardState | null {
    const timeline = this.#timeline;
    const [first, second] = timeline.panes.map((pane) => {
      const { trace, algorithm } = pane;
      const moment = trace && momentAt(trace, algorithm, timeline.stepOf(pane));
      return moment && searchState(moment, algorithm, this.#game.start);
    });
    return first ? { ...first, ...(second && { second }) } : null;
  }

  update(): void {
    if (this.disposed) return;
    const { layer, steps } = this.#choices;
    const timeline = this.#timeline;
    const chosen = choices(this.context.chooser.options, this.context.game.layout);
    this.#choices = chosen;
    if (chosen.layer !== layer || `${chosen.steps}` !== `${steps}`) {
      timeline.open(chosen, timeline.cursor);
      this.playing = this.#moved = false;
    }
    this.#arrange(chosen.algorithms);
    this.#table.hidden = !chosen.compare;
    setPressed(this.#layerBar.opensTable, chosen.compare);
    this.#search();
    this.#setRunning(this.playing && this.#visible && timeline.ready);
    this.refreshSoon();
    if (timeline.ready || chosen.fault || this.#tracing.failure) this.#ready.resolve();
    else if (this.#ready.settled) this.#ready = deferred();
    const standing = (pane: Pane) => [
      pane.trace,
      clamp(timeline.stepOf(pane), 0, pane.trace?.steps),
    ];
    this.context.standsAt(timeline.ready ? timeline.panes.flatMap(standing) : undefined);
  }

  retheme(): void {
    for (const { area } of this.#timeline.panes) area.viewport.retheme();
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
    this.update();
  }

  dispose(): void {
    this.setVisible(false);
    this.disposed = true;
    this.#ready.resolve();
    this.#tracing.stop();
    this.#game.release();
    for (const { area } of this.#timeline.panes) area.dispose();
  }

  /** The pane that keys act on. */
  get #active(): Pane | undefined {
    const { panes } = this.#timeline;
    return panes.find(({ root }) => root.matches(':focus-within')) ?? panes[0];
  }

  /** Keeps a pane and a chart for each algorithm. */
  #arrange(algorithms: Algorithm[]): void {
    const { panes } = this.#timeline;
    for (const { root, chart, area } of panes.splice(algorithms.length)) {
      root.remove();
      chart.root.remove();
      area.dispose();
    }
    for (const [place, algorithm] of algorithms.entries()) {
      const pane = panes[place] ?? this.#addPane(algorithm, place);
      pane.algorithm = algorithm;
      pane.area.viewport[this.#visible ? 'connect' : 'disconnect']();
    }
  }

  #addPane(algorithm: Algorithm, place: number): Pane {
    const pane = new Pane(this.context, algorithm, {
      choose: (id) => this.#chooseAlgorithm(place, id),
      edit: (spot) => this.#edit(spot),
      update: () => this.update(),
    });
    this.#timeline.panes.push(pane);
    this.#panes.append(pane.root);
    this.#charts.append(pane.chart.root);
    return pane;
  }

  /** Has the worker run whatever searches are not yet run, for the panes and for the table. */
  #search(): void {
    const { text } = this.#game.level;
    const { algorithms, order, costs, visited, compare, fault } = this.#choices;
    const key = [text, order, costs, visited, fault];
    const trace = async (signal: AbortSignal): Promise<void> => {
      const traces = await traceAll(text, this.#choices, signal);
      signal.throwIfAborted();
      for (const [place, pane] of this.#timeline.panes.entries()) pane.trace = traces[place];
    };
    // Also out of view, so that a figure is ready to be printed.
    if (this.#tracing.ask([...key, algorithms[0], algorithms[1]], !fault, trace))
      this.#timeline.forget();
    this.#tabulating.ask(key, !fault && this.#visible && compare, (signal) =>
      tabulate(this.words, this.#counts, { text, order, costs, visited }, signal),
    );
  }

  #tick(elapsed: number): void {
    const timeline = this.#timeline;
    this.#owed += (elapsed / 1000) * this.#pace();
    const steps = Math.floor(this.#owed);
    this.#owed -= steps;
    this.#rested = timeline.ended ? this.#rested + elapsed : 0;
    if (!timeline.ended && steps) this.#go(() => timeline.step(steps), true);
    else if (timeline.ended && !this.context.settings.board.loop) this.pause();
    else if (this.#rested > LOOP_PAUSE_MS) this.play();
  }

  #open(): void {
    const step = this.context.settings.board.autoplay ? 0 : Infinity;
    this.#go(() => this.#timeline.open(this.#choices, step));
    this.#moved = false;
  }

  /** Brings the figure back as its writer made it. */
  #restore(): void {
    const { chooser, game, settings } = this.context;
    // The button may go away.
    this.#active?.area.focus();
    chooser.figure?.restore();
    this.#setLevel(game.level.text);
    this.update();
    this.#open();
    if (settings.board.autoplay) this.play();
  }

  #zoomToRead(): void {
    // The button goes away.
    this.#active?.area.focus();
    for (const pane of this.#timeline.panes) pane.zoomToRead();
  }

  #pace(): number {
    return this.context.settings.speed * Math.max(PACE, this.#timeline.length / LONGEST_SECONDS);
  }

  #go(move: () => void, playing = false): void {
    const { board, controls } = this.context.settings;
    // With no controls and no focus, it is a script that moves the figure.
    this.#moved ||= !board.autoplay && (controls || this.root.matches(':focus-within'));
    move();
    if (!this.playing) for (const pane of this.#timeline.panes) pane.letGo();
    this.playing = playing;
    this.update();
  }

  #step(move: () => void): void {
    if (this.#active) this.#active.speak = true;
    this.#go(move);
  }

  #choose(name: SearchOption, value: string): void {
    this.context.chooser.choose(name, value);
    this.update();
  }

  #chooseAlgorithm(place: number, id: string): void {
    const ids = this.#choices.algorithms.map((algorithm): string => algorithm.id);
    ids[place] = id;
    this.#choose('algorithm', ids.join(' ').trim());
  }

  #edit(spot: Spot): void {
    const { layout, level } = this.#game;
    const cell = this.context.settings.board.editable && target(layout, spot);
    const text = cell && toggled(level.text, ...cell);
    if (text) this.#setLevel(text);
  }

  #setLevel(text: string): void {
    if (text === this.#game.level.text) return;
    this.#game.release();
    this.#game = new Game({ ...this.#game.level, text });
    this.update();
  }

  protected refresh(): void {
    const { settings, chooser, warning, words } = this.context;
    const { controls } = settings;
    const timeline = this.#timeline;
    const { panes, cursor, length, layer } = timeline;
    const [game, playing, editable] = [this.#game, this.playing, settings.board.editable];
    const [chosen, { failure }] = [this.#choices, this.#tracing];
    const fault = describeFault(words, chosen) ?? (failure && describeFailure(words, failure));
    // The old picture stays until the new one is ready, so that an edit does not flash.
    if (timeline.ready || fault || panes.some(({ moment }) => !moment)) {
      const quick = playing && this.#pace() > PATH_PACE;
      const focus = layer === undefined ? (quick ? 'node' : 'path') : 'layer';
      const hidesRoute = settings.hidden.includes('route');
      const look = { words, game, choices: chosen, focus, editable, hidesRoute } as const;
      for (const pane of panes)
        pane.show({ ...look, controls, hasFailed: !!fault, step: timeline.stepOf(pane) });
      const description = words.search.position({ step: cursor, steps: length });
      for (const bar of [this.#transport, this.#layerBar])
        bar.show({ cursor, length, description });
    }
    if (!this.#visible) game.release();
    const remark = warning ? { text: warning } : undefined;
    panes[0]?.area.notice.show(fault ? { text: fault, tone: 'bad' } : remark);
    const cramped = panes.some(({ area }) => area.viewport.cramped);
    this.#legend.show({ layout: game.layout, choices: chosen, editable, cramped });
    const isEdited = game.level.text !== this.context.game.level.text;
    const isChanged = isEdited || this.#moved || !!chooser.figure?.isChanged;
    this.#restores.hidden = !chooser.figure || !(controls || editable || isChanged);
    enable(this.#restores, isChanged);
    this.#options.show(chosen);
    this.#controls.hidden = !controls;
    this.root.classList.toggle('editable', editable);
    this.#tellStanding();
  }

  #tellStanding(): void {
    const standing = this.playing ? {} : this.#timeline.standing;
    const told = this.#told;
    this.#told = JSON.stringify(standing);
    if (this.#told !== told) this.context.chooser.stoppedAt?.(standing);
  }
}
