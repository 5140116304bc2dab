import { setLanguage, words } from '../../words/page.ts';
import {
  onLanguageChosenElsewhere,
  preferredLanguage,
  rememberLanguage,
} from '../../words/preference.ts';
import { dialogs } from '../widgets/dialog.ts';

let wanted = preferredLanguage();
let remount = (): void => undefined;

/** Mounts the page, and again after each change of language. Its state stays, so no work is lost. */
export function inEachChosenLanguage(mount: (until: AbortSignal) => void): void {
  let mounted: AbortController | undefined;
  remount = () => {
    // An open dialog may hold what is not in the state.
    if (mounted && (wanted === words.language || dialogs.isOpen())) return;
    mounted?.abort();
    mounted = new AbortController();
    setLanguage(wanted);
    document.documentElement.lang = wanted;
    document
      .querySelector('meta[name=description]')
      ?.setAttribute('content', words.header.description);
    mount(mounted.signal);
  };
  remount();
  // Later, since one dialog may be closing only to open another.
  dialogs.onChange(() => setTimeout(remount));
  onLanguageChosenElsewhere(() => {
    wanted = preferredLanguage();
    remount();
  });
}

export function chooseLanguage(language: string): void {
  wanted = language;
  rememberLanguage(language);
  remount();
  document.querySelector<HTMLElement>('.header .menu-anchor > button')?.focus();
}
