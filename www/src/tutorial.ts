// The script of a tutorial. Its English address is the one to share: it leads to the reader's language.

import { site } from '#languages';
import { mountExercises } from './exercises.ts';
import { preferredLanguage, rememberLanguage } from './words/preference.ts';

const translation = document.querySelector<HTMLLinkElement>(
  `link[hreflang="${preferredLanguage()}"]`,
);
const isShared =
  document.documentElement.lang === 'en' && !new URLSearchParams(location.search).has('lang');
if (translation && isShared) location.replace(translation.href);

// By then tumblewall.js has made the boards.
addEventListener('DOMContentLoaded', () =>
  mountExercises((site[document.documentElement.lang] ?? site.en).exercises),
);

addEventListener('click', ({ target }) => {
  if (target instanceof HTMLAnchorElement && target.hreflang) rememberLanguage(target.hreflang);
});
