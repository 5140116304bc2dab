// The section of the user's own work.

import { Download, Trash2, Undo2, Upload } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lengthOf } from '../../../player/letters.ts';
import { words } from '../../../words/page.ts';
import { wasmEngine } from '../../effects/wasm-engine.ts';
import { play } from '../../games.ts';
import { useApp } from '../../hooks.tsx';
import { shownTitle } from '../../state/titles.ts';
import { exportWork, importFile } from '../../storage/backup.ts';
import { askForPersistence } from '../../storage/browser-storage.ts';
import {
  BIN_DAYS,
  type ListedDocument,
  listDocuments,
  sharedPacks,
} from '../../storage/documents.ts';
import { latestFirst, type Records } from '../../storage/records.ts';
import { Button, FileButton } from '../../widgets/controls.tsx';
import { download } from '../../widgets/download.ts';
import { useAwaited } from '../../widgets/hooks.ts';
import { toast } from '../../widgets/toast.ts';
import { Card, Cards } from './cards.tsx';
import { DocumentCard } from './document-card.tsx';

export function Mine(): VNode {
  const [{ saved }, own] = [useApp(), words.gallery];
  const [kept, bin] = [listDocuments(saved), listDocuments(saved, 'bin')];
  // A game that is deleted stays in the list, to be restored, until the gallery is closed.
  const [seen] = useState(() => new Map<string, Records['game']>());
  for (const [id, game] of saved.records.all('game')) if (game.level) seen.set(id, game);
  const games = latestFirst([...seen]);
  const card = ([id, document]: ListedDocument): VNode => (
    <DocumentCard key={id} id={id} document={document} />
  );
  return (
    <>
      <Part title={own.documents}>
        {kept.length > 0 ? (
          <Cards items={kept} card={card} />
        ) : (
          <p class="empty">{own.noDocuments}</p>
        )}
      </Part>
      {games.length > 0 && (
        <Part title={own.games}>
          <Cards items={games} card={([id, game]) => <GameCard key={id} id={id} game={game} />} />
        </Part>
      )}
      {bin.length > 0 && (
        <Part title={own.bin} note={own.binLasts({ days: BIN_DAYS })}>
          <Cards items={bin} card={card} />
        </Part>
      )}
      <Backup hasWork={kept.length > 0} />
    </>
  );
}

interface PartProps {
  title: string;
  note?: string;
  children: ComponentChildren;
}

function Part({ title, note, children }: PartProps): VNode {
  return (
    <section aria-label={title} tabIndex={-1}>
      <div class="gallery-head row spread">
        <h3 class="one-line">{title}</h3>
        {note && <p class="muted">{note}</p>}
      </div>
      {children}
    </section>
  );
}

function GameCard({ id, game }: { id: string; game: Records['game'] }): VNode {
  const app = useApp();
  const { saved } = app;
  const { level: text = '', moves, won } = game;
  const open = async (): Promise<void> => {
    const pack = await wasmEngine.findInPacks(text, await sharedPacks(saved));
    play(app, pack?.content ?? { input: text }, id);
  };
  const isKept = saved.records.get('game', id);
  const progress = (won ? words.common.wonIn : words.gallery.soFar)({ moves: lengthOf(moves) });
  const remove = (): void => saved.records.remove('game', id);
  const restore = (): void => void saved.records.set('game', id, game);
  const tool = isKept
    ? { label: words.commands.remove, icon: Trash2, bare: true, onPress: remove }
    : { label: words.gallery.restore, icon: Undo2, onPress: restore };
  return (
    <Card
      text={text}
      name={shownTitle({ text }) ?? words.common.untitled}
      note={isKept ? progress : words.common.deleted}
      onOpen={open}
    >
      <div class="card-tools">
        <Button class="quiet" {...tool} />
      </div>
    </Card>
  );
}

/** Export and import of all saved work. */
function Backup({ hasWork }: { hasWork: boolean }): VNode {
  const [{ saved }, own] = [useApp(), words.saving];
  const { value: isAtRisk } = useAwaited(
    async () => hasWork && !(await askForPersistence()),
    [hasWork],
  );
  const save = async (): Promise<void> => {
    const lost: string[] = [];
    const text = await exportWork(saved, (name) => lost.push(name));
    download('tumblewall-saved.json', text, 'application/json');
    if (lost.length > 0) toast(own.lostInExport({ name: lost[0] ?? '', more: lost.length - 1 }));
  };
  const take = async ([file]: File[]): Promise<void> =>
    file && toast(await importFile(saved, file));
  return (
    <div class="backup row wrap spread">
      <p class="muted">
        {words.sentences({ each: [own.onlyHere, isAtRisk ? own.mayBeErased : ''] })}
      </p>
      <div class="row">
        <Button label={own.export} icon={Download} onPress={save} />
        <FileButton
          label={own.import}
          icon={Upload}
          accept=".json,application/json"
          onFiles={take}
        />
      </div>
    </div>
  );
}
