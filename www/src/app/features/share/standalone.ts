// The whole page, with a pack or a level inside it, as one HTML file.

import icon from '../../../../public/icon.svg';
import { h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { siteAddress } from '../../address.ts';
import styles from '../../app.css' with { type: 'text' };

/** The browser then refuses every request, whatever the page may come to ask for. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:",
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
].join('; ');

/** `fragment` is its link, which `address.ts` finds again. */
export function standalonePage(name: string, fragment: string): string {
  const page = document.implementation.createHTMLDocument(name);
  const script = page.createElement('script');
  // Either would change where a browser ends the script. Both can only be in its strings.
  script.text = `(${pageScript})();`.replace(/<(?=!--|\/script)/gi, '\\x3C');
  const style = page.createElement('style');
  style.textContent = styles;
  page.documentElement.lang = words.language;
  page.head.prepend(h('meta', { charset: 'utf-8' }));
  page.head.append(
    h('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('meta', { name: 'color-scheme', content: 'light dark' }),
    h('meta', { name: 'tumblewall-pack', content: fragment, 'data-site': siteAddress() }),
    h('link', { rel: 'icon', href: icon }),
    style,
  );
  page.body.append(h('noscript', {}, words.pack.needsScript), script);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}
