// The script of embed.html: the fragment is the level, and the query holds the board's attributes.

import { ATTRIBUTES } from './element/attributes.ts';

const board = document.createElement('tumblewall-board');
const opener = document.querySelector('a') as HTMLAnchorElement;

for (const [name, value] of new URLSearchParams(location.search)) {
  // Whoever writes the address must not make this site fetch from another.
  if (Object.hasOwn(ATTRIBUTES, name) && name !== 'src' && name !== 'level') {
    board.setAttribute(name, value);
  }
}
document.documentElement.dataset.theme = board.theme;

function show(): void {
  const page = new URL(location.protocol === 'file:' ? 'index.html' : './', location.href);
  page.hash = location.hash;
  opener.href = page.href;
  board.level = location.hash ? page.href : null;
  document.body.classList.toggle('empty', !location.hash);
}

show();
addEventListener('hashchange', show);
document.querySelector('main')?.prepend(board);
