// The first screen.

import {
  BookOpen,
  Bug,
  CalendarCheck,
  CalendarDays,
  Flame,
  type IconNode,
  KeyRound,
  Play,
} from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loadCore } from '../../../engine/wasm.ts';
import { DEFAULT_PUZZLE, PUZZLE_NAMES } from '../../../puzzles/registry.ts';
import { words } from '../../../words/page.ts';
import { tutorialPage } from '../../address.ts';
import { type NextLevel, nextOfOurs, playOn, playToday, useToday } from '../../games.ts';
import { useApp, useSaved, useSelected } from '../../hooks.tsx';
import { viewOf } from '../../state/view.ts';
import { listDays, streakOf } from '../../storage/days.ts';
import { type ButtonProps, Icon } from '../../widgets/controls.tsx';
import { useAwaited } from '../../widgets/hooks.ts';

/** Above the first screen's board: what the site is for. */
export function Intro(): VNode {
  const isHome = useSelected(viewOf) === 'home';
  return (
    <section class="welcome" aria-label={words.home.introduction} hidden={!isHome}>
      <h2>{words.home.headline}</h2>
      <p>{words.home.pitch}</p>
    </section>
  );
}

/** Under the first screen's board: the two ways into a game. */
export function WaysToPlay(): VNode {
  return (
    <nav class="start" aria-label={words.home.games}>
      <PlayOn />
      <Today />
    </nav>
  );
}

function PlayOn(): VNode {
  const app = useApp();
  const { records } = useSaved();
  const played = [...records.all('game'), ...records.all('best')];
  const { value } = useAwaited(
    () => loadCore().then(async () => ({ next: await nextOfOurs(app) })),
    [JSON.stringify(played)],
  );
  // The packs are read only once the wasm is there.
  const isBegun = value ? value.next?.isBegun : played.length > 0;
  const name = isBegun ? words.gallery.resume : words.home.play;
  const detail = value && (value.next ? placeInOurs(value.next) : words.home.allWon);
  return (
    <Way icon={Play} name={name} detail={detail} class="primary" onPress={() => playOn(app)} />
  );
}

/** Any pack but the first has the name of its tab in the gallery. */
function placeInOurs({ content: { pack }, number, levels }: NextLevel): string {
  if (pack === DEFAULT_PUZZLE) return words.playing.place({ number, levels });
  const puzzle = PUZZLE_NAMES.find((name) => name === pack);
  return `${puzzle ? words.kinds[puzzle].levels : words.gallery.fiendish} · ${number}/${levels}`;
}

function Today(): VNode {
  const [app, today] = [useApp(), useToday()];
  const all = listDays(useSaved());
  const days = streakOf(all, today);
  const isWon = all.some(({ date, result }) => date === today && result);
  const icon = isWon ? CalendarCheck : days > 0 ? Flame : CalendarDays;
  const { daily } = words;
  const detail = days > 0 ? daily[isWon ? 'streak' : 'atStake']({ days }) : daily.fresh;
  const [isMaking, setMaking] = useState(false);
  const play = (): void => {
    setMaking(true);
    void playToday(app).finally(() => setMaking(false));
  };
  return (
    <Way icon={icon} name={daily.today} detail={isMaking ? daily.making : detail} onPress={play} />
  );
}

/** One step to each of the other things that people come for. */
export function Ways(): VNode {
  const { open, commands } = useApp();
  const [{ home }, tutorial] = [words, tutorialPage('breadth-first-search')];
  const isShown = ['home', 'watch'].includes(useSelected(viewOf));
  return (
    <nav class="ways" aria-label={home.ways} hidden={!isShown}>
      <Way icon={KeyRound} name={home.stuck} detail={home.stuckDetail} onPress={open.stages} />
      <Way icon={Bug} name={home.debug} detail={home.debugDetail} onPress={commands.debug} />
      <Way icon={BookOpen} name={home.learn} detail={home.learnDetail} href={tutorial} />
    </nav>
  );
}

interface WayProps extends Pick<ButtonProps, 'onPress' | 'class'> {
  icon: IconNode;
  name: string;
  detail: string | undefined;
  href?: string;
}

function Way({ icon, name, detail, href, onPress, class: look = '' }: WayProps): VNode {
  const sign = (
    <>
      <Icon shapes={icon} />
      <span>
        <strong>{name}</strong> <small>{detail}</small>
      </span>
    </>
  );
  const classes = `way tile row ${look}`;
  if (href)
    return (
      <a class={classes} href={href}>
        {sign}
      </a>
    );
  return (
    <button type="button" class={classes} onClick={() => onPress?.()}>
      {sign}
    </button>
  );
}
