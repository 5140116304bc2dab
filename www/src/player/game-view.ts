import type { Position } from '../engine/types.ts';
import type { Frame } from '../paint/frame.ts';
import { PUZZLES } from '../puzzles/registry.ts';
import type { Actions } from '../ui/commands.ts';
import { h } from '../ui/dom.ts';
import type { Said } from '../words/words.ts';
import { Animator } from './animator.ts';
import { BoardArea } from './board-area.ts';
import type { BoardState } from './figure/types.ts';
import type { Step } from './game.ts';
import { directionOf, lengthOf } from './letters.ts';
import { narrate } from './narration.ts';
import type { Message } from './notice.ts';
import { View, type ViewContext } from './view.ts';

const LOOP_PAUSE_MS = 1200;
const PASSING_MS = 4000;

/** What watching and playing share: moves made at once in the game, and shown in their turn. */
export abstract class GameView extends View {
  readonly root: HTMLElement;
  protected readonly game = this.context.game;
  protected readonly area: BoardArea;
  protected readonly controls = h('div', { class: 'controls', part: 'controls' });
  protected abstract readonly ownActions: Actions;
  /** A message about the last thing done. The next thing done clears it. */
  protected remark: Message | undefined;
  readonly #animator = new Animator({
    speed: () => this.speed(),
    onIdle: () => this.#continuePlayback(),
    draw: () => this.#draw(),
  });
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #looping: ReturnType<typeof setTimeout> | undefined;

  constructor(context: ViewContext, name: string, keyHelp: string) {
    super(context);
    this.area = new BoardArea(context, keyHelp);
    this.root = h('div', { class: `view ${name}` }, this.area.root, this.controls);
  }

  play(): void {
    if (this.game.cursor >= this.game.moves.length || this.game.won) this.seek(0);
    this.playing = true;
    this.remark = undefined;
    this.#animator.wake();
    this.update();
  }

  pause(): void {
    clearTimeout(this.#looping);
    this.#looping = undefined;
    this.playing = false;
    this.update();
  }

  seek(count: number): void {
    const wasWon = this.game.won;
    this.pause();
    this.game.seek(count);
    this.#animator.clear();
    this.#moved();
    if (!wasWon) this.#reportWin();
  }

  move(letter: string): boolean {
    this.pause();
    return this.#show(this.game.attempt(letter), true);
  }

  undo(): void {
    this.pause();
    const step = this.game.back();
    if (step) this.#show(step, true);
  }

  redo(): void {
    const letter = this.game.moves[this.game.cursor];
    if (letter) this.move(letter);
    else this.pause();
  }

  reset(): void {
    this.seek(0);
  }

  actions(): Actions {
    return this.area.actions(this.ownActions);
  }

  state(): BoardState {
    const { cursor, trail, start, played } = this.game;
    const position = (played ? start.play(played) : start) as Position;
    return { step: cursor, steps: trail.legal, position, moves: played };
  }

  update(): void {
    if (this.disposed) return;
    this.context.standsAt([this.game.cursor, this.game.moves]);
    this.refreshSoon();
  }

  retheme(): void {
    this.area.viewport.retheme();
  }

  setVisible(visible: boolean): void {
    if (visible) this.area.viewport.connect();
    else this.area.viewport.disconnect();
    this.#animator.visible = visible;
  }

  dispose(): void {
    this.disposed = true;
    this.pause();
    this.#animator.visible = false;
    this.area.dispose();
  }

  protected refresh(): void {
    this.controls.hidden = !this.context.settings.controls;
    this.area.notice.show(this.remark ?? this.standingMessage() ?? this.#generalMessage());
    this.refreshControls();
    if (!this.#animator.current) this.#draw();
  }

  protected abstract refreshControls(): void;

  /** What this mode adds to the picture. `travelled` moves are behind the piece. */
  protected abstract decoration(travelled: number): Partial<Frame>;

  protected abstract explain(refused: Step, reason: Said): Message;

  /** A message that holds for as long as the position does. */
  protected standingMessage(): Message | undefined {
    return undefined;
  }

  protected speed(): number {
    return this.context.settings.speed;
  }

  /** The position has changed. */
  protected onMoved(): void {}

  /** Gives back a remark, which goes by itself once it has been read. */
  protected passing(remark: Message): Message {
    setTimeout(() => {
      if (this.remark === remark) this.remark = undefined;
      this.update();
    }, PASSING_MS);
    return remark;
  }

  #show(step: Step, aloud: boolean): boolean {
    const { refusal } = step.report;
    if (refusal?.effect !== 'idle') this.#animator.add(step);
    if (aloud) this.area.say(narrate(this.words, this.game.layout, step));
    if (aloud) this.context.attempt?.stepped(step);
    if (refusal) {
      this.remark = this.explain(step, refusal.reason);
      this.update();
      return false;
    }
    this.#moved();
    if (step.backwards) return true;
    this.context.emit('move', { move: step.letter, index: step.index });
    this.#reportWin();
    return true;
  }

  #moved(): void {
    this.remark = undefined;
    this.onMoved();
    this.update();
  }

  #reportWin(): void {
    const { won, played } = this.game;
    if (won) this.context.emit('win', { moves: played, length: lengthOf(played) });
  }

  #continuePlayback(): void {
    if (!this.playing || this.#looping) return;
    const letter = this.game.moves[this.game.cursor];
    if (letter) {
      if (!this.#show(this.game.attempt(letter), false)) this.pause();
    } else if (this.context.settings.board.loop && this.game.cursor > 0) {
      this.#looping = setTimeout(() => this.play(), LOOP_PAUSE_MS);
    } else {
      this.pause();
    }
  }

  #draw(): void {
    if (this.disposed) return;
    const { layout } = this.game;
    const { current: step, progress } = this.#animator;
    const reach = this.context.solving.outcome?.reach;
    if (!step || this.#reducedMotion.matches) {
      const count = step
        ? step.index + Number(!step.backwards && !step.report.refusal)
        : this.game.cursor;
      const scene = step ? step[step.backwards ? 'scene' : 'after'] : this.game.scene();
      this.area.show({ layout, scene, reach, ...this.decoration(count) });
      return;
    }
    const { scene, after, report, letter, backwards, index } = step;
    const direction = directionOf(letter);
    const motion = { direction, report, after, progress: backwards ? 1 - progress : progress };
    this.area.show({ layout, scene, reach, motion, ...this.decoration(index), hint: undefined });
  }

  #generalMessage(): Message | undefined {
    const { solving, warning, words } = this.context;
    const { layout } = this.game;
    const { answer, reach } = solving.outcome ?? {};
    if (solving.paused) {
      const action = { label: words.solving.keepGoing, run: () => solving.keepGoing() };
      const depth = solving.progress?.depth;
      const each = [words.solving.paused, depth ? words.solving.bound({ depth }) : ''];
      return { text: words.sentences({ each }), action };
    }
    if (solving.progress) {
      const action = { label: words.solving.cancel, run: () => solving.cancel() };
      return { text: words.solving.running(solving.progress), silent: true, action };
    }
    if (solving.cancelled) {
      const action = { label: words.solving.again, run: () => this.context.solve() };
      return { text: words.solving.cancelled, action };
    }
    if (answer?.status === 'unknown') return { text: words.sentence(answer.reason), tone: 'bad' };
    if (!reach) return warning ? { text: warning } : undefined;
    const why = PUZZLES[layout.puzzle].words.whyImpossible(words, layout, reach);
    return { text: words.sentences({ each: [words.solving.noSolution, why] }), tone: 'bad' };
  }
}
