import { ATTRIBUTES } from './attributes.ts';
import { TAG } from './define.ts';

const LANGUAGE =
  '.tumblewall,.language-tumblewall,[data-lang=tumblewall],[data-language=tumblewall]';
/** What highlighters put around a `<pre>`, to hold a copy button or line numbers. */
const WRAPPER = '[class*=highlight],[class*=language-],[class*=codeBlock],.chroma,.codehilite';
const FIRST_LINE = /^\s*tumblewall[ \t]*\n(?=\s*\S)/i;
const OPTION = /^[ \t]*([a-z]+)(?:[ \t:=]+"?(.*?)"?)?[ \t]*(?:\n|$)/gim;

const shown = new WeakMap<Node, { board: HTMLElement; text: string }>();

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
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', start);
  else start();
}

function scan(node: Node | null | undefined): void {
  if (!(node instanceof Element)) return;
  for (const pre of [node, ...node.querySelectorAll('pre')]) {
    if (pre.matches('pre:not(pre *)')) convert(pre as HTMLElement);
  }
}

function convert(pre: HTMLElement): void {
  const block = wholeBlock(pre);
  const code = pre.querySelector('code') ?? pre;
  const text = textOf(code);
  const isOurs = FIRST_LINE.test(text) || block.contains(code.closest(LANGUAGE));
  const old = shown.get(block);
  // A theme that restores a page from a copy brings the hidden block and its board along.
  if (old ? old.text === text : !isOurs || block.hidden) return;
  restore(block);
  if (!isOurs || block.isContentEditable) return;
  const board = document.createElement(TAG);
  board.textContent = text.replace(FIRST_LINE, '').replace(OPTION, (line, name, value = '') => {
    if (!Object.hasOwn(ATTRIBUTES, name.toLowerCase())) return line;
    board.setAttribute(name, value);
    return '';
  });
  board.style.margin = '1em 0';
  // Hidden, not removed: React fails when a node that it made is gone.
  block.hidden = true;
  block.style.setProperty('display', 'none', 'important');
  block.after(board);
  shown.set(block, { board, text });
}

function restore(block: Node): void {
  shown.get(block)?.board.remove();
  if (!shown.delete(block)) return;
  (block as HTMLElement).hidden = false;
  (block as HTMLElement).style.display = '';
}

function wholeBlock(pre: HTMLElement): HTMLElement {
  let block = pre.closest<HTMLElement>('.highlighttable,.lntable') ?? pre;
  const holdsMore = (parent: Element): boolean =>
    [...parent.querySelectorAll('p,pre,li,h1,h2,h3')].some((each) => !block.contains(each));
  while (block.parentElement?.matches(`div:is(${WRAPPER})`) && !holdsMore(block.parentElement)) {
    block = block.parentElement;
  }
  return block;
}

/** Some highlighters end a line with an element in place of a line break. */
function textOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (node.matches('button,.linenos,.ln,.gutter')) return '';
  const text = [...node.childNodes].map(textOf).join('');
  return node.matches('br,div,.token-line') ? `${text.replace(/\n+$/, '')}\n` : text;
}
