import type { Direction, Verb } from '#core';
import { middle, same, VECTORS } from '../../../paint/position.ts';
import { describeWire } from '../../../player/narration.ts';
import type { Tool } from '../../../puzzles/puzzle.ts';
import { PUZZLES } from '../../../puzzles/registry.ts';
import { type Actions, actionFor } from '../../../ui/commands.ts';
import { words } from '../../../words/page.ts';
import type { EditorCanvas } from './editor-canvas.ts';
import { codeAt, hasWall } from './grid.ts';
import type { ToolController } from './tool-controller.ts';
import { VERBS } from './wiring.ts';

const SIDES: Record<string, Direction> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  w: 'up',
  a: 'left',
  s: 'down',
  d: 'right',
};

/** What a key does in the editor, whose `commands` are those that need no cursor. */
export function editorKeys(
  controller: ToolController,
  canvas: EditorCanvas,
  commands: Actions,
): (key: string, event: KeyboardEvent) => (() => void) | undefined {
  const step = (side: Direction, drags: boolean): void => {
    const [{ row, column }, [x, y]] = [canvas.cursor, VECTORS[side]];
    if (!drags) controller.end();
    else if (!controller.isDrawing) controller.begin(middle(canvas.cursor));
    canvas.moveCursor({ row: row + y, column: column + x });
    controller.move(middle(canvas.cursor));
  };

  const atCursor = (drags: boolean): Actions => {
    const [{ layout }, at] = [controller, canvas.cursor];
    const wall = (key = ''): void => {
      const side = SIDES[key] as Direction;
      if (layout) controller.apply({ wall: { at, side, present: !hasWall(layout, { at, side }) } });
    };
    return {
      cursor: (key = '') => step(SIDES[key] as Direction, drags),
      useTool() {
        controller.begin(middle(at));
        controller.end();
      },
      wall: layout && PUZZLES[layout.puzzle].madeOf === 'edges' ? wall : undefined,
    };
  };

  const sayWithHint = (name: string): void =>
    canvas.say(words.sentences({ each: [words.sentence(name), controller.hint] }));
  const choose = (tool: Tool): void => {
    controller.choose(tool);
    sayWithHint(words.tools[tool.id].name);
  };
  const whileWiring: Actions = {
    endWiring: () => choose(controller.tool),
    verb(key) {
      const verb = VERBS[Number(key) - 1] as Verb;
      controller.setVerb(verb);
      sayWithHint(words.editor.verbs[verb]);
    },
  };

  canvas.surface.addEventListener('keyup', ({ key }) => key === 'Shift' && controller.end());

  return (key, event) => {
    const target = event.target as Element;
    const isNear = target === document.body || target.closest('.editor') || target.role === 'tab';
    const draw = isNear && actionFor(atCursor(event.shiftKey), key);
    if (draw) {
      return () => {
        draw();
        canvas.moveCursor(canvas.cursor);
        canvas.say(describe(controller, canvas));
      };
    }
    const tool = controller.tools.find((each) => each.key === key);
    if (tool) return () => choose(tool);
    return actionFor({ ...commands, ...(controller.wiring && whileWiring) }, key);
  };
}

/** What is under the cursor, and anything that the tool is waiting for. */
function describe(
  { layout, wiring, refusal }: ToolController,
  { cursor, holdsStart }: EditorCanvas,
): string {
  if (!layout) return '';
  const what = PUZZLES[layout.puzzle].words.cell(words, codeAt(layout, cursor), layout);

  const wires = layout.wires
    .filter(({ at, targets }) => same(at, cursor) || targets.some((to) => same(to.at, cursor)))
    .map((wire) => describeWire(words, layout, wire));
  const here = words.editor[holdsStart ? 'startHere' : 'here']({ at: cursor, what });
  return words.sentences({ each: [here, ...wires, refusal ?? wiring?.hint ?? ''] });
}
