import { h } from '../ui/dom.ts';
import { intendedAttribute } from './attribute-warnings.ts';
import { isAttribute } from './attributes.ts';
import { type CodeBlock, readBlock } from './block-markup.ts';
import { putInPlaceOf } from './block-placement.ts';
import { TAG } from './define.ts';

const FIRST_LINE = /^\s*tumblewall[ \t]*\n(?=\s*\S)/i;
const OPTION = /^[ \t]*([a-z]+)(?:[ \t:=]+"?(.*?)"?)?[ \t]*(?:\n|$)/gim;
/** One that names no cell may be a sentence. */
const MARK = /^[ \t]*marks?[ \t:=]+((?:[a-z]+ +)?\d.*)(?:\n|$)/gim;
const LANGUAGE_TAG = /^[a-z]{2,3}(-\w+)*$/i;

const shown = new WeakMap<Node, { text: string; restore(): void }>();

/** Shows a board in place of each `tumblewall` code block, now and whenever the page changes. */
export function watchCodeBlocks(): void {
  const start = (): void => {
    new MutationObserver((records) => {
      for (const { target, addedNodes, removedNodes } of records) {
        removedNodes.forEach(restore);
        addedNodes.forEach(scan);
        scan((target instanceof Element ? target : target.parentElement)?.closest('pre'));
      }
    }).observe(document, { childList: true, characterData: true, subtree: true });
    scan(document.documentElement);
  };
  if (document.readyState !== 'loading') start();
  // Sooner than DOMContentLoaded, so that the page's modules find the boards.
  else document.addEventListener('readystatechange', start, { once: true });
}

function scan(node: Node | null | undefined): void {
  if (!(node instanceof Element)) return;
  for (const pre of [node, ...node.querySelectorAll('pre')]) {
    const block = pre.matches('pre:not(pre *)') && readBlock(pre as HTMLElement);
    if (block) convert(block);
  }
}

function convert({ root, caption, text, hasOurLanguage }: CodeBlock): void {
  const isOurs = hasOurLanguage || FIRST_LINE.test(text);
  const old = shown.get(root);
  // A theme that restores a page from a copy brings the hidden block and its board along.
  if (old ? old.text === text : !isOurs || root.hidden) return;
  restore(root);
  if (!isOurs || root.isContentEditable) return;
  const figure = [boardFor(text)];
  if (caption) figure.unshift(h('p', {}, ...caption.cloneNode(true).childNodes));
  shown.set(root, { text, restore: putInPlaceOf(root, figure) });
}

function boardFor(text: string): HTMLElement {
  const board = document.createElement(TAG);
  const marks = Array.from(text.matchAll(MARK), ([, line]) => line);
  if (marks.length > 0) board.setAttribute('marks', marks.join('\n'));
  const rest = text.replace(FIRST_LINE, '').replace(MARK, '');
  board.textContent = rest.replace(OPTION, (line, name, value = '') => {
    if (!isOption(name, value)) return line;
    board.setAttribute(name, value);
    return '';
  });
  return board;
}

/** A misspelt option counts, for the board to warn of. A sentence that begins like one does not. */
function isOption(name: string, value: string): boolean {
  if (name.toLowerCase() === 'lang') return LANGUAGE_TAG.test(value);
  if (name.toLowerCase() === 'id') return /^\S+$/.test(value);
  const isSentence = (value.match(/[a-z]{2,}/g)?.length ?? 0) > 2;
  return isSentence ? isAttribute(name.toLowerCase()) : !!intendedAttribute(name);
}

function restore(root: Node): void {
  shown.get(root)?.restore();
  shown.delete(root);
}
