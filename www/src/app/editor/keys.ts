import type { Side } from '#core';
import { middle, same, VECTORS } from '../../board/position.ts';
import { isTaken, keyName } from '../../player/keys.ts';
import { describeWire } from '../../player/narration.ts';
import { VOCABULARIES } from '../../player/vocabulary.ts';
import type { Easel } from './easel.ts';
import type { Hand } from './hand.ts';
import { codeAt, hasWall } from './lattice.ts';
import { TOOLS, type Tool } from './tools.ts';
import { VERBS } from './wiring.ts';

const ARROWS: Record<string, Side> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
const WALL_KEYS: Record<string, Side> = { w: 'up', a: 'left', s: 'down', d: 'right' };

const listed = (tools: Tool[], where = ''): [string, string] => [
  tools.map(({ key }) => key.toUpperCase()).join(' '),
  tools.map(({ name }, index) => (index ? name.toLowerCase() : name)).join(', ') + where,
];

/** For the help sheet. */
export const EDITOR_KEYS: [keys: string, action: string][] = [
  ['Arrows', 'Move the cursor'],
  ['Space', 'Use the tool'],
  ['Shift+Arrows', 'Drag the tool'],
  ...[0, 3, 6, 9].map((first) => listed(TOOLS.bloxorz.slice(first, first + 3))),
  ['1 2 3', 'While wiring: toggle, on, off'],
  ['Esc', 'Finish wiring'],
  listed(TOOLS.walls.slice(0, 3), ' in a maze'),
  ['W A S D', 'Build or remove a wall beside the cursor'],
  ['R', 'Draw rectangles'],
  ['P', 'Show the route'],
  ['U', 'Mark what is never needed'],
  ['Ctrl+Z', 'Undo'],
  ['Ctrl+Shift+Z', 'Redo'],
];

/** Gives the editor the keys that nothing else has a use for, while its root shows. */
export function listenToKeys(
  root: HTMLElement,
  hand: Hand,
  easel: Easel,
  commands: Record<string, () => void>,
): void {
  const tell = (): void => easel.say(describe(hand, easel));

  const step = (side: Side, drags: boolean): void => {
    const [{ row, column }, [x, y]] = [easel.cursor, VECTORS[side]];
    if (!drags) hand.end();
    else if (!hand.isDrawing) hand.begin(middle(easel.cursor));
    easel.moveCursor({ row: row + y, column: column + x });
    hand.move(middle(easel.cursor));
  };

  /** Keys that act at the cursor. */
  const atCursor = (key: string, shift: boolean): (() => void) | undefined => {
    const { layout } = hand;
    const [way, side] = [ARROWS[key], layout?.puzzle === 'walls' ? WALL_KEYS[key] : undefined];
    const at = easel.cursor;
    if (way) return () => step(way, shift);
    if (side && layout) {
      return () => hand.apply({ wall: { at, side, present: !hasWall(layout, { at, side }) } });
    }
    if (key !== ' ' && key !== 'Enter') return undefined;
    return () => {
      hand.begin(middle(at));
      hand.end();
    };
  };

  const anywhere = (key: string): (() => void) | undefined => {
    const tool =
      key === 'Escape' && hand.wiring ? hand.tool : hand.tools.find((each) => each.key === key);
    const verb = hand.wiring && VERBS[Number(key) - 1];
    if (!tool && !verb) return commands[key];
    return () => {
      if (tool) hand.choose(tool);
      if (verb) hand.setVerb(verb);
      easel.say(verb ?? `${hand.tool.name}. ${hand.hint}`);
    };
  };

  document.addEventListener('keydown', (event) => {
    const key = keyName(event);
    const isCovered = document.querySelector('dialog[open], :popover-open');
    if (!key || root.hidden || isCovered || event.defaultPrevented || isTaken(event)) return;
    const target = event.target as Element;
    const isNear = target === document.body || root.contains(target) || target.role === 'tab';
    const drawing = isNear ? atCursor(key, event.shiftKey) : undefined;
    const action = drawing ?? anywhere(key);
    if (!action) return;
    event.preventDefault();
    action();
    if (!drawing) return;
    easel.moveCursor(easel.cursor);
    tell();
  });
  easel.surface.addEventListener('keyup', ({ key }) => key === 'Shift' && hand.end());
}

/** What is under the cursor, and anything that the tool is waiting for. */
function describe({ layout, wiring, refusal }: Hand, { cursor, holdsStart }: Easel): string {
  if (!layout) return '';
  const what = VOCABULARIES[layout.puzzle].cell(codeAt(layout, cursor));
  const place = `Row ${cursor.row + 1} column ${cursor.column + 1}`;
  const wires = layout.wires
    .filter(({ at, targets }) => same(at, cursor) || targets.some((to) => same(to.at, cursor)))
    .map((wire) => describeWire(layout, wire));
  const here = `${place}: ${holdsStart ? 'start, ' : ''}${what}.`;
  return [here, ...wires, refusal ?? wiring?.hint].filter(Boolean).join(' ');
}
