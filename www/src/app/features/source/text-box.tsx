// The document in the text box, and moving about in it.

import { createRef, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Fault } from '#core';
import { run } from '../../../engine/run.ts';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { decodeFile } from '../../jobs/reading.ts';
import type { Document } from '../../state/document.ts';
import { chosenLevel } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';
import { viewOf } from '../../state/view.ts';
import { Button } from '../../widgets/controls.tsx';
import { sendEdits } from './typing.ts';

/** The document as text. */
export function TextBox({ isInvalid }: { isInvalid: boolean }): VNode {
  const { store } = useApp();
  const { name = words.source.someText, input } = useSelected(({ document }) => document);
  const start = useSelected(({ start }) => start);
  useLayoutEffect(() => {
    // Turned off as an attribute, since the property takes any string for "on".
    textArea().setAttribute('autocorrect', 'off');
    sendEdits(textArea(), store);
    // At once, and not when the page is next drawn: a key may come first.
    store.watch(boxedInput, () => void showText(store, LARGE_TEXT));
  }, []);
  useLayoutEffect(() => scrollToLevel(store.state), [start]);
  const isLarge = input.length > LARGE_TEXT;
  const size = words.common.size({ bytes: input.length });
  return (
    <div class="text-box">
      <textarea
        id="source"
        ref={box}
        class="code"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        placeholder={isLarge ? words.source.held({ name, size }) : words.source.invitation}
        aria-invalid={isInvalid}
        aria-describedby="fault"
        data-edits-document
      />
      {isLarge && (
        <Button label={words.source.showText} class="reveal" onPress={() => void showText(store)} />
      )}
    </div>
  );
}

/** Laying out more text than this would freeze the page, so it is shown only on request. */
const LARGE_TEXT = 60_000;

/** The page has one box, which notes elsewhere lead to. */
export const box = createRef<HTMLTextAreaElement>();

export function textArea(): HTMLTextAreaElement {
  return box.current as HTMLTextAreaElement;
}

/** The first screen's level is only there to be watched, and leaves the box free for the user's. */
function boxedInput(state: State): Document['input'] {
  return viewOf(state) === 'home' ? '' : state.document.input;
}

async function showText(store: Store, longest = Infinity): Promise<void> {
  const [area, input] = [textArea(), boxedInput(store.state)];
  if (input === area.value) return;
  if (input.length > longest) return setText(area, '');
  if (typeof input === 'string') return setText(area, input);
  // Until it is decoded, typing must not go on in the last document's text.
  area.value = '';
  const text = await run(decodeFile, input).catch(() => '');
  if (input === store.state.document.input) setText(area, text);
}

/** Leaves the caret at the end of what has changed, as undo does elsewhere. */
function setText(area: HTMLTextAreaElement, text: string): void {
  const old = area.value;
  area.value = text;
  if (area !== document.activeElement) return;
  const now = area.value;
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  area.setSelectionRange(now.length - tail, now.length - tail);
}

export async function goTo(store: Store, { line, column }: Fault): Promise<void> {
  const area = textArea();
  if (!area.value) await showText(store);
  const lines = area.value.split('\n', line);
  const before = lines.slice(0, -1).reduce((sum, each) => sum + each.length + 1, 0);
  const offset = before + [...(lines.at(-1) ?? '')].slice(0, column - 1).join('').length;
  area.setSelectionRange(offset, offset);
  // Taking the focus afresh is what scrolls the caret into view.
  area.blur();
  area.focus();
  if (area.value[offset] !== '\n') area.setSelectionRange(offset, offset + 1);
}

/** Of several levels, brings the chosen one's text to the top. */
function scrollToLevel(state: State): void {
  const [area, line] = [textArea(), chosenLevel(state)?.line];
  if (!line || state.reading.levels.length < 2 || area === document.activeElement) return;
  area.scrollTop = (line - 1) * Number.parseFloat(getComputedStyle(area).lineHeight);
}
