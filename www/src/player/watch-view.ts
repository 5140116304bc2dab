import { Copy } from 'lucide';
import type { Frame } from '../paint/frame.ts';
import { copy } from '../ui/clipboard.ts';
import { type Actions, commandButton } from '../ui/commands.ts';
import { enable, fill, h, QUIET, setText } from '../ui/dom.ts';
import type { Said } from '../words/words.ts';
import type { Step } from './game.ts';
import { GameView } from './game-view.ts';
import { lengthOf, movePlace } from './letters.ts';
import { MoveStrip } from './move-strip.ts';
import type { Message } from './notice.ts';
import { optimumOf } from './solving.ts';
import { speedsFor, transport } from './transport.ts';
import type { ViewContext } from './view.ts';

/** Plays the given moves, or else a shortest solution. */
export class WatchView extends GameView {
  readonly #transport = transport(this, this.context, () => speedsFor(this.game.moves.length));
  protected readonly ownActions: Actions = {
    ...this.#transport.actions,
    groupBack: () => this.#jump(this.#strip.neighbour(this.game.cursor, -1)),
    groupForward: () => this.#jump(this.#strip.neighbour(this.game.cursor, 1)),
    copyMoves: () => void this.#copyMoves(),
  };
  readonly #strip = new MoveStrip(this.words, (count) => this.#jump(count));
  readonly #counter = h('span', { class: 'counter' });
  readonly #copy = commandButton(this.words, 'copyMoves', this.ownActions, Copy, QUIET);
  /** What `reset` returns to. Undefined until the solver has answered. */
  #line = this.context.given;

  constructor(context: ViewContext) {
    super(context, 'watch', context.words.watch.keys);
    const moves = h('div', { class: 'bar' }, this.#counter, this.#strip.root, this.#copy);
    fill(this.controls, moves, this.#transport.root);
    this.game.follow(this.#line ?? '');
    this.update();
  }

  override reset(): void {
    this.game.follow(this.#line ?? '');
    super.reset();
  }

  override update(): void {
    const answer = this.context.solving.outcome?.answer;
    if (this.#line === undefined && answer?.status === 'solved') {
      this.#line = answer.moves;
      this.reset();
    }
    super.update();
  }

  protected refreshControls(): void {
    const { moves, cursor, trail, played } = this.game;
    const [done, total] = [lengthOf(played), lengthOf(moves)];
    const description = this.words.watch.position({ done, total });
    this.#transport.show({ cursor, length: moves.length, description });
    this.#strip.show(moves, trail.legal, cursor);
    setText(this.#counter, moves ? `${done} / ${total}` : '');
    this.#counter.style.minWidth = `${2 * String(total).length + 2}ch`;
    enable(this.#copy, moves !== '');
  }

  protected decoration(travelled: number): Partial<Frame> {
    return { route: { segments: this.game.trail.segments, travelled, ahead: true } };
  }

  protected explain({ index, letter }: Step, reason: Said): Message {
    const { watch, phrase } = this.words;
    const at = movePlace(this.game.moves.slice(0, index) + letter, index);
    return { text: watch.illegal({ at, letter, reason: phrase(reason) }), tone: 'bad' };
  }

  /** The verdict on given moves, once they have all been played. */
  protected override standingMessage(): Message | undefined {
    const { moves, cursor, won } = this.game;
    const optimum = optimumOf(this.context.solving);
    if (!moves || cursor < moves.length || optimum === undefined) return undefined;
    if (!won) return { text: this.words.watch.stopsShort };
    const extra = lengthOf(moves) - optimum;
    return extra > 0 ? { text: this.words.watch.longer({ extra }) } : undefined;
  }

  /** A jump past an illegal move shows that move being refused. */
  #jump(count: number): void {
    this.seek(count);
    if (count > this.game.cursor) this.redo();
  }

  async #copyMoves(): Promise<void> {
    const copied = await copy(this.game.moves);
    this.remark = this.passing({ text: copied ? this.words.watch.copied : this.words.copyRefused });
    this.update();
  }
}
