import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../paint/geometry.ts';
import { words } from '../../../words/page.ts';
import { useRedraw } from '../../widgets/hooks.ts';

const ROW_PX = 64;
/** Rows that exist beyond each end of those in view. */
const SPARE_ROWS = 3;
/** A press that moves less is no drag. */
const DRAG_PX = 5;
/** A drag this near an end scrolls the list. */
const EDGE_PX = 40;

interface Props {
  list: RefObject<HTMLDivElement | null>;
  /** Each names what its row shows, so that a row is kept for as long as that stays the same. */
  keys: readonly string[];
  chosen: number;
  row(index: number): { class: string; content: ComponentChildren };
  onChoose(index: number): void;
  onMove(to: number): void;
}

interface Drag {
  from: number;
  /** Where in its row the pointer took hold, and where in the window it began and is. */
  grip: number;
  startY: number;
  y: number;
  hasBegun: boolean;
}

/** A list whose rows can be dragged to another place. Only the rows in view exist. */
export function DraggableRows({ list, keys, chosen, row, onChoose, onMove }: Props): VNode {
  const redraw = useRedraw();
  const [drag, setDrag] = useState<Drag>();
  const pressed = useRef(chosen);
  const { scrollTop = 0, clientHeight = 0 } = list.current ?? {};
  /** Of a height in the window, how far down the whole list it is. */
  const depth = (y: number): number =>
    y - (list.current?.firstElementChild?.getBoundingClientRect().top ?? 0);
  const from = drag?.hasBegun ? drag.from : -1;
  const held = drag?.hasBegun
    ? clamp((depth(drag.y) - drag.grip) / ROW_PX, 0, keys.length - 1)
    : -1;
  const to = Math.round(held);

  useLayoutEffect(() => {
    const resizes = new ResizeObserver(redraw);
    resizes.observe(list.current as Element);
    return () => resizes.disconnect();
  }, [list]);
  useLayoutEffect(() => {
    const [root, top] = [list.current as Element, chosen * ROW_PX];
    // To scroll to all of a row that was pressed would move it from under the pointer.
    if (chosen !== pressed.current)
      root.scrollTop = clamp(root.scrollTop, top + ROW_PX - root.clientHeight, top);
    pressed.current = chosen;
  }, [list, chosen]);
  // Each scroll draws the list again, which comes back here.
  useEffect(() => {
    if (!drag?.hasBegun || !list.current) return;
    const { top, bottom } = list.current.getBoundingClientRect();
    list.current.scrollTop += (drag.y - clamp(drag.y, top + EDGE_PX, bottom - EDGE_PX)) / 3;
  });

  const press = ({ button, clientY: y, pointerId, pointerType, target }: PointerEvent): void => {
    if (button !== 0 || !(target instanceof Element) || !target.closest('[role=option]')) return;
    pressed.current = Math.floor(depth(y) / ROW_PX);
    // A finger scrolls, unless it is on the handle.
    if (pointerType === 'mouse' || target.closest('.grip')) {
      setDrag({ from: pressed.current, grip: depth(y) % ROW_PX, startY: y, y, hasBegun: false });
      list.current?.setPointerCapture(pointerId);
    }
    // A field that is being typed in must give its text to the row that was chosen until now.
    list.current?.focus({ preventScroll: true });
    onChoose(pressed.current);
  };
  const move = ({ clientY: y }: PointerEvent): void =>
    setDrag(
      drag && { ...drag, y, hasBegun: drag.hasBegun || Math.abs(y - drag.startY) >= DRAG_PX },
    );

  const first = Math.max(0, Math.floor(scrollTop / ROW_PX) - SPARE_ROWS);
  const end = Math.ceil((scrollTop + clientHeight) / ROW_PX) + SPARE_ROWS;
  const indices = new Set([...Array.from({ length: end - first }, (_, at) => first + at), chosen]);
  const option = (index: number): VNode => {
    const shift = Number(index >= to && index < from) - Number(index <= to && index > from);
    const { class: name, content } = row(index);
    return (
      // biome-ignore lint/a11y/useFocusableInteractive: the list has the focus, and names its active row.
      <div
        key={keys[index]}
        id={`draggable-row-${index}`}
        class={`${name} ${index === from ? 'held' : ''}`}
        role="option"
        aria-selected={index === chosen}
        aria-posinset={index + 1}
        aria-setsize={keys.length}
        style={{ translate: `0 ${(index === from ? held : index + shift) * ROW_PX}px` }}
      >
        {content}
      </div>
    );
  };
  return (
    <div
      class="draggable-rows"
      ref={list}
      role="listbox"
      tabIndex={0}
      aria-label={words.pack.levels}
      aria-activedescendant={`draggable-row-${chosen}`}
      onScroll={redraw}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={() => drag?.hasBegun && onMove(to)}
      onLostPointerCapture={() => setDrag(undefined)}
    >
      <div role="presentation" style={{ height: `${keys.length * ROW_PX}px` }}>
        {[...indices].filter((index) => index < keys.length).map(option)}
      </div>
    </div>
  );
}
