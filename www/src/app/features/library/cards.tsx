import { Check, ChevronLeft, ChevronRight, Star } from 'lucide';
import type { ComponentChildren, Ref, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../../paint/geometry.ts';
import { words } from '../../../words/page.ts';
import { useApp } from '../../hooks.tsx';
import { contentKey } from '../../levels/level-text.ts';
import { gamesOf } from '../../storage/games.ts';
import { Icon, IconButton } from '../../widgets/controls.tsx';
import { Thumbnail } from '../../widgets/thumbnail.tsx';

const PAGE_SIZE = 60;

interface CardProps {
  text: string;
  name: string;
  /** Its place in a pack. */
  tag?: number | undefined;
  /** In place of the score. */
  note?: string;
  current?: boolean;
  class?: string;
  onOpen(): void;
  face?: Ref<HTMLButtonElement>;
  children?: ComponentChildren;
}

export function Card({ text, name, tag, note, current, onOpen, face, ...props }: CardProps): VNode {
  return (
    <li class={`card ${props.class ?? ''}`}>
      <button
        type="button"
        class="card-face tile stack"
        ref={face}
        aria-current={current || undefined}
        onClick={onOpen}
      >
        <Thumbnail text={text} themed={useApp().player.root} />
        {tag && <span class="card-tag">{tag}</span>} <span class="card-name one-line">{name}</span>{' '}
        {note ? <span class="card-note row">{note}</span> : <Score text={text} />}
      </button>
      {props.children}
    </li>
  );
}

function Score({ text }: { text: string }): VNode {
  const [{ saved }, key] = [useApp(), contentKey(text)];
  const best = saved.records.get('best', key);
  if (!best) {
    const isBegun = gamesOf(saved, key).some(({ won }) => !won);
    return <span class="card-note row">{words.gallery[isBegun ? 'inProgress' : 'notWon']}</span>;
  }
  return (
    <span class={`card-note row ${best.perfect ? 'perfect' : 'won'}`}>
      <Icon shapes={best.perfect ? Star : Check} />
      {words.gallery[best.perfect ? 'perfect' : 'best']({ moves: best.length })}
    </span>
  );
}

interface CardsProps<Item> {
  items: readonly Item[];
  card(item: Item, index: number): VNode;
  /** The index whose page is shown at first. */
  first?: number;
}

/** Any number of cards, of which only one page exists. */
export function Cards<Item>({ items, card, first = 0 }: CardsProps<Item>): VNode {
  const [wanted, show] = useState(first / PAGE_SIZE);
  const pages = Math.ceil(items.length / PAGE_SIZE);
  const page = clamp(Math.trunc(wanted) || 0, 0, Math.max(0, pages - 1));
  const [own, start] = [words.gallery, page * PAGE_SIZE];
  return (
    <div>
      {pages > 1 && (
        <div class="row pager">
          <IconButton
            label={own.previousPage}
            icon={ChevronLeft}
            disabled={page === 0}
            onPress={() => show(page - 1)}
          />
          {own.page}
          <input
            type="number"
            min={1}
            max={pages}
            aria-label={own.page}
            value={page + 1}
            onChange={({ currentTarget }) => show(currentTarget.valueAsNumber - 1)}
          />
          {own.ofPages({ pages })}
          <IconButton
            label={own.nextPage}
            icon={ChevronRight}
            disabled={page === pages - 1}
            onPress={() => show(page + 1)}
          />
        </div>
      )}
      <ul class="cards">
        {items.slice(start, start + PAGE_SIZE).map((item, offset) => card(item, start + offset))}
      </ul>
    </div>
  );
}
