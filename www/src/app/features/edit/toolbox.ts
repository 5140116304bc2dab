import { FlipHorizontal2, FlipVertical2, Minus, Plus, RotateCw, SquareDashed } from 'lucide';
import type { Direction } from '#core';
import type { Tool } from '../../../puzzles/puzzle.ts';
import { RESIZE } from '../../../puzzles/tools.ts';
import { type Actions, commandButton, shownKey } from '../../../ui/commands.ts';
import { button, fill, h, icon, setPressed, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { paintSample } from '../../widgets/swatch.ts';
import type { ToolController } from './tool-controller.ts';
import { VERBS } from './wiring.ts';

const SIDES: Direction[] = ['up', 'left', 'right', 'down'];

/** The tools, a line on the one in use, and its options. */
export class Toolbox {
  readonly root: HTMLElement;
  /** The buttons at each side of the board that resize it. */
  readonly handles: HTMLElement[];
  readonly #controller: ToolController;
  readonly #hint = h('p', { class: 'hint' });
  readonly #palette = h('div', {
    class: 'palette',
    role: 'group',
    'aria-label': words.editor.tools,
  });
  readonly #boxed: HTMLElement;
  readonly #verbs: HTMLElement;
  readonly #done: HTMLElement;
  readonly #turns: HTMLElement;
  #tools: Tool[] = [];

  constructor(controller: ToolController, actions: Actions) {
    this.#controller = controller;
    this.#boxed = commandButton(words, 'rectangle', actions, SquareDashed);
    this.#verbs = h(
      'div',
      { class: 'verbs', role: 'group', 'aria-label': words.editor.effect },
      ...VERBS.map((verb, index) =>
        button(words.editor.verbs[verb], () => controller.setVerb(verb), {
          key: String(index + 1),
        }),
      ),
    );
    const finish = (): void => {
      controller.choose(controller.tool);
      this.#palette.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
    };
    this.#done = button(words.editor.done, finish, {
      class: 'primary',
      key: shownKey('endWiring'),
    });
    this.#turns = h(
      'div',
      { class: 'row' },
      button(words.editor.rotate, () => controller.apply({ transform: 'rotate' }), {
        icon: RotateCw,
      }),
      button(words.editor.mirror, () => controller.apply({ transform: 'mirror' }), {
        icon: FlipVertical2,
      }),
      button(words.editor.flip, () => controller.apply({ transform: 'flip' }), {
        icon: FlipHorizontal2,
      }),
    );
    this.handles = SIDES.map((side) =>
      h(
        'div',
        { class: `handle ${side}` },
        button(words.editor.shrink[side], () => controller.apply({ transform: { shrink: side } }), {
          icon: Minus,
          bare: true,
        }),
        button(words.editor.grow[side], () => controller.apply({ transform: { grow: side } }), {
          icon: Plus,
          bare: true,
        }),
      ),
    );
    const options = [this.#boxed, this.#verbs, this.#done, this.#turns];
    this.root = h(
      'div',
      { class: 'toolbox' },
      h('div', { class: 'options' }, this.#hint, ...options),
      this.#palette,
    );
  }

  update(): void {
    const { tools, tool, wiring, boxed, refusal, hint, layout } = this.#controller;
    if (tools !== this.#tools) this.#fillPalette(tools);
    for (const [index, each] of [...this.#palette.children].entries()) {
      setPressed(each, tools[index] === tool);
    }
    for (const [index, each] of [...this.#verbs.children].entries()) {
      setPressed(each, VERBS[index] === wiring?.verb);
    }
    setPressed(this.#boxed, boxed);
    setText(this.#hint, hint || `${layout?.rows}×${layout?.columns}`);
    this.#hint.classList.toggle('problem', Boolean(refusal));
    this.#boxed.hidden = !tool.rectangle;
    this.#verbs.hidden = !wiring || wiring.isSplit;
    this.root.classList.toggle('asking', !!wiring && !wiring.isSplit && !wiring.verb);
    this.#done.hidden = !wiring;
    for (const each of [this.#turns, ...this.handles]) each.hidden = tool !== RESIZE;
  }

  /** Draws the tools' tiles, in the colours that the page has now. */
  paint(): void {
    for (const [index, { look }] of this.#tools.entries()) {
      const canvas = this.#palette.children[index]?.querySelector('canvas');
      if (canvas && 'layout' in look) paintSample(canvas, look);
    }
  }

  #fillPalette(tools: Tool[]): void {
    this.#tools = tools;
    const buttons = tools.map((tool) => {
      const { id, key, look } = tool;
      const options = { class: 'quiet tool', key: key.toUpperCase() };
      const element = button(words.tools[id].name, () => this.#controller.choose(tool), options);
      element.prepend('layout' in look ? h('canvas', { 'aria-hidden': 'true' }) : icon(look));
      return element;
    });
    fill(this.#palette, ...buttons);
    this.paint();
  }
}
