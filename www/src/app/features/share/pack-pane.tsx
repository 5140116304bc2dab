import type { VNode } from 'preact';
import { link } from '../../../engine/api.ts';
import { words } from '../../../words/page.ts';
import { siteAddress } from '../../address.ts';
import { useApp } from '../../hooks.tsx';
import { packText } from '../../levels/pack-text.ts';
import { openName, wholeLevels } from '../../state/selectors.ts';
import { useAwaited } from '../../widgets/hooks.ts';
import { LinkField, notUploaded } from './link-pane.tsx';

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
