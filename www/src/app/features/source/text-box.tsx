import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { Button } from '../../widgets/controls.tsx';
import { box, boxedInput, LARGE_TEXT, scrollToLevel, showText, textArea } from './box-text.ts';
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
