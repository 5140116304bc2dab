import { words } from '../words/page.ts';

/** Only in a pack's own HTML file, which has no site around it. */
const standalone = document.querySelector<HTMLMetaElement>('meta[name=tumblewall-pack]');

/** The link of the pack that this page was saved with, if it was. */
export const OWN_PACK = standalone?.content;

/** Where other people can open this page. */
export function siteAddress(): string {
  if (standalone) return standalone.dataset.site ?? SITE_URL;
  return location.protocol.startsWith('http') ? new URL('.', location.href).href : SITE_URL;
}

/** Whether an address leads to the computer that it is opened on. */
export function isLocal(address: string): boolean {
  const ownHost = /^https?:\/\/(([^/]+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])[:/]/;
  return address.startsWith('file:') || ownHost.test(address);
}

/** How this page links to a tutorial, in its own language. */
export function tutorialPage(name: string): string {
  const path = `tutorials/${words.language === 'en' ? '' : `${words.language}/`}${name}.html`;
  return standalone ? siteAddress() + path : path;
}
