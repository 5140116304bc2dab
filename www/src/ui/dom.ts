import type { IconNode } from 'lucide';

type Attributes = Record<string, string | number | boolean | undefined>;
export type Child = Node | string | false | undefined;

/** A part of a view, which is made once and then told what to show. */
export interface Widget<Shown> {
  root: HTMLElement;
  show(shown: Shown): void;
}

/** Makes an element. Strings become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(assign(document.createElement(tag), attributes), ...children);
}

/** Replaces an element's children. */
export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return parent;
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  return fill(assign(element, attributes), ...children);
}

function icon(shapes: IconNode): SVGElement {
  const attributes = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  return svg('svg', attributes, ...shapes.map(([tag, shape]) => svg(tag, shape)));
}

/** Unlike a <style>, a constructed sheet needs nothing of a content security policy. */
export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

export interface ButtonOptions {
  icon?: IconNode;
  /** Shows the icon alone, with the label as its name and tooltip. */
  bare?: boolean;
  /** The key that does the same. */
  key?: string;
  class?: string;
}

/** An icon with no frame around it. */
export const QUIET = { bare: true, class: 'quiet' };

export function button(
  label: string,
  action: () => void,
  { icon: shapes, bare, key, class: extra = '' }: ButtonOptions = {},
): HTMLButtonElement {
  const element = h('button', { type: 'button', class: `button ${bare ? 'bare' : ''} ${extra}` });
  relabel(element, label, shapes, key);
  element.addEventListener('click', () => isEnabled(element) && action());
  return element;
}

export function relabel(
  element: HTMLElement,
  label: string,
  shapes?: IconNode,
  key?: string,
): void {
  if (element.textContent === label) return;
  if (key || element.classList.contains('bare')) element.title = key ? `${label} (${key})` : label;
  fill(element, shapes && icon(shapes), h('span', { class: 'label' }, label));
}

/** Unlike `disabled`, this keeps the focus on a button that has just done its last step. */
export function enable(element: HTMLElement, enabled: boolean): void {
  if (isEnabled(element) !== enabled) element.setAttribute('aria-disabled', String(!enabled));
}

export function setPressed(element: Element, pressed: boolean): void {
  element.setAttribute('aria-pressed', String(pressed));
}

/** Writes only on a change, so that a live region does not repeat itself. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Like listening for `input`, but what an input method is composing counts only once it is whole. */
export function onTyped(
  field: HTMLInputElement | HTMLTextAreaElement,
  listener: (event: Event) => void,
): void {
  let before = '';
  field.addEventListener('input', (event) => (event as InputEvent).isComposing || listener(event));
  field.addEventListener('compositionstart', () => {
    before = field.value;
  });
  field.addEventListener('compositionend', (event) => field.value === before || listener(event));
}

/** The dialog that is open, behind which all else is inert. */
export function activeDialog(): Element | null {
  return document.querySelector('dialog[open]');
}

function isEnabled(element: HTMLElement): boolean {
  return element.getAttribute('aria-disabled') !== 'true';
}

function assign<Target extends Element>(element: Target, attributes: Attributes): Target {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    element.setAttribute(name, value === true ? '' : String(value));
  }
  return element;
}
