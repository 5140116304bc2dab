import { FileCode } from 'lucide';
import type { VNode } from 'preact';
import { link } from '../../../engine/api.ts';
import { words } from '../../../words/page.ts';
import { siteAddress } from '../../address.ts';
import { useApp } from '../../hooks.tsx';
import { packText } from '../../levels/pack-text.ts';
import { openName, wholeLevels } from '../../state/selectors.ts';
import { Button } from '../../widgets/controls.tsx';
import { download, fileName } from '../../widgets/download.ts';
import { useAwaited } from '../../widgets/hooks.ts';
import { LinkField, withReach } from './link-pane.tsx';
import { standalonePage } from './standalone.ts';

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
  const note = withReach(state.reading.bad.size > 0 ? own.restInLink : own.packInLink);
  const save = (): void =>
    download(fileName(name, 'html'), standalonePage(name, fragment), 'text/html');
  return (
    <div class="stack pack-pane">
      <LinkField address={siteAddress() + fragment} message={name} note={note} />
      <div class="row">
        <Button label={own.savePage} icon={FileCode} onPress={save} />
        <p class="muted">{own.pagePitch}</p>
      </div>
    </div>
  );
}
