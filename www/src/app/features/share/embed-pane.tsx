import { Copy } from 'lucide';
import { type ComponentChild, createElement, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { siteAddress } from '../../address.ts';
import { standsStill } from '../../state/search-options.ts';
import { Button, Checkbox, Segmented } from '../../widgets/controls.tsx';
import { useAwaited } from '../../widgets/hooks.ts';
import { copyAndTell } from '../../widgets/toast.ts';
import { type Attributes, SNIPPETS } from './snippets.ts';
import type { Shared, Subject } from './subjects.ts';

type Flags = Record<'autoplay' | 'loop' | 'controls', boolean>;

const SITES = Object.fromEntries(Object.keys(SNIPPETS).map((name) => [name, name]));

/** The snippet for a board, and a live preview. That comes last, since it can fill the screen. */
export function EmbedPane({ level, subject }: Shared): VNode {
  const own = words.share;
  const isWatched = subject.mode !== 'play';
  const [kind, setKind] = useState('HTML');
  const [flags, setFlags] = useState<Flags>({
    autoplay: isWatched && !standsStill(subject.search ?? {}),
    loop: false,
    controls: true,
  });
  const [height, setHeight] = useState(0);
  const attributes = useMemo(() => attributesOf(subject, flags), [subject, flags]);
  const snippet = useMemo(
    async () => (await SNIPPETS[kind]?.({ level, attributes, site: siteAddress(), height })) ?? '',
    [kind, attributes, height],
  );
  const { value = '' } = useAwaited(() => snippet, [snippet]);
  const copy = (): void => void copyAndTell(snippet, own.copiedSnippet);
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
        <Button label={words.common.copy} icon={Copy} class="primary" onPress={copy} />
      </div>
      <textarea class="code" rows={4} readOnly wrap="off" aria-label={own.snippet} value={value} />
      <div class="row">
        {isWatched && flag('autoplay')}
        {isWatched && flag('loop')}
        {flag('controls')}
      </div>
      <Preview
        attributes={[['level', level.text], ['fit', ''], ...attributes]}
        onHeight={setHeight}
      />
    </div>
  );
}

/** Sets attributes, as the snippet does, where Preact would set the board's properties. */
function Preview(props: {
  attributes: Attributes;
  onHeight(height: number): void;
}): ComponentChild {
  const ref = useRef<HTMLElement>(null);
  const before = useRef<Attributes>([]);
  useLayoutEffect(() => {
    const [board, now] = [ref.current as HTMLElement, new Map(props.attributes)];
    for (const [name] of before.current) if (!now.has(name)) board.removeAttribute(name);
    for (const [name, value] of now) board.setAttribute(name, value);
    before.current = props.attributes;
  });
  useLayoutEffect(() => {
    const board = ref.current as HTMLElement;
    const sizes = new ResizeObserver(() => props.onHeight(board.offsetHeight));
    sizes.observe(board);
    return () => sizes.disconnect();
  }, []);
  return createElement('tumblewall-board', { ref });
}

function attributesOf({ mode, moves, search = {} }: Subject, flags: Flags): Attributes {
  const { lang } = document.documentElement;
  const all: (Attributes[number] | false)[] = [
    mode !== 'watch' && ['mode', mode],
    ...Object.entries(search).map(([name, value = '']): Attributes[number] => [
      name,
      value === 'true' ? '' : value,
    ]),
    !!moves && ['moves', moves],
    flags.autoplay && ['autoplay', ''],
    flags.loop && ['loop', ''],
    !flags.controls && ['controls', 'false'],
    // Many themes name no language, and the board would then differ from its preview.
    lang !== 'en' && ['lang', lang],
  ];
  return all.filter((attribute) => attribute !== false);
}
