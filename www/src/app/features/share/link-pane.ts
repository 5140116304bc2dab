import { Copy, Send } from 'lucide';
import { link } from '../../../engine/api.ts';
import { button, h, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { siteAddress } from '../../address.ts';
import { shownTitle } from '../../state/titles.ts';
import { copyAndTell } from '../../widgets/toast.ts';
import { qrCode } from './qr-code.ts';
import { outcomeOf, type Pane } from './subjects.ts';

/** The most that the stricter chat programs allow in one message. */
const CHAT_LIMIT = 2000;

export const linkPane: Pane = ({ level, subject: { mode, moves, search } }) => {
  const options = mode === 'watch' ? { moves } : { mode, search };
  const address = link(level.text, { base: siteAddress(), ...options });
  const name = shownTitle(level) ?? words.share.aLevel;
  const outcome = moves && outcomeOf(level, moves);
  const message = outcome ? words.share.message[outcome.kind]({ name, ...outcome }) : name;
  return linkField(address, message, withReach(words.share.levelInLink));
};

/** A link to copy, or to send with a message where the device can. */
export function linkField(address: Promise<string>, message: string, note: string): HTMLElement {
  const field = h('input', {
    type: 'text',
    class: 'code grow',
    readonly: true,
    'aria-label': words.share.panes.link,
  });
  field.addEventListener('focus', () => field.select());
  const warning = h('p', { class: 'problem', 'aria-live': 'polite' });
  void address.then((made) => {
    field.value = made;
    root.append(qrCode(made, message) ?? '');

    setText(warning, made.length > CHAT_LIMIT ? words.share.longLink({ length: made.length }) : '');
  });
  const copy = (): void => void copyAndTell(address, words.share.copiedLink);
  // Closing the device's own sheet rejects too, and is no failure.
  const send = (): void =>
    void navigator
      .share({ text: message, url: field.value })
      .catch((error: Error) => error.name === 'AbortError' || copy());
  const canSend = 'share' in navigator;
  const root = h(
    'div',
    { class: 'stack' },
    h(
      'div',
      { class: 'row' },
      field,
      button(words.common.copy, copy, { icon: Copy, class: canSend ? '' : 'primary' }),
      canSend && button(words.share.send, send, { icon: Send, class: 'primary' }),
    ),
    warning,
    h('p', { class: 'muted' }, note),
  );
  return root;
}

/** Goes on to say who can open a link. */
export function withReach(note: string): string {
  const reach = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(siteAddress())
    ? words.share.localAddress
    : words.share.notUploaded;
  return words.sentences({ each: [note, reach] });
}
