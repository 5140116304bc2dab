import { Copy } from 'lucide';
import { button, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { siteAddress } from '../../address.ts';
import { standsStill } from '../../state/search-options.ts';
import { checkbox, segmented } from '../../widgets/fields.ts';
import { copyAndTell } from '../../widgets/toast.ts';
import { type Attributes, SNIPPETS } from './snippets.ts';
import type { Pane } from './subjects.ts';

/** The snippet for a board, and a live preview. That comes last, since it can fill the screen. */
export const embedPane: Pane = ({ level, subject: { mode, moves, search = {} }, signal }) => {
  const preview = h('tumblewall-board', { level: level.text, fit: true });
  const box = h('textarea', {
    class: 'code',
    rows: 4,
    readonly: true,
    wrap: 'off',
    'aria-label': words.share.snippet,
  });
  const plays = mode === 'play';
  const { lang } = document.documentElement;
  let previewed: Attributes = [];

  const chosen = (): Attributes => {
    const all: (Attributes[number] | false)[] = [
      mode !== 'watch' && ['mode', mode],
      ...Object.entries(search).map(([name, value = '']): Attributes[number] => [
        name,
        value === 'true' ? '' : value,
      ]),
      !!moves && ['moves', moves],
      !plays && autoplay.checked && ['autoplay', ''],
      !plays && loop.checked && ['loop', ''],
      !controls.checked && ['controls', 'false'],
      // Many themes name no language, and the board would then differ from its preview.
      lang !== 'en' && ['lang', lang],
    ];
    return all.filter((attribute) => attribute !== false);
  };

  const refresh = async (): Promise<void> => {
    const attributes = chosen();
    for (const [name] of previewed) {
      if (!attributes.some(([kept]) => kept === name)) preview.removeAttribute(name);
    }
    for (const [name, value] of attributes) preview.setAttribute(name, value);
    previewed = attributes;
    const embed = { level, attributes, site: siteAddress(), height: preview.offsetHeight };
    const snippet = await SNIPPETS[kinds.value]?.(embed);
    if (previewed === attributes) box.value = snippet ?? '';
  };

  const kinds = segmented(
    words.share.site,
    Object.fromEntries(Object.keys(SNIPPETS).map((name) => [name, name])),
    'HTML',
  );
  const [autoplay, autoplayLabel] = checkbox(words.share.autoplay, !standsStill(search));
  const [loop, loopLabel] = checkbox(words.share.loop, false);
  const [controls, controlsLabel] = checkbox(words.share.controls, true);
  const copy = button(
    words.common.copy,
    () => void copyAndTell(box.value, words.share.copiedSnippet),
    {
      icon: Copy,
      class: 'primary',
    },
  );

  const root = h(
    'div',
    { class: 'stack embed' },
    h('div', { class: 'row spread' }, kinds.root, copy),
    box,
    h('div', { class: 'row' }, !plays && autoplayLabel, !plays && loopLabel, controlsLabel),
    preview,
  );
  root.addEventListener('change', () => void refresh());
  // It also reports the first size.
  const sizes = new ResizeObserver(() => void refresh());
  sizes.observe(preview);
  signal.addEventListener('abort', () => sizes.disconnect());
  return root;
};
