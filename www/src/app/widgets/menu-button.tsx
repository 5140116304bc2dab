import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Button, type ButtonProps } from './controls.tsx';

const MARGIN = 8;

/** A button that opens a short list of actions. */
export function MenuButton(props: ButtonProps & { children: ComponentChildren }): VNode {
  const { children, ...button } = props;
  const opener = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const close = (): void => list.current?.hidePopover();
  useLayoutEffect(() => {
    if (opener.current) opener.current.popoverTargetElement = list.current;
  }, []);
  // Before 18.3, iOS does not close a popover on a tap outside it.
  useEffect(() => {
    const closeFromOutside = ({ target }: Event): void => {
      if (!list.current?.parentNode?.contains(target as Node)) close();
    };
    addEventListener('pointerdown', closeFromOutside);
    return () => removeEventListener('pointerdown', closeFromOutside);
  }, []);
  const place = (): void => {
    if (opener.current && list.current)
      Object.assign(list.current.style, positionFor(opener.current.getBoundingClientRect()));
  };
  return (
    <div class="menu-anchor">
      <Button {...button} ref={opener} />
      <div class="menu" popover="auto" ref={list} onBeforeToggle={place} onClickCapture={close}>
        {children}
      </div>
    </div>
  );
}

export function MenuItem(props: ButtonProps): VNode {
  return <Button {...props} class={`quiet ${props.class ?? ''}`} />;
}

/** Under the button, or over it in the lower part of the window. */
function positionFor({ top, bottom, right }: DOMRect): Partial<CSSStyleDeclaration> {
  const { clientWidth, clientHeight } = document.documentElement;
  const below = bottom < clientHeight * 0.6;
  return {
    top: below ? `${bottom + MARGIN / 2}px` : 'auto',
    bottom: below ? 'auto' : `${clientHeight - top + MARGIN / 2}px`,
    maxHeight: `${(below ? clientHeight - bottom : top) - MARGIN}px`,
    right: `${Math.max(MARGIN, clientWidth - right)}px`,
  };
}
