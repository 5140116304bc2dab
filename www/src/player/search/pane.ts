import { PUZZLES } from '../../puzzles/registry.ts';
import { fill, h, setText } from '../../ui/dom.ts';
import { BoardArea } from '../board-area.ts';
import type { ViewContext } from '../view.ts';
import type { Algorithm } from './algorithms.ts';
import { chart } from './chart.ts';
import { swatch } from './legend.ts';
import { cellForNumbers } from './marks.ts';
import {
  eachSpot,
  type Moment,
  momentAt,
  nextUp,
  nodesAt,
  priorityOf,
  type Spot,
} from './moment.ts';
import { algorithmOptions, select } from './options.ts';
import { type Look, NO_PIECE, searchPicture } from './picture.ts';
import { moved, spotAt } from './pointer.ts';
import { read, type Trace } from './trace.ts';
import { countsAt, describeLayer, place } from './words.ts';

const STRIP_LENGTH = 16;

interface Showing extends Look {
  controls: boolean;
  /** No search is coming. */
  hasFailed: boolean;
  /** It may be past either end. */
  step: number;
}

interface Hooks {
  choose(id: string): void;
  edit(spot: Spot): void;
  update(): void;
}

/** One algorithm at work: its counts, its board and its frontier. */
export class Pane {
  readonly root: HTMLElement;
  readonly area: BoardArea;
  readonly chart = chart();
  algorithm: Algorithm;
  trace: Trace | undefined;
  moment: Moment | undefined;
  /** Says the next thing that it shows aloud. */
  speak = false;
  readonly #hooks: Hooks;
  readonly #picker: HTMLSelectElement;
  readonly #name = h('strong');
  readonly #counts = h('span', { class: 'counts' });
  readonly #readout = h('p', { class: 'readout' });
  readonly #strip = h('div', { class: 'frontier' });
  #showing: Showing | undefined;
  /** What is pointed at: a node in the strip, or a spot and which of its nodes. */
  #node: number | undefined;
  #spot: Spot | undefined;
  #turn = 0;
  #byKeys = false;

  constructor(context: ViewContext, algorithm: Algorithm, hooks: Hooks) {
    const { words, game } = context;
    this.algorithm = algorithm;
    this.#hooks = hooks;
    this.area = new BoardArea(context, words.search.keys, hooks.update);
    this.#picker = select(algorithmOptions(words), hooks.choose);
    this.#picker.setAttribute('aria-label', words.search.algorithm);
    const caption = h('div', { class: 'caption' }, this.#picker, this.#name, this.#counts);
    const parts = [caption, this.#readout, this.area.root, this.#strip];
    this.root = h('div', { class: 'pane' }, ...parts);
    const { canvas, surface, viewport } = this.area;
    const { madeOf, pieceCanLie } = PUZZLES[game.layout.puzzle];
    const under = ({ clientX, clientY }: MouseEvent, edge?: number) =>
      spotAt(viewport.pointAt(clientX, clientY), edge);
    const point = (event: MouseEvent) => this.#point(under(event, pieceCanLie ? undefined : 0));
    canvas.addEventListener('pointermove', point);
    canvas.addEventListener('mouseleave', () => this.#point());
    surface.addEventListener('blur', () => this.#point());
    canvas.addEventListener('click', (event) => {
      this.#turn++;
      point(event);
      hooks.edit(under(event, madeOf === 'edges' ? undefined : 0));
    });
    this.#strip.addEventListener('pointermove', ({ target }) => {
      const node = (target as Element).closest('span')?.dataset.node;
      if (node && Number(node) !== this.#node) this.#point(undefined, Number(node));
    });
    this.#strip.addEventListener('mouseleave', () => this.#point());
  }

  /** Moves the pointer by half cells, from the start if it is not yet anywhere. */
  nudge([dx, dy]: Spot): void {
    const { trace } = this;
    if (!trace || !this.#showing) return;
    const { game, editable } = this.#showing;
    // Where no state is on an edge, edges matter only to an editor.
    const stride = PUZZLES[game.layout.puzzle].pieceCanLie || editable ? 1 : 2;
    if (this.#spot) this.#point(moved(game.layout, this.#spot, [dx * stride, dy * stride]));
    else eachSpot(trace.nodes, 0, (x, y) => this.#point([x, y]));
    this.#byKeys = this.speak = true;
  }

  /** Points at the next of the states that share the spot. */
  cycle(): void {
    this.#turn++;
    this.speak = true;
    this.#hooks.update();
  }

  /** Comes near enough for the numbers, around the node that was taken last. */
  zoomToRead(): void {
    const { trace, step = 0 } = this.moment ?? {};
    if (!trace) return;
    const zoom = (x: number, y: number) => this.area.viewport.reveal([x / 2, y / 2], true);
    eachSpot(trace.nodes, trace.taken[step] as number, zoom);
  }

  letGo(): void {
    this.#spot = this.#node = undefined;
  }

  editHere(): void {
    if (this.#spot) this.#hooks.edit(this.#spot);
  }

  show(showing: Showing): void {
    this.#showing = showing;
    const { words, game, choices, controls, step, editable } = showing;
    const { algorithm, trace } = this;
    const { layout } = game;
    const moment = trace && momentAt(trace, algorithm, step);
    this.moment = moment;
    const { pieceCanLie } = PUZZLES[layout.puzzle];
    this.area.viewport.roomyCell = cellForNumbers(pieceCanLie, choices.labels);
    this.#picker.value = algorithm.id;
    this.#picker.hidden = !controls;
    this.#name.hidden = controls;
    setText(this.#name, words.search.names[algorithm.id]);
    this.chart.show({
      moment,
      text: moment ? describeLayer(words, moment, algorithm, choices) : '',
    });
    this.#list(showing, moment);
    if (!moment) {
      setText(this.#readout, '');
      this.area.show({ layout, scene: NO_PIECE, flat: true, editing: editable });
      return;
    }

    const here = this.#spot ? nodesAt(moment, this.#spot) : [];
    const turn = this.#turn % here.length;
    const listed = this.#node !== undefined && this.#node < moment.to ? this.#node : undefined;
    const pointed = listed ?? here[turn];
    const cursor = this.#byKeys ? this.#spot : undefined;
    const look = { ...showing, pointed, cursor };
    const { frame, text, failed } = searchPicture(moment, algorithm, look);
    const readout =
      here.length > 1
        ? words.search.oneOf({ node: text, number: turn + 1, nodes: here.length })
        : text;
    setText(this.#readout, readout);
    this.#readout.classList.toggle('stopped', failed);
    const bare = !here.length && this.#spot?.map((half) => (half + 1) / 2).reverse();
    if (this.speak) this.area.say(bare ? words.search.noState({ place: `${bare}` }) : readout);
    this.speak = false;
    this.area.show(frame);
  }

  /** Writes the counts, and the head of the frontier. */
  #list({ words, hasFailed }: Showing, moment: Moment | undefined): void {
    const { algorithm } = this;
    const { frontier, by } = algorithm;
    const title = h('b', {}, by ? words.search.queueBy({ key: by }) : words.search[frontier]);
    if (!moment) {
      fill(this.#strip, title);
      fill(this.#counts, !hasFailed && words.search.searching);
      return;
    }
    const { trace } = moment;
    const counts = countsAt(words, moment);
    fill(
      this.#counts,
      ...counts.map(([amount, name]) => h('span', {}, h('b', {}, amount), ` ${name} `)),
    );
    const chip = (node: number): HTMLElement =>
      h(
        'span',
        { 'data-node': node, class: node === this.#node && 'pointed' },
        swatch(read(trace.nodes, node, 'shape'), 'waiting'),
        place(trace.nodes, node),
        h('small', {}, ` ${by ?? 'g'} ${priorityOf(trace.nodes, node, by)} `),
      );
    const chips = nextUp(moment, algorithm, STRIP_LENGTH).map(chip);
    fill(this.#strip, title, ...chips, !chips.length && words.search.empty);
  }

  #point(spot?: Spot, node?: number): void {
    if (`${spot}` !== `${this.#spot}`) this.#turn = 0;
    else if (node === this.#node && !this.#turn) return;
    this.#spot = spot;
    this.#node = node;
    this.#byKeys = false;
    this.#hooks.update();
  }
}
