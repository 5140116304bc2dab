import { Copy, Send } from 'lucide';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { link } from '../../../engine/api.ts';
import { words } from '../../../words/page.ts';
import { siteAddress } from '../../address.ts';
import { shownTitle } from '../../state/titles.ts';
import { Button } from '../../widgets/controls.tsx';
import { useAwaited } from '../../widgets/hooks.ts';
import { copyAndTell } from '../../widgets/toast.ts';
import { QrCode } from './qr-code.tsx';
import { outcomeOf, type Shared } from './subjects.ts';

/** The most that the stricter chat programs allow in one message. */
const CHAT_LIMIT = 2000;

export function LinkPane({ level, subject: { mode, moves, search } }: Shared): VNode {
  const options = mode === 'watch' ? { moves } : { mode, search };
  const address = useMemo(() => link(level.text, { base: siteAddress(), ...options }), []);
  const outcome = useMemo(() => moves && outcomeOf(level, moves), []);
  const name = shownTitle(level) ?? words.share.aLevel;
  const message = outcome ? words.share.message[outcome.kind]({ name, ...outcome }) : name;
  return (
    <LinkField address={address} message={message} note={withReach(words.share.levelInLink)} />
  );
}

interface LinkProps {
  address: string | Promise<string>;
  message: string;
  note: string;
}

/** A link to copy, or to send with a message where the device can. */
export function LinkField({ address, message, note }: LinkProps): VNode {
  const { value = '' } = useAwaited(async () => address, [address]);
  const url = typeof address === 'string' ? address : value;
  const copy = (): void => void copyAndTell(address, words.share.copiedLink);
  // Closing the device's own sheet rejects too, and is no failure.
  const send = (): void =>
    void navigator
      .share({ text: message, url })
      .catch((error: Error) => error.name === 'AbortError' || copy());
  const canSend = 'share' in navigator;
  return (
    <div class="stack">
      <div class="row">
        <input
          type="text"
          class="code grow"
          readOnly
          aria-label={words.share.panes.link}
          value={url}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button
          label={words.common.copy}
          icon={Copy}
          class={canSend ? '' : 'primary'}
          onPress={copy}
        />
        {canSend && <Button label={words.share.send} icon={Send} class="primary" onPress={send} />}
      </div>
      <p class="problem" aria-live="polite">
        {url.length > CHAT_LIMIT && words.share.longLink({ length: url.length })}
      </p>
      <p class="muted">{note}</p>
      {url && <QrCode link={url} name={message} />}
    </div>
  );
}

/** Goes on to say who can open a link. */
export function withReach(note: string): string {
  const reach = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(siteAddress())
    ? words.share.localAddress
    : words.share.notUploaded;
  return words.sentences({ each: [note, reach] });
}
