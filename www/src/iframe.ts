// The script of embed.html: the fragment is the level, and the query holds the board's attributes and `lang`.

import { site as siteWords } from '#languages';
import { intendedAttribute } from './element/attribute-warnings.ts';
import { SEARCH_ATTRIBUTES } from './element/attributes.ts';
import type * as Api from './index.ts';
import { closestLanguage } from './words/choice.ts';
import { preferredLanguage } from './words/preference.ts';

declare const Tumblewall: typeof Api;

const board = document.createElement('tumblewall-board');
const opener = document.querySelector('a') as HTMLAnchorElement;
const site = new URL(location.protocol === 'file:' ? 'index.html' : './', location.href).href;
const query = new URLSearchParams(location.search);

const language = query.get('lang') ? closestLanguage([query.get('lang')]) : preferredLanguage();
const words = siteWords[language] ?? siteWords.en;
document.documentElement.lang = language;
document.title = words.frameTitle;
document.querySelector('p')?.append(words.frameEmpty);
opener.firstChild?.replaceWith(words.openInPage);

for (const [name, value] of query) {
  const intended = /^[a-z]+$/.test(name) && intendedAttribute(name);
  // Whoever writes the address must not make this site fetch from another.
  if (intended && intended !== 'src' && intended !== 'level') board.setAttribute(name, value);
}
document.documentElement.dataset.theme = board.theme;

async function show(): Promise<void> {
  const { hash } = location;
  opener.href = site + hash;
  board.level = hash ? opener.href : null;
  document.body.classList.toggle('empty', !hash);
  // The page opens what the frame shows, so that it does not give a challenge's answer away.
  const given = Object.keys(SEARCH_ATTRIBUTES).filter((name) => board.hasAttribute(name));
  const options = {
    search: Object.fromEntries(given.map((name) => [name, Reflect.get(board, name)])),
    base: site,
    ...(board.hasAttribute('mode') && { mode: board.mode }),
    ...(board.moves !== null && { moves: board.moves }),
  };
  // The board itself explains a link that cannot be read.
  const link = await Tumblewall.link(site + hash, options).catch(() => undefined);
  if (link && hash === location.hash) opener.href = link;
}

void show();
addEventListener('hashchange', show);
document.querySelector('main')?.prepend(board);
