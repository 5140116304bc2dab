import type { LevelData, LinkData } from '#core';
import { isSmall } from '../engine/entries.ts';
import { readLevel, toResult } from '../engine/jobs.ts';
import { run } from '../engine/run.ts';
import type { Result } from '../engine/types.ts';
import { actionFor } from '../ui/commands.ts';
import { fill, h } from '../ui/dom.ts';
import { wordsIn } from '../words/words.ts';
import { type FailedInput, failure } from './failure.ts';
import type { BoardState } from './figure/types.ts';
import { Game } from './game.ts';
import { isClickedButton, isNavigation, isTaken, keyName } from './keys.ts';
import { PlayView } from './play-view.ts';
import type { Chooser } from './search/choices.ts';
import { FigureChooser } from './search/figure-chooser.ts';
import { SearchView } from './search/search-view.ts';
import type { Settings } from './settings.ts';
import { OwnSolving, type Solving, solveWithoutPause } from './solving.ts';
import { type AttemptLog, MODES, type Mode, type View, type ViewContext } from './view.ts';
import { WatchView } from './watch-view.ts';

const VIEWS = { watch: WatchView, play: PlayView, search: SearchView };
const LARGE_BOARD = 50_000;
const QUICK_SEARCH_MS = 40;

/** A search rejects only when it is cancelled, which the view tells. */
const ignore = (): void => {};

/** One level on one board: it loads the level, has it solved, and shows it in the chosen mode. */
export class Player {
  readonly root = h('div', { class: 'player', part: 'board', tabindex: -1 });
  readonly settings: Settings;
  words = wordsIn('en');
  game: Game | undefined;
  view: View | undefined;

  // A page that has a state of its own sets these four, and then gives the board a level's text.
  /** Takes the place of reading that text. */
  level: LevelData | Error | undefined;
  solving: Solving | undefined;
  attempt: AttemptLog | undefined;
  chooser: Chooser = new FigureChooser(
    (name) =>
      this.settings.board.getAttribute(name) ??
      this.#link?.search.find(([key]) => key === name)?.[1],
  );

  readonly #emit: ViewContext['emit'];
  #link: LinkData | undefined;
  #visible = false;
  /** What the view was given, and what stands in its place after a failure. */
  #given: string | undefined;
  #failed: [Error, FailedInput] | undefined;
  /** What the state depends on, and the state itself once it has been asked for. */
  #standing: unknown[] | undefined;
  #state: BoardState | null | undefined;

  constructor(settings: Settings, emit: ViewContext['emit']) {
    this.settings = settings;
    this.#emit = emit;
    this.root.addEventListener('keydown', (event) => {
      // Documentation sites turn the page on an arrow key, or open their search on a letter.
      if (this.#press(event) || isNavigation(event)) event.stopPropagation();
    });
    this.root.addEventListener('click', (event) => {
      const { activeElement } = this.root.getRootNode() as ShadowRoot;
      if (isClickedButton(event, activeElement)) this.focus();
    });
  }

  get mode(): Mode {
    const { board } = this.settings;
    if (board.hasAttribute('mode')) return board.mode;
    return MODES.find((mode) => mode === this.#link?.mode) ?? 'watch';
  }

  get hasState(): boolean {
    return !!this.view && !!this.#standing;
  }

  get state(): BoardState | null {
    this.#state ??= this.view?.state();
    return this.#state ?? null;
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this.view?.setVisible(visible);
  }

  /** One of ours. What is shown is made again in its words, at the same position. */
  set language(language: string) {
    this.root.lang = language;
    if (language === this.words.language) return;
    this.words = wordsIn(language);
    const { game, solving, view, mode } = this;
    if (this.#failed) fill(this.root, failure(this.words, ...this.#failed));
    if (!game || !solving || !view) return;
    const { moves, cursor, played } = game;
    const again = this.#show(game, solving, mode === 'play' ? played : this.#given);
    game.follow(moves, cursor);
    again.takeOver?.(view);
    again.update();
    again.setVisible(this.#visible);
    if (cursor < moves.length || this.settings.board.loop) this.#autoplay(again);
  }

  /** Reads a level. The board stays as it was until `begin`. */
  async read(input: string | Uint8Array, signal: AbortSignal): Promise<void> {
    const level =
      this.level ?? (await run(readLevel, { input }, { signal, here: isSmall({ input }) }));
    if (level instanceof Error) throw level;
    if (level.text !== this.game?.level.text) this.#take(level);
    this.solving ??= new OwnSolving(level, () => this.view?.update());
    this.#link = level.link;
  }

  /** Starts the level afresh in the present mode. It resolves once there are moves to watch, or at a pause. */
  async begin(): Promise<void> {
    const { game, solving, mode, settings } = this;
    if (!game || !solving) return;
    const moves = settings.board.moves ?? this.#link?.moves;
    const given = moves === undefined ? undefined : game.spell(moves);
    const view = this.#show(game, solving, given);
    const reveal = (): unknown => view === this.view && view.setVisible(this.#visible);
    // A large board's first picture is slow. Where the search is quick, it is drawn once, with its route.
    const waits = mode === 'watch' && !solving.outcome && game.layout.cells.length > LARGE_BOARD;
    if (waits) setTimeout(reveal, QUICK_SEARCH_MS);
    else reveal();
    if (mode === 'search') {
      this.#autoplay(view);
      // A change of language may replace the view meanwhile.
      while (this.view?.pending?.()) await this.view.pending();
      return;
    }
    const solved = solving.start().catch(ignore);
    if (mode !== 'watch') return;
    if (given !== undefined) return this.#autoplay(view);
    await Promise.race([solved.then(() => this.#autoplay(view)), solving.whenPaused()]);
  }

  /** Gives the result from the level's start, and reports it. Unless `asked`, it may pause. */
  async solve({ asked = false } = {}): Promise<Result> {
    if (!this.game || !this.solving) throw new Error('The board has no level.');
    const { answer } = await (asked ? solveWithoutPause(this.solving) : this.solving.start());
    this.#emit('solved', toResult(answer));
    return toResult(answer);
  }

  fail(error: Error, input: FailedInput): void {
    this.clear();
    this.#failed = [error, input];
    fill(this.root, failure(this.words, error, input));
    this.#emit('error', error);
  }

  /** Stops a search of its own, and gives back the wasm's memory. */
  release(): void {
    if (this.solving instanceof OwnSolving) this.solving.cancel();
    this.game?.release();
  }

  clear(): void {
    this.#dropView();
    this.release();
    if (this.solving instanceof OwnSolving) this.solving = undefined;
    this.game = this.#failed = undefined;
    fill(this.root);
  }

  actionFor(key: string): (() => void) | undefined {
    return actionFor(this.view?.actions() ?? {}, key);
  }

  focus(options: FocusOptions = { preventScroll: true }): void {
    this.root.querySelector<HTMLElement>('[tabindex="0"]')?.focus(options);
  }

  /** Acts on a key, and says whether it had a use for it. */
  #press(event: KeyboardEvent): boolean {
    const action = !isTaken(event) && this.actionFor(keyName(event) ?? '');
    if (!action) return false;
    event.preventDefault();
    action();
    return true;
  }

  #take(level: LevelData): void {
    const hadFocus = this.root.matches(':focus-within');
    const game = new Game(level);
    this.clear();
    this.game = game;
    if (hadFocus) this.root.focus({ preventScroll: true });
  }

  #show(game: Game, solving: Solving, given: string | undefined): View {
    const { words, settings, chooser, attempt } = this;
    const hadFocus = this.root.matches(':focus-within');
    const options = this.#link?.skipped.slice(0, 3);
    this.#dropView();
    this.#given = given;
    this.view = new VIEWS[this.mode]({
      words,
      game,
      solving,
      given,
      settings,
      chooser,
      attempt,
      warning: options?.length ? words.options.skipped({ options }) : undefined,
      emit: this.#emit,
      standsAt: (values) => this.#standsAt(values),
      solve: () => void this.solve().then(() => this.#autoplay(this.view), ignore),
    });
    fill(this.root, this.view.root);
    if (hadFocus) this.focus();
    return this.view;
  }

  #dropView(): void {
    const { view } = this;
    this.view = this.#standing = this.#state = undefined;
    view?.dispose();
  }

  #standsAt(values: unknown[] | undefined): void {
    const before = this.#standing;
    this.#standing = values;
    const isSame =
      values?.length === before?.length && values?.every((each, at) => each === before?.[at]);
    if (isSame) return;
    this.#state = undefined;
    // A view that is being made or taken away is not on the board.
    if (values && this.view) this.#emit('change');
  }

  #autoplay(view: View | undefined): void {
    if (this.settings.board.autoplay && view === this.view && this.mode !== 'play') view?.play();
  }
}
