// The sections of levels that come in order: our packs, and the open file.

import { Layers, Play, Trophy } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { PuzzleName } from '#core';
import { words } from '../../../words/page.ts';
import { wasmEngine } from '../../effects/wasm-engine.ts';
import { levelOfTheDay, playDay, titled, useToday } from '../../games.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import type { Content } from '../../state/document.ts';
import { PACKS } from '../../state/our-packs.ts';
import { draftAt, packName, wholeLevels } from '../../state/selectors.ts';
import { NOTHING_READ, type Reading } from '../../state/state.ts';
import { shownTitle, translated } from '../../state/titles.ts';
import { canBeScored, scoresOf } from '../../storage/scores.ts';
import { Button } from '../../widgets/controls.tsx';
import { useAwaited } from '../../widgets/hooks.ts';
import { Card, Cards } from './cards.tsx';
import { useLeaving } from './leaving.ts';
import { openResults, tally } from './results.tsx';

/** The level of the day, and then the pack. */
export function OurPack({ puzzle }: { puzzle: PuzzleName }): VNode | null {
  const [pack, { close }] = [PACKS[puzzle] ?? { input: '' }, useLeaving()];
  const [app, today] = [useApp(), useToday()];
  const shown = useSelected((state) => state.shown?.level.text);
  const { value } = useAwaited(
    () => Promise.all([levelOfTheDay(app, puzzle, today), wasmEngine.read(pack)]),
    [puzzle, today],
  );
  if (!value) return null;
  const [day, { levels }] = value;
  const input = titled(day);
  const open = (): void => {
    close();
    playDay(app, day);
  };
  const daily = (
    <Card
      class="daily"
      text={input}
      name={words.gallery.daily}
      current={input === shown}
      onOpen={open}
    />
  );
  return <Pack content={pack} reading={{ ...NOTHING_READ, levels }} before={[daily]} />;
}

export function FiendishPack(): VNode | null {
  const { value } = useAwaited(() => wasmEngine.read(PACKS.fiendish), []);
  if (!value) return null;
  const reading = { ...NOTHING_READ, levels: value.levels };
  return <Pack content={PACKS.fiendish} reading={reading} before={[]} />;
}

export function OpenFile(): VNode {
  const { document, reading } = useApp().store.state;
  return <Pack content={document} reading={reading} before={[]} />;
}

function Pack({
  content,
  reading,
  before,
}: {
  content: Content;
  reading: Reading;
  before: VNode[];
}): VNode {
  const [app, { close, send, play }] = [useApp(), useLeaving()];
  const [open, own, levels] = [app.store.state.document, words.gallery, wholeLevels(reading)];
  const isOpen = content.input === open.input || (!!content.pack && content.pack === open.pack);
  const playLevel = (index: number): void =>
    isOpen ? send({ type: 'levelChosen', index, play: true }) : play({ ...content, index });
  const instead = (openOther: () => void) => (): void => {
    close();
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
      <div class="pack-head">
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
