import { FileCode } from 'lucide';
import { link } from '../../../engine/api.ts';
import { button, fill, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { siteAddress } from '../../address.ts';
import { nameOf, packText } from '../../levels/pack-text.ts';
import { wholeLevels } from '../../state/selectors.ts';
import { download, fileName } from '../../widgets/download.ts';
import { linkField, withReach } from './link-pane.ts';
import { standalonePage } from './standalone.ts';
import type { Pane } from './subjects.ts';

/** All the levels of the document, as one link or one HTML file. */
export const packPane: Pane = ({ app }) => {
  const { reading, document } = app.store.state;
  const name = nameOf(reading.levels, document.name);
  const text = packText(
    name,
    wholeLevels(reading).map(({ text }) => text),
  );
  const root = h('div', { class: 'stack pack-pane' });
  const show = (fragment: string): void => {
    const save = (): void =>
      download(fileName(name, 'html'), standalonePage(name, fragment), 'text/html');
    const address = Promise.resolve(siteAddress() + fragment);
    const pitch = words.share.pagePitch;
    fill(
      root,
      linkField(address, name, withReach(words.share.packInLink)),
      h(
        'div',
        { class: 'row' },
        button(words.share.savePage, save, { icon: FileCode }),
        h('p', { class: 'muted' }, pitch),
      ),
    );
  };
  link(text, { base: '', pack: true }).then(show, (error: Error) =>
    fill(root, h('p', { class: 'problem' }, words.sentence(error))),
  );
  return root;
};
