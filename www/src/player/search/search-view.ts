import { toggled } from '#core';
import { clamp } from '../../paint/geometry.ts';
import { flag } from '../../ui/codecs.ts';
import type { Actions } from '../../ui/commands.ts';
import { h } from '../../ui/dom.ts';
import type { BoardState } from '../figure/types.ts';
import { Game } from '../game.ts';
import { Transport } from '../transport.ts';
import type { View, ViewContext } from '../view.ts';
import type { Algorithm } from './algorithms.ts';
import type { Choices, SearchOption } from './choices.ts';
import { Controls } from './controls.ts';
import { Legend } from './legend.ts';
import { momentAt, type Spot } from './moment.ts';
import { Options } from './options.ts';
import { Pane } from './pane.ts';
import { Panes } from './panes.ts';
import { Playback } from './playback.ts';
import { target } from './pointer.ts';
import { choices } from './read-choices.ts';
import { Searches } from './searches.ts';
import { searchState } from './state.ts';
import { Timeline } from './timeline.ts';
import { describeFailure, describeFault } from './words.ts';

/** The pace already suits the search's length, so these are the same for all. */
export const SEARCH_SPEEDS = [0.25, 1, 4, 16];
/** At normal speed a search plays at this many steps a second, or faster to end in time. */
const PACE = 4;
const LONGEST_SECONDS = 20;
/** Any faster, and the path to each state would only flicker. */
const PATH_PACE = 6;
const POINTING: Record<string, Spot> = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

/** Shows one or two textbook searches at work. */
export class SearchView implements View {
  readonly root: HTMLElement;
  readonly #context: ViewContext;
  #resolveReady = (): void => {};
  readonly ready = new Promise<void>((resolve) => {
    this.#resolveReady = resolve;
  });
  readonly #timeline = new Timeline<Pane>();
  readonly #playback: Playback;
  readonly #controls: Controls;
  readonly #options: Options;
  readonly #actions: Actions;
  readonly #panes: Panes;
  readonly #searches: Searches;
  readonly #legend: Legend;
  /** The given level, or what the reader has made of it. */
  #game: Game;
  #choices: Choices;

  /** Whether the reader has left the place at which a figure opens. */
  #moved = false;
  /** Where the chooser was last told that the searches stand. */
  #told = '';
  #stale = false;
  #playing = false;
  #visible = false;
  #disposed = false;

  constructor(context: ViewContext) {
    const { settings, game, words } = context;
    const timeline = this.#timeline;
    this.#context = context;
    this.#game = new Game(game.level);
    this.#choices = choices(context.chooser.options, game.layout);
    this.#playback = new Playback({
      pace: () => this.#pace(),
      advance: (steps) => {
        const { ended } = timeline;
        if (ended && !settings.loop) this.pause();
        else if (steps && !ended) this.#go(() => timeline.step(steps), true);
        return !ended;
      },
      onEndPause: () => this.play(),
    });
    const chooseSecond = (id: string) => this.#chooseAlgorithm(1, id);
    this.#legend = new Legend(
      words,
      () => this.#restore(),
      () => this.#zoomToRead(),
    );
    this.#options = new Options(words, game.layout, this.#choose, chooseSecond);
    this.#controls = new Controls(
      words,
      new Transport(words, this, settings, () => SEARCH_SPEEDS),
      this.#options.root,
      (way) => this.#step(() => timeline.stepLayer(way)),
      () => this.#choose('compare', `${!this.#choices.compare}`),
    );
    const { charts, counts, table } = this.#controls;
    table.append(context.chooser.tableTools ?? '');
    this.#panes = new Panes(timeline.panes, charts, (algorithm, place) =>
      this.#newPane(algorithm, place),
    );
    this.#searches = new Searches(words, timeline, counts, () => this.update());
    this.#actions = {
      ...this.#controls.actions,
      point: (key = '') => this.#panes.active?.nudge(POINTING[key] ?? [0, 0]),
      pointNext: () => this.#panes.active?.cycle(),
      changeHere: () => this.#panes.active?.editHere(),
      labels: () => this.#choose('labels', `${!this.#choices.labels}`),
      visited: () => this.#choose('visited', `${!this.#choices.visited}`),
    };
    const parts = [this.#panes.root, this.#legend.root, table, this.#controls.root];
    this.root = h('div', { class: 'view search' }, ...parts);
    this.#open();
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
    this.#setLevel(this.#context.game.level.text);
    this.#go(() => this.#timeline.open(this.#choices, 0));
  }

  actions(): Actions {
    return this.#panes.active?.area.actions(this.#actions) ?? {};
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
    if (this.#disposed) return;
    const { layer, steps } = this.#choices;
    const timeline = this.#timeline;
    const chosen = choices(this.#context.chooser.options, this.#context.game.layout);
    this.#choices = chosen;
    if (chosen.layer !== layer || `${chosen.steps}` !== `${steps}`) {
      timeline.open(chosen, timeline.cursor);
      this.#playing = this.#moved = false;
    }
    this.#panes.arrange(chosen.algorithms, this.#visible);
    this.#controls.showTable(chosen.compare);
    this.#searches.ask(this.#game.level.text, chosen, this.#visible);
    this.#playback.running = this.#playing && this.#visible && timeline.ready;
    // Many changes in one task lead to one refresh.
    if (!this.#stale) queueMicrotask(() => this.#refresh());
    this.#stale = true;
    if (timeline.ready || chosen.fault || this.#searches.failure) this.#resolveReady();
    this.#context.standsAt(
      timeline.ready
        ? timeline.panes.flatMap((pane) => [
            pane.trace,
            clamp(timeline.stepOf(pane), 0, pane.trace?.steps),
          ])
        : undefined,
    );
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
    this.#disposed = true;
    this.#resolveReady();
    this.#searches.stop();
    this.#game.release();
    for (const { area } of this.#timeline.panes) area.dispose();
  }

  get #editable(): boolean {
    return flag(false).read(this.#context.settings.attribute('editable'));
  }

  #open(): void {
    this.#go(() =>
      this.#timeline.open(this.#choices, this.#context.settings.autoplay ? 0 : Infinity),
    );
    this.#moved = false;
  }

  /** Brings the figure back as its writer made it. */
  #restore(): void {
    const { chooser, game, settings } = this.#context;
    // The button may go away.
    this.#panes.active?.area.focus();
    chooser.figure?.restore();
    this.#setLevel(game.level.text);
    this.update();
    this.#open();
    if (settings.autoplay) this.play();
  }

  #zoomToRead(): void {
    // The button goes away.
    this.#panes.active?.area.focus();
    for (const pane of this.#timeline.panes) pane.zoomToRead();
  }

  #pace(): number {
    return this.#context.settings.speed * Math.max(PACE, this.#timeline.length / LONGEST_SECONDS);
  }

  #go(move: () => void, playing = false): void {
    const { autoplay, controls } = this.#context.settings;
    // With no controls and no focus, it is a script that moves the figure.
    this.#moved ||= !autoplay && (controls || this.root.matches(':focus-within'));
    move();
    if (!this.#playing) for (const pane of this.#timeline.panes) pane.letGo();
    this.#playing = playing;
    this.update();
  }

  #step(move: () => void): void {
    if (this.#panes.active) this.#panes.active.speak = true;
    this.#go(move);
  }

  readonly #choose = (name: SearchOption, value: string): void => {
    this.#context.chooser.choose(name, value);
    this.update();
  };

  #chooseAlgorithm(place: number, id: string): void {
    const ids = this.#choices.algorithms.map((algorithm): string => algorithm.id);
    ids[place] = id;
    this.#choose('algorithm', ids.join(' ').trim());
  }

  #edit(spot: Spot): void {
    const { layout, level } = this.#game;
    const cell = this.#editable && target(layout, spot);
    const text = cell && toggled(level.text, ...cell);
    if (text) this.#setLevel(text);
  }

  #setLevel(text: string): void {
    if (text === this.#game.level.text) return;
    this.#game.release();
    this.#game = new Game({ ...this.#game.level, text });
    this.update();
  }

  #newPane(algorithm: Algorithm, place: number): Pane {
    return new Pane(this.#context, algorithm, {
      choose: (id) => this.#chooseAlgorithm(place, id),
      edit: (spot) => this.#edit(spot),
      update: () => this.update(),
    });
  }

  #refresh(): void {
    this.#stale = false;
    if (this.#disposed) return;
    const { settings, chooser, warning, words } = this.#context;
    const { controls } = settings;
    const timeline = this.#timeline;
    const { panes, cursor, length, layer } = timeline;
    const [game, playing, editable] = [this.#game, this.#playing, this.#editable];
    const [chosen, { failure }] = [this.#choices, this.#searches];
    const fault = describeFault(words, chosen) ?? (failure && describeFailure(words, failure));
    // The old picture stays until the new one is ready, so that an edit does not flash.
    if (timeline.ready || fault || panes.some(({ moment }) => !moment)) {
      const quick = playing && this.#pace() > PATH_PACE;
      const focus = layer === undefined ? (quick ? 'node' : 'path') : 'layer';
      for (const pane of panes)
        pane.show({
          words,
          game,
          hasFailed: !!fault,
          choices: chosen,
          controls,
          editable,
          hidesRoute: settings.hidden.includes('route'),
          step: timeline.stepOf(pane),
          focus,
        });
      this.#controls.show({
        playing,
        cursor,
        length,
        description: words.search.position({ step: cursor, steps: length }),
      });
    }
    if (!this.#visible) game.release();
    const remark = warning ? { text: warning } : undefined;
    panes[0]?.area.notice.show(fault ? { text: fault, tone: 'bad' } : remark);
    const cramped = panes.some(({ area }) => area.viewport.cramped);
    this.#legend.show(game.layout, chosen, editable, cramped);
    const isEdited = game.level.text !== this.#context.game.level.text;
    const isChanged = isEdited || this.#moved || !!chooser.figure?.isChanged;
    this.#legend.offerRestore(!!chooser.figure && (controls || editable || isChanged), isChanged);
    this.#options.show(chosen);
    this.#controls.root.hidden = !controls;
    this.root.classList.toggle('editable', editable);
    this.#tellStanding();
  }

  #tellStanding(): void {
    const standing = this.#playing ? {} : this.#timeline.standing;
    const told = this.#told;
    this.#told = JSON.stringify(standing);
    if (this.#told !== told) this.#context.chooser.stoppedAt?.(standing);
  }
}
