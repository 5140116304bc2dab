// Shows a file whose meaning is open as it might be read.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LegendForm } from '#core';
import { fade } from '../../../paint/colour.ts';
import type { Pen } from '../../../paint/pen.ts';
import { readTheme } from '../../../paint/theme.ts';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { viewOf } from '../../state/view.ts';
import { useChanging, useIsDark } from '../../widgets/hooks.ts';
import { paintDraft } from '../../widgets/thumbnail.tsx';

/** By its name, an offer stays the chosen one while its entries are settled. */
const choice = Object.assign(new EventTarget(), { name: '' });

function choose(offer: LegendForm): void {
  choice.name = nameOf(offer);
  choice.dispatchEvent(new Event('change'));
}

export function nameOf({ differences }: LegendForm): string {
  const parts = differences.map(words.phrase);
  return parts.length > 0 ? words.legend.differences({ parts }) : '';
}

export function useOffers(): { offers: readonly LegendForm[]; chosen: LegendForm | undefined } {
  const asked = useSelected((state) => (viewOf(state) === 'ask' ? state.reading.asked : undefined));
  const { name } = useChanging(choice);
  const offers = asked?.offers ?? [];
  return { offers, chosen: offers.find((offer) => nameOf(offer) === name) ?? offers[0] };
}

/** The chosen offer in the board's place, and under it all of them to choose from. */
export function Offers(): VNode | null {
  const { offers, chosen } = useOffers();
  if (!chosen) return null;
  return (
    <div class="offered">
      <Picture offer={chosen} />
      <div class="offers" hidden={offers.length < 2}>
        {offers.map((offer) => (
          <button
            key={nameOf(offer)}
            type="button"
            class="tile"
            aria-pressed={offer === chosen}
            onClick={() => choose(offer)}
          >
            <Picture offer={offer} />
            {nameOf(offer)}
          </button>
        ))}
      </div>
    </div>
  );
}

function Picture({ offer }: { offer: LegendForm }): VNode {
  const { player } = useApp();
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    // It is also called for the size that the canvas has now.
    const resizes = new ResizeObserver(() => drawOffer(canvas, offer, player.root));
    resizes.observe(canvas);
    return () => resizes.disconnect();
  }, [offer, useIsDark()]);
  return <canvas ref={ref} />;
}

/** Draws the board as a legend would read it, with each symbol that is still open on its cells. */
function drawOffer(canvas: HTMLCanvasElement, form: LegendForm, themed: Element): void {
  const theme = readTheme(themed);
  const overlay = (pen: Pen): void => {
    for (const [{ row, column }, symbol] of form.open_cells) {
      const centre = [column + 0.5, row + 0.5] as const;
      pen.circle(centre, 0.38, fade(theme.ink, 0.85));
      pen.text(symbol.slice(0, 2), centre, 0.42, theme.background);
    }
  };
  paintDraft(canvas, form.draft ?? '', canvas, theme, { overlay, flat: true });
}
