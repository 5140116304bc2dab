import type { ComponentProps, VNode } from 'preact';

/** A named box that the keyboard can reach, and so scroll. */
export function Scroller({ label, ...box }: ComponentProps<'div'> & { label: string }): VNode {
  const reachable = { role: 'group', 'aria-label': label, tabIndex: 0 } as const;
  return <div {...reachable} {...box} />;
}
