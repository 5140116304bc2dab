import { deferred } from '../engine/deferred.ts';
import { toError } from '../engine/level-error.ts';
import type { Result } from '../engine/types.ts';
import type { FailedInput } from '../player/failure.ts';
import { markLines, placeMarks, readLine } from '../player/figure/read-marks.ts';
import type { BoardState, Mark } from '../player/figure/types.ts';
import { Player } from '../player/player.ts';
import { Settings } from '../player/settings.ts';
import { h, setText, styleSheet } from '../ui/dom.ts';
import { closestLanguage } from '../words/choice.ts';
import { attributeWarnings, markWarnings } from './attribute-warnings.ts';
import { ATTRIBUTES, type AttributeName, adoptEarlyProperties, reflect } from './attributes.ts';
import styles from './element.css' with { type: 'text' };
import type { Listen } from './events.ts';
import { levelSource } from './level-source.ts';
import { isOnDarkPage, nearestLang, observeLang } from './surroundings.ts';

// A server has no HTMLElement, and may still import this file.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

const PRINT_EVENTS = ['beforeprint', 'afterprint'];

let sheet: CSSStyleSheet | undefined;

/** For our own page. It is no part of the element's surface. @internal */
export let playerIn: (board: TumblewallBoard) => Player;

/**
 * A live board of Bloxorz or Wall Pushers.
 * @tagname tumblewall-board
 */
export class TumblewallBoard extends Base {
  /** @internal */
  static readonly observedAttributes = Object.keys(ATTRIBUTES);

  /** Level text or a link. It wins over `src`, and `src` over the text inside the element. */
  declare level: string | null;
  /** The address of a file with one level. */
  declare src: string | null;
  /** Moves to watch in place of a shortest solution, or, in play mode, the moves already made. */
  declare moves: string | null;
  /** Whether the reader watches a solution, plays, or watches a search. */
  declare mode: 'watch' | 'play' | 'search';
  /** Starts playing once the board is in view. */
  declare autoplay: boolean;
  /** Plays again from the start after the last move. */
  declare loop: boolean;
  /** 1 is normal. */
  declare speed: number;
  /** `auto` follows the page around the board. */
  declare theme: 'auto' | 'light' | 'dark';
  /** False hides the bar under the board. */
  declare controls: boolean;
  /** Makes the height follow the level's shape. */
  declare fit: boolean;
  /** What appears, out of `board route caption counts queue legend controls`. Without it, all do. */
  declare show: string | null;
  /** Numbers the rows and the columns. */
  declare coordinates: boolean;
  /** For `search`: `bfs`, `dfs`, `iddfs`, `ucs`, `greedy`, `astar` or `idastar`, or two side by side. */
  declare algorithm: string | null;
  /** For `search`: the layer at which the figure stands. */
  declare layer: string | null;
  /** For `search`: the step at which the figure stands, one for each search, or `end`. */
  declare step: string | null;
  /** For `search`: what moves cost, such as `fragile=3 bridge=2`. */
  declare costs: string | null;
  /** For `search`: the order of neighbours, such as `URDL`. */
  declare order: string | null;
  /** For `search`: writes distances on the cells. */
  declare labels: boolean;
  /** For `search`: false turns the visited set off. */
  declare visited: boolean;
  /** For `search`: opens the table of all searches. */
  declare compare: boolean;
  /** For `search`: a click changes a tile or a wall. */
  declare editable: boolean;

  declare addEventListener: Listen & HTMLElement['addEventListener'];
  declare removeEventListener: Listen & HTMLElement['removeEventListener'];

  static {
    playerIn = (board) => board.#player;
  }

  readonly #player: Player = new Player(new Settings(this), (type, detail) => {
    // Until it is ready, the board is on its way to a state, of which it then tells once.
    if (type !== 'change' || this.#ready.settled)
      this.dispatchEvent(new CustomEvent(type, { detail }));
  });
  readonly #warning = h('p', { class: 'warning', hidden: true });
  readonly #edits = new MutationObserver(() => this.#textChanged());
  readonly #langs = new MutationObserver(() => this.#translate());
  readonly #visibility = new IntersectionObserver((entries) => {
    this.#player.visible = this.isConnected && !!entries.at(-1)?.isIntersecting;
  });
  #marks: readonly Mark[] = Object.freeze([]);
  #printing = false;
  #ready = deferred();
  #loading = new AbortController();
  /** What the next load must do. Undefined while none is due. */
  #due: 'read' | 'begin' | undefined = 'read';

  constructor() {
    super();
    const probe = h('div', { class: 'probe' });
    probe.addEventListener('transitionend', () => this.#retheme());
    const shadow = this.attachShadow({ mode: 'open' });
    shadow.append(this.#player.root, probe, this.#warning);
    sheet ??= styleSheet(styles);
    shadow.adoptedStyleSheets = [sheet];
    this.#edits.observe(this, { childList: true, characterData: true, subtree: true });
  }

  /** Resolves when the present level is on the board with its moves, or its search pauses. Rejects if it is bad. */
  get ready(): Promise<void> {
    // Text that was set just now has not been reported yet.
    if (this.#edits.takeRecords().length > 0) this.#textChanged();
    // A search runs again after a change of its options, with no new load.
    const search = this.#ready.settled && this.#player.view?.pending?.();
    return search ? search.then(() => this.ready) : this.#ready.promise;
  }

  /** The moves made so far, swaps included. */
  get played(): string {
    return this.#player.game?.played ?? '';
  }

  /** Where the board stands. It is `null` while there is no level, or a search has yet to run. */
  get state(): BoardState | null {
    return this.#player.state;
  }

  /** What is drawn on cells and positions. Setting it replaces them all, and leaves the attribute alone. */
  get marks(): readonly Mark[] {
    return this.#marks;
  }

  set marks(given: Iterable<Mark> | string | null | undefined) {
    // Frameworks write a string to the property where there is one.
    if (typeof given === 'string') {
      this.setAttribute('marks', given);
      return;
    }
    if (given && !(Symbol.iterator in Object(given))) throw new TypeError('marks must be a list');
    const marks = Object.freeze([...(given ?? [])]);
    this.#player.settings.marks = placeMarks(marks);
    this.#marks = marks;
    this.#player.view?.update();
  }

  /** Waits for the level, and gives the result from its start. Its search never pauses. */
  async solve(): Promise<Result> {
    await this.ready;
    return this.#player.solve({ asked: true });
  }

  /** Plays the moves from here on, or from the start if they are over. */
  play(): void {
    this.#player.view?.play();
  }

  /** Stops playing. */
  pause(): void {
    this.#player.view?.pause();
  }

  /** Goes to the position after this many moves, or steps of a search, and pauses. */
  seek(count: number): void {
    this.#player.view?.seek(count);
  }

  /** Makes a move, or several, in any spelling. Stops at an illegal one, and then gives false. */
  move(move: string): boolean {
    const { game, view } = this.#player;
    try {
      return !!game && !!view && [...game.spell(String(move))].every((letter) => view.move(letter));
    } catch (thrown) {
      throw toError(thrown);
    }
  }

  /** Takes one move back. */
  undo(): void {
    this.#player.view?.undo();
  }

  /** Goes one move forward. */
  redo(): void {
    this.#player.view?.redo();
  }

  /** Goes back to the start. */
  reset(): void {
    this.#player.view?.reset();
  }

  /** Gives the board the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#player.focus(options);
  }

  /** @internal */
  connectedCallback(): void {
    adoptEarlyProperties(this);
    this.#retheme();
    this.#translate();
    observeLang(this, this.#langs);
    this.#visibility.observe(this);
    for (const type of PRINT_EVENTS) addEventListener(type, this.#onPrint);
    if (this.#due) this.#schedule(this.#due);
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#visibility.disconnect();
    this.#langs.disconnect();
    for (const type of PRINT_EVENTS) removeEventListener(type, this.#onPrint);
    this.#player.visible = false;
    // A board that is only being moved is back by then, and keeps its search.
    queueMicrotask(() => {
      if (this.isConnected) return;
      if (this.#player.solving?.running || !this.#ready.settled) this.#schedule('read');
      this.#player.release();
    });
  }

  /** @internal */
  attributeChangedCallback(name: AttributeName, before: string | null, now: string | null): void {
    const { settings } = this.#player;
    if (name === 'speed') settings.speed = this.speed;
    this.#player.root.dataset.hides = settings.hidden.join(' ');
    if (name === 'marks') this.marks = markLines(now).flatMap(readLine);
    if (before === now) return;
    if (this.isConnected) this.#warn();
    if (name === 'level' || name === 'src') this.#schedule('read');
    else if (name === 'mode' || name === 'moves') this.#schedule('begin');
    else if (name === 'theme') this.#retheme();
    else if (name === 'fit') this.#player.root.classList.toggle('fit', this.fit);
    else if (name === 'autoplay' && this.autoplay && this.#player.mode !== 'play') this.play();
    else this.#player.view?.update();
  }

  #textChanged(): void {
    if (!this.level?.trim() && !this.src?.trim()) this.#schedule('read');
  }

  /** Changes made in one task lead to one load. */
  #schedule(work: 'read' | 'begin'): void {
    if (this.#due !== 'read') this.#due = this.#player.game ? work : 'read';
    if (this.#ready.settled) this.#ready = deferred();
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    queueMicrotask(() => !signal.aborted && this.isConnected && void this.#load(signal));
  }

  async #load(signal: AbortSignal): Promise<void> {
    const player = this.#player;
    let input: string | Uint8Array | undefined;
    try {
      if (this.#due === 'read') {
        input = await levelSource(this, signal);
        signal.throwIfAborted();
        if (!input) return player.clear();
        await player.read(input, signal);
        signal.throwIfAborted();
      }
      this.#due = undefined;
      await player.begin();
      signal.throwIfAborted();
    } catch (thrown) {
      if (signal.aborted) return;
      // Before the event, whose listener may already set another level.
      const error = toError(thrown);
      this.#ready.reject(error);
      player.fail(error, this.#failedInput(input));
      return;
    }
    this.#warn();
    this.#ready.resolve();
    this.dispatchEvent(new CustomEvent('ready'));
    if (!signal.aborted && player.hasState) this.dispatchEvent(new CustomEvent('change'));
    if (!signal.aborted && !player.solving?.cancelled && player.mode !== 'search')
      player.solve().catch(() => undefined);
  }

  /** What the line and column of an error are in. Once the level is read, that is the moves. */
  #failedInput(level: string | Uint8Array | undefined): FailedInput {
    if (!this.#due) return { text: this.moves ?? undefined, areMoves: true };
    return { text: level, name: this.level?.trim() ? undefined : this.src?.trim() };
  }

  #translate(): void {
    this.#player.language = this.#warning.lang = closestLanguage([nearestLang(this)]);
    this.#warn();
  }

  #warn(): void {
    const { words, game } = this.#player;
    const each = [...attributeWarnings(this, words), ...markWarnings(this, words, game?.layout)];
    const text = words.sentences({ each });
    if (text && text !== this.#warning.textContent) console.warn(`Tumblewall: ${text}`, this);
    setText(this.#warning, text);
    this.#warning.hidden = !text;
  }

  readonly #onPrint = ({ type }: Event): void => {
    this.#printing = type === 'beforeprint';
    this.#retheme();
    if (!this.#printing) return;
    // Out of view, a canvas is blank or behind.
    for (const canvas of this.#player.root.querySelectorAll('canvas'))
      canvas.dispatchEvent(new Event('beforeprint'));
  };

  #retheme(): void {
    const { theme } = this;
    // Paper is white, whatever the page is.
    const isDark = theme === 'auto' ? !this.#printing && isOnDarkPage(this) : theme === 'dark';
    this.toggleAttribute('data-dark', isDark);
    this.#player.view?.retheme();
  }
}

reflect(TumblewallBoard.prototype);
