// Putting a board where a code block is, without upsetting whatever made the page.

import { h, styleSheet } from '../ui/dom.ts';
import styles from './block-placement.css' with { type: 'text' };

/** The roots of Docusaurus, Next.js, Gatsby, Nuxt, Vue 2 and Astro's islands. */
const HYDRATED_ROOT =
  '#__docusaurus,#__next,#___gatsby,#__nuxt,[data-server-rendered],astro-island';
/** The comments by which Vue 3 and Svelte (`[`) and React (`$`) find their way in a server's HTML. */
const HYDRATION_MARKS = ['[', '$'];

/** The shadow roots that we have attached. One cannot be taken off again. */
const shadows = new WeakMap<Element, ShadowRoot>();

/** Shows a board, with any caption, and hides the block. The result undoes that. */
export function putInPlaceOf(block: HTMLElement, figure: HTMLElement[]): () => void {
  const canHost = shadows.has(block) || (block.matches('div') && !block.shadowRoot);
  return canHost && isHydrated(block) ? putInside(block, figure) : putAfter(block, figure);
}

function isHydrated(block: Element): boolean {
  for (let around = block.parentElement; around; around = around.parentElement) {
    const isMark = (node: Node): boolean =>
      node instanceof Comment && HYDRATION_MARKS.includes(node.data);
    if (around.matches(HYDRATED_ROOT) || [...around.childNodes].some(isMark)) return true;
  }
  return false;
}

function putAfter(block: HTMLElement, figure: HTMLElement[]): () => void {
  for (const part of figure) part.style.margin = '1em 0';
  // Hidden, not removed: React fails when a node that it made is gone.
  block.hidden = true;
  block.style.setProperty('display', 'none', 'important');
  block.after(...figure);
  return () => {
    for (const part of figure) part.remove();
    block.hidden = false;
    block.style.display = '';
  };
}

/** Hydration counts children, and Vue deletes the last ones if there are too many. */
function putInside(block: HTMLElement, figure: HTMLElement[]): () => void {
  const shadow = shadows.get(block) ?? block.attachShadow({ mode: 'open' });
  shadows.set(block, shadow);
  shadow.adoptedStyleSheets = [styleSheet(styles)];
  shadow.replaceChildren(...figure);
  return () => {
    shadow.adoptedStyleSheets = [];
    shadow.replaceChildren(h('slot'));
  };
}
