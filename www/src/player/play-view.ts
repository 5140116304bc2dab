import { Lightbulb, Pause, RotateCcw, Undo2 } from 'lucide';
import type { Direction } from '#core';
import type { Frame } from '../paint/frame.ts';
import { type Actions, commandButton } from '../ui/commands.ts';
import { button, enable, fill, h, relabel, setText } from '../ui/dom.ts';
import type { Said } from '../words/words.ts';
import type { Step } from './game.ts';
import { GameView } from './game-view.ts';
import { directionOf, lengthOf, movePlace, nameOf } from './letters.ts';
import { describePiece } from './narration.ts';
import type { Message } from './notice.ts';
import { pad } from './pad.ts';
import { PositionSolver } from './position-solver.ts';
import { optimumOf, solveWithoutPause } from './solving.ts';
import { onSwipe } from './swipe.ts';
import type { ViewContext } from './view.ts';

/** The reader plays, and may ask for help from wherever they stand. */
export class PlayView extends GameView {
  readonly #pad = pad(this.words, this.game.layout, (move) => this.#go(move));
  protected readonly ownActions: Actions = {
    ...this.#pad.actions,
    undoMove: () => this.undo(),
    redoMove: () => this.redo(),
    restart: () => this.reset(),
    hint: () => this.#ask(() => this.#giveHint()),
    finish: () => (this.playing ? this.pause() : this.#ask(() => this.#finish())),
    firstMistake: () => this.#ask(() => this.#review()),
  };
  readonly #solver = new PositionSolver(this.game.level, this.context.solving);
  readonly #score = h('span', { class: 'score', part: 'score' });
  readonly #buttons: Record<'undo' | 'restart' | 'help' | 'review', HTMLElement>;
  /** The kinds of help, which the Help button shows. */
  readonly #offers = h('div', { class: 'bar offers', hidden: true });
  /** The moves with which it opens. */
  readonly #opening: string;
  readonly #restore = button(this.words.play.restore, () => this.#reopen(), { class: 'restore' });
  #hint: Frame['hint'];
  /** The moves after which the level was found to be lost, while they are still played. */
  #deadEnd: string | undefined;

  constructor(context: ViewContext) {
    super(context, 'play', context.words.play.keys);
    const [{ words }, actions] = [context, this.ownActions];
    const offer = (name: 'hint' | 'firstMistake' | 'finish'): HTMLElement =>
      commandButton(words, name, actions);
    const help = (): void => (this.playing ? this.pause() : this.#offer(!!this.#offers.hidden));
    const buttons = {
      undo: commandButton(words, 'undoMove', actions, Undo2, { class: 'undo' }),
      restart: commandButton(words, 'restart', actions, RotateCcw, { class: 'shrinks' }),
      help: button(words.play.help, help, { icon: Lightbulb }),
      review: offer('firstMistake'),
    };
    this.#buttons = buttons;
    fill(this.#offers, offer('hint'), buttons.review, offer('finish'));
    fill(this.controls, buttons.undo, buttons.restart, buttons.help, this.#pad.root);
    this.area.root.append(this.#score, this.#offers, this.#restore);
    this.area.viewport.dragPans = false;
    onSwipe(this.area.canvas, (direction) => {
      this.area.focus();
      this.#go(direction);
    });
    const given = context.given ?? '';
    this.game.follow(given, given.length);
    this.game.follow(this.game.played, this.game.cursor);
    this.#opening = this.game.played;
    if (given) this.onMoved();
    this.update();
  }

  /** A jump is said aloud, as a move is. */
  override seek(count: number): void {
    super.seek(count);
    const { words, game } = this;
    const when = game.played
      ? words.play.atMove({ move: lengthOf(game.played) })
      : words.play.atStart;
    const where = describePiece(words, game.layout, game.scene());
    this.area.say(words.sentences({ each: [when, where] }));
  }

  override dispose(): void {
    this.#solver.drop();
    super.dispose();
  }

  protected refreshControls(): void {
    const { cursor, won, played } = this.game;
    const optimum = optimumOf(this.context.solving);
    const { undo, restart, help, review } = this.#buttons;
    const { words } = this;
    const made = { moves: lengthOf(played) };
    setText(
      this.#score,
      optimum ? words.play.score({ ...made, shortest: optimum }) : words.moves(made),
    );
    for (const each of [undo, restart, review]) enable(each, cursor > 0);
    if (this.playing) relabel(help, words.transport.pause, Pause);
    else relabel(help, words.play.help, Lightbulb);
    help.setAttribute('aria-expanded', String(!this.#offers.hidden));
    for (const each of this.#offers.querySelectorAll('button'))
      if (each !== review) enable(each, !won);
    this.root.classList.toggle('won', won);
    // Restart does as much for a figure that has it and opens at the start.
    const { attempt, settings } = this.context;
    const canRestart = settings.controls && !this.#opening;
    this.#restore.hidden = !!attempt || canRestart || played === this.#opening;
  }

  protected decoration(travelled: number): Partial<Frame> {
    const route = { segments: this.game.trail.segments, travelled, ahead: false };
    return { hint: this.#hint, route: this.game.won || this.playing ? route : undefined };
  }

  protected explain(_: Step, reason: Said): Message {
    this.#offer(false);
    return this.standingMessage() ?? this.passing({ text: this.words.sentence(reason) });
  }

  protected override standingMessage(): Message | undefined {
    const { play } = this.words;
    const optimum = optimumOf(this.context.solving);
    if (this.#deadEnd && optimum !== undefined) {
      const run = (): void => this.#advise(() => this.#goBack());
      return { text: play.deadEnd, tone: 'bad', action: { label: play.goBack, run } };
    }
    // A page that keeps the attempt tells of a win itself.
    if (!this.game.won || this.context.attempt) return undefined;
    const moves = lengthOf(this.game.played);
    const extra = moves - (optimum ?? moves);
    const won = extra > 0 ? play.wonInMore : optimum ? play.wonInFewest : play.won;
    return { text: won({ moves, extra }), tone: 'good' };
  }

  /** Play has no control for speed, so one that the reader chose elsewhere does not hold here. */
  protected override speed(): number {
    return this.context.settings.board.speed;
  }

  protected override onMoved(): void {
    const { attempt } = this.context;
    // A fresh attempt must not be able to redo the moves that were made for the last.
    if (this.game.cursor === 0 && attempt?.isHelped()) this.game.follow('');
    attempt?.moved(this.game.played, this.game.won);

    this.#solver.drop();
    this.#offer(false);
    this.#hint = undefined;
    if (!this.game.played.startsWith(this.#deadEnd ?? '')) this.#deadEnd = undefined;
    if (!this.#deadEnd && !this.game.won) this.#advise(() => this.#lookForDeadEnd());
  }

  #go(move: Direction | 'swap'): void {
    this.move(this.game.spell(move));
  }

  #offer(isOpen: boolean): void {
    if (this.#offers.matches(':focus-within')) this.area.focus();
    this.#offers.hidden = !isOpen;
    if (isOpen) this.#offers.querySelector('button')?.focus();
    this.update();
  }

  #ask(question: () => Promise<unknown>): void {
    this.#offer(false);
    this.#advise(question);
  }

  /** Brings the figure back as its writer made it. */
  #reopen(): void {
    this.area.focus();
    this.game.follow(this.#opening);
    this.seek(this.#opening.length);
  }

  /** It waits for the level's own search, which would otherwise have to share its memory. */
  async #lookForDeadEnd(): Promise<void> {
    const { solving } = this.context;
    const { played } = this.game;
    if (solving.running) await solving.start();
    if (played === this.game.played && !solving.cancelled) await this.#wayOn(false);
  }

  /** Runs a question to the solver. One that a later move made moot ends in silence. */
  #advise(question: () => Promise<unknown>): void {
    question()
      .catch((error: Error) => {
        if (error.name !== 'AbortError')
          this.remark = { text: this.words.sentence(error), tone: 'bad' };
      })
      .finally(() => this.update());
  }

  /** The moves of a shortest way on, if there is one. */
  async #wayOn(asked: boolean): Promise<string | undefined> {
    const { played } = this.game;
    const answer = await this.#solver.solveFrom(played, asked);
    if (asked) this.remark = undefined;
    if (answer.status === 'solved') return answer.moves;
    if (answer.status === 'impossible') this.#deadEnd = played;
    else if (asked) this.remark = { text: this.words.sentence(answer.reason), tone: 'bad' };
    return undefined;
  }

  async #giveHint(): Promise<void> {
    const letter = (await this.#wayOn(true))?.[0];
    if (!letter) return;
    if (!this.#hint) this.context.attempt?.hinted();
    this.#hint = nameOf(letter);
    this.remark = { text: this.words.play.hint({ move: this.#name(letter) }) };
  }

  async #finish(): Promise<void> {
    const rest = await this.#wayOn(true);
    if (!rest) return;
    this.game.follow(this.game.played + rest, this.game.cursor);
    this.context.attempt?.helped();
    this.play();
  }

  async #goBack(): Promise<void> {
    this.seek(await this.#solver.lastWinnable(this.game.played));
    this.remark = { text: this.words.play.wentBack({ move: lengthOf(this.game.played) }) };
  }

  async #review(): Promise<void> {
    const { played, won } = this.game;
    const { answer } = await solveWithoutPause(this.context.solving);
    if (answer.status !== 'solved') return;
    const kept = await this.#solver.lastOptimal(played, answer.length);
    // Asked after every move, it would lead to a perfect win as surely as hints do.
    if (!won) this.context.attempt?.hinted();
    const letter = played[kept];
    if (!letter) {
      this.remark = { text: this.words.play.noMistake, tone: 'good' };
      return;
    }
    const text = this.words.play.mistake({ at: movePlace(played, kept), move: this.#name(letter) });
    this.remark = { text, action: { label: this.words.play.goThere, run: () => this.seek(kept) } };
  }

  #name(letter: string): string {
    const direction = directionOf(letter);
    return direction
      ? this.words.puzzles[this.game.layout.puzzle].directions[direction]
      : this.words.play.swap;
  }
}
