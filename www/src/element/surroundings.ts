// What a board takes from the page around it.

import { parseColour } from '../paint/theme.ts';

/** Whether an element inherits light text, which is true of a dark page however it is themed. */
export function isOnDarkPage(element: Element): boolean {
  const { color } = getComputedStyle(element);
  if (!color) return false;
  const [red, green, blue] = parseColour(color);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

/** The `lang` that holds for an element, from however many shadow roots out. */
export function nearestLang(element: Element): string | null | undefined {
  return lineage(element)
    .find((each) => each.hasAttribute('lang'))
    ?.getAttribute('lang');
}

/** Has an observer told whenever that may have changed. */
export function observeLang(element: Element, observer: MutationObserver): void {
  for (const each of lineage(element)) observer.observe(each, { attributeFilter: ['lang'] });
}

function lineage(element: Element): Element[] {
  const { parentNode } = element;
  const parent = parentNode instanceof ShadowRoot ? parentNode.host : element.parentElement;
  return parent ? [element, ...lineage(parent)] : [element];
}
