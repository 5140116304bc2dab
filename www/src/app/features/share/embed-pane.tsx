import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { searchOptionNames } from '#core';
import { words } from '../../../words/page.ts';
import { siteAddress } from '../../address.ts';
import { standsStill } from '../../state/search-options.ts';
import { Checkbox, CopyButton, Segmented } from '../../widgets/controls.tsx';
import { useAwaited } from '../../widgets/hooks.ts';
import { EmbedPreview } from './embed-preview.tsx';
import { type Attributes, SNIPPETS } from './snippets.ts';
import type { PaneProps, Subject } from './subjects.ts';

type Flags = Record<'autoplay' | 'loop' | 'controls', boolean>;

const SITES = Object.fromEntries(Object.keys(SNIPPETS).map((name) => [name, name]));

/** The snippet for a board, and a live preview. That comes last, since it can fill the screen. */
export function EmbedPane({ level, subject, changeSearch }: PaneProps): VNode {
  const own = words.share;
  const isWatched = subject.mode !== 'play';
  const [kind, setKind] = useState('HTML');
  const [flags, setFlags] = useState<Flags>({
    autoplay: isWatched && !standsStill(subject.search ?? {}),
    loop: false,
    controls: true,
  });
  const [theme, setTheme] = useState('auto');
  const [height, setHeight] = useState(0);
  const attributes = useMemo(() => attributesOf(subject, flags, theme), [subject, flags, theme]);
  const embed = useMemo(
    () => ({ level, attributes, site: siteAddress(), height }),
    [attributes, height],
  );
  const snippet = useMemo(async () => (await SNIPPETS[kind]?.(embed)) ?? '', [kind, embed]);
  const { value = '' } = useAwaited(() => snippet, [snippet]);
  const flag = (name: keyof Flags): VNode => (
    <Checkbox
      label={own[name]}
      checked={flags[name]}
      onChange={(on) => setFlags({ ...flags, [name]: on })}
    />
  );
  return (
    <div class="stack embed">
      <div class="row spread">
        <Segmented label={own.site} choices={SITES} value={kind} onChange={setKind} />
        <CopyButton text={snippet} done={own.copiedSnippet} class="primary" />
      </div>
      <textarea class="code" rows={4} readOnly wrap="off" aria-label={own.snippet} value={value} />
      <div class="row wrap spread">
        <div class="row">
          {isWatched && flag('autoplay')}
          {isWatched && flag('loop')}
          {flag('controls')}
        </div>
        <Segmented label={own.theme} choices={own.themes} value={theme} onChange={setTheme} />
      </div>
      <EmbedPreview
        key={JSON.stringify([flags, theme, kind])}
        embed={embed}
        isFramed={kind === 'iframe'}
        changeSearch={changeSearch}
        onHeight={setHeight}
      />
    </div>
  );
}

function attributesOf(
  { mode, moves, search = {} }: Subject,
  flags: Flags,
  theme: string,
): Attributes {
  const { lang } = document.documentElement;
  const all: (Attributes[number] | false)[] = [
    mode !== 'watch' && ['mode', mode],
    ...searchOptionNames().map((name): Attributes[number] | false => {
      const value = search[name];
      return value !== undefined && [name, value === 'true' ? '' : value];
    }),
    !!moves && ['moves', moves],
    flags.autoplay && ['autoplay', ''],
    flags.loop && ['loop', ''],
    !flags.controls && ['controls', 'false'],
    theme !== 'auto' && ['theme', theme],
    // Many themes name no language, and the board would then differ from its preview.
    lang !== 'en' && ['lang', lang],
  ];
  return all.filter((attribute) => attribute !== false);
}
