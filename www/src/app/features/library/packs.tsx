// The sections of levels that come in order: our packs, and the open file.

import { Layers, Play, Trophy } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { wasmEngine } from '../../effects/wasm-engine.ts';
import { levelOfTheDay, play, playDay, titled, useToday } from '../../games.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import type { Content } from '../../state/document.ts';
import { PACKS } from '../../state/our-packs.ts';
import { draftAt, packName, wholeLevels } from '../../state/selectors.ts';
import { NOTHING_READ, type Reading } from '../../state/state.ts';
import { shownTitle, translated } from '../../state/titles.ts';
import { canBeScored, scoresOf } from '../../storage/scores.ts';
import { Button } from '../../widgets/controls.tsx';
import { dialogs } from '../../widgets/dialog.ts';
import { useAwaited } from '../../widgets/hooks.ts';
import { Card, Cards } from './cards.tsx';
import { openResults, tally } from './results.tsx';

/** A puzzle's own has the level of the day before it. */
export function OurPack({ name }: { name: keyof typeof PACKS }): VNode | null {
  const [app, today, pack] = [useApp(), useToday(), PACKS[name] ?? { input: '' }];
  const shown = useSelected((state) => state.shown?.level.text);
  const { value } = useAwaited(
    () =>
      Promise.all([name !== 'fiendish' && levelOfTheDay(app, name, today), wasmEngine.read(pack)]),
    [name, today],
  );
  if (!value) return null;
  const [day, { levels }] = value;
  const daily = day && (
    <Card
      class="daily"
      text={titled(day)}
      name={words.gallery.daily}
      current={titled(day) === shown}
      onOpen={() => playDay(app, day)}
    />
  );
  return (
    <Pack content={pack} reading={{ ...NOTHING_READ, levels }} before={daily ? [daily] : []} />
  );
}

export function OpenFile(): VNode {
  const { document, reading } = useApp().store.state;
  return <Pack content={document} reading={reading} before={[]} />;
}

function Pack(props: { content: Content; reading: Reading; before: VNode[] }): VNode {
  const [app, { content, reading, before }] = [useApp(), props];
  const [open, own, levels] = [app.store.state.document, words.gallery, wholeLevels(reading)];
  const isOpen = content.input === open.input || (!!content.pack && content.pack === open.pack);
  const playLevel = (index: number): void => {
    dialogs.close();
    if (isOpen) app.store.dispatch({ type: 'levelChosen', index, play: true });
    else play(app, { ...content, index });
  };
  const instead = (openOther: () => void) => (): void => {
    dialogs.close();
    openOther();
  };
  const name = packName(reading) ?? content.name ?? own.openText;
  const scores = canBeScored(levels) ? scoresOf(app.saved, levels) : undefined;
  const [next, hasWon] = [levels[scores?.indexOf(undefined) ?? -1], scores?.some(Boolean)];
  useLayoutEffect(() => {
    document.querySelector('.gallery [aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, []);

  const card = (index: number): VNode => {
    const text = draftAt(reading, index) ?? '';
    const title = shownTitle({ text });
    return (
      <Card
        text={text}
        name={title ?? words.common.level({ number: index + 1 })}
        tag={title ? index + 1 : undefined}
        note={reading.bad.has(index) ? words.editor.unfinished : undefined}
        current={isOpen && open.index === index}
        onOpen={() => playLevel(index)}
      />
    );
  };
  return (
    <>
      <div class="pack-head row wrap spread">
        <div>
          <h3>{translated(name, levels[0])}</h3>{' '}
          <p class="muted">
            {scores ? tally(scores) : words.common.levels({ levels: levels.length })}
          </p>
        </div>
        <div class="row">
          {isOpen && (
            <Button
              label={own.arrange}
              icon={Layers}
              class="quiet"
              onPress={instead(() => app.open.maker('open'))}
            />
          )}
          {hasWon && (
            <Button
              label={own.results}
              icon={Trophy}
              onPress={instead(() => openResults(app, name, levels))}
            />
          )}
          {next && (
            <Button
              label={hasWon ? own.resume : own.begin}
              icon={Play}
              class="primary"
              onPress={() => playLevel(reading.levels.indexOf(next))}
            />
          )}
        </div>
      </div>
      <Cards
        items={[...before, ...reading.levels]}
        card={(_, at) => before[at] ?? card(at - before.length)}
        first={isOpen ? open.index : 0}
      />
    </>
  );
}
