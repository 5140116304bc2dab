// The link to a level or a pack.

import { FileCode, Send } from 'lucide';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { link } from '../../../engine/api.ts';
import { words } from '../../../words/page.ts';
import { isLocal, siteAddress } from '../../address.ts';
import { useApp } from '../../hooks.tsx';
import { packText } from '../../levels/pack-text.ts';
import { openName, wholeLevels } from '../../state/selectors.ts';
import { shownTitle } from '../../state/titles.ts';
import { Button, CopyButton } from '../../widgets/controls.tsx';
import { download, fileName } from '../../widgets/download.ts';
import { useAwaited } from '../../widgets/hooks.ts';
import { copyAndTell } from '../../widgets/toast.ts';
import { QrCode } from './qr-code.tsx';
import { standalonePage } from './standalone.ts';
import { outcomeOf, type PaneProps } from './subjects.ts';

/** The most that the stricter chat programs allow in one message. */
const CHAT_LIMIT = 2000;

export function LinkPane({ level, subject: { mode, moves, search } }: PaneProps): VNode {
  const options = mode === 'watch' ? { moves } : { mode, search };
  const address = useMemo(() => link(level.text, { base: siteAddress(), ...options }), []);
  const outcome = useMemo(() => moves && outcomeOf(level, moves), []);
  const name = shownTitle(level) ?? words.share.aLevel;
  const message = outcome ? words.share.message[outcome.kind]({ name, ...outcome }) : name;
  return (
    <LinkField
      address={address}
      name={name}
      message={message}
      note={notUploaded(words.share.levelInLink)}
    />
  );
}

interface LinkProps {
  address: string | Promise<string>;
  /** Of what the link holds. */
  name: string;
  message?: string;
  note: string;
  /** Offers the one-file page even where the link opens for others. */
  offersPage?: boolean;
}

/** A link to copy, or to send with a message where the device can. */
export function LinkField({ address, name, message = name, note, offersPage }: LinkProps): VNode {
  const { value = '' } = useAwaited(async () => address, [address]);
  const url = typeof address === 'string' ? address : value;
  const copy = (): void => void copyAndTell(address, words.share.copiedLink);
  // Closing the device's own sheet rejects too, and is no failure.
  const send = (): void =>
    void navigator
      .share({ text: message, url })
      .catch((error: Error) => error.name === 'AbortError' || copy());
  const canSend = 'share' in navigator;
  const isOnlyHere = isLocal(siteAddress());
  const savePage = async (): Promise<void> => {
    const page = standalonePage(name, new URL(await address).hash);
    download(fileName(name, 'html'), page, 'text/html');
  };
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
        <CopyButton text={address} done={words.share.copiedLink} class={canSend ? '' : 'primary'} />
        {canSend && <Button label={words.share.send} icon={Send} class="primary" onPress={send} />}
      </div>
      <p class="problem" aria-live="polite">
        {url.length > CHAT_LIMIT && words.share.longLink({ length: url.length })}
      </p>
      <p class="muted">{note}</p>
      {(isOnlyHere || offersPage) && (
        <div class={`page-offer row wrap ${isOnlyHere ? 'needed' : ''}`}>
          <p>{isOnlyHere ? words.share.localAddress : words.share.pagePitch}</p>
          <Button label={words.share.savePage} icon={FileCode} onPress={savePage} />
        </div>
      )}
      {url && <QrCode link={url} name={message} />}
    </div>
  );
}

function notUploaded(note: string): string {
  return words.sentences({ each: [note, words.share.notUploaded] });
}

/** The whole levels of the document, as one link or one HTML file. */
export function PackPane(): VNode | null {
  const { state } = useApp().store;
  const own = words.share;
  const name = openName(state) ?? words.pack.unnamed;
  const { value: fragment, error } = useAwaited(() => {
    const texts = wholeLevels(state.reading).map(({ text }) => text);
    return link(packText(name, texts), { base: '', pack: true });
  }, []);
  if (error) return <p class="problem">{words.sentence(error)}</p>;
  if (fragment === undefined) return null;
  const note = notUploaded(state.reading.bad.size > 0 ? own.restInLink : own.packInLink);
  return <LinkField address={siteAddress() + fragment} name={name} note={note} offersPage />;
}
