import { CalendarCheck, CalendarDays, Flame, Play } from 'lucide';
import type { VNode } from 'preact';
import { loadCore } from '../../../engine/wasm.ts';
import { words } from '../../../words/page.ts';
import { nextOfOurs, playOn, playToday, useToday } from '../../games.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { viewOf } from '../../state/view.ts';
import { listDays, streakOf } from '../../storage/days.ts';
import { useChanging } from '../../widgets/changes.ts';
import { useAwaited } from '../../widgets/hooks.ts';
import { Sign } from './ways.tsx';

/** Under the first screen's board: the two ways into a game. */
export function Start(): VNode | null {
  if (useSelected(viewOf) !== 'home') return null;
  return (
    <nav class="start" aria-label={words.home.games}>
      <PlayOn />
      <Today />
    </nav>
  );
}

function PlayOn(): VNode {
  const app = useApp();
  const { records } = app.saved;
  useChanging(records.changes);
  const played = [...records.all('game'), ...records.all('best')];
  const { value } = useAwaited(
    () => loadCore().then(async () => ({ next: await nextOfOurs(app) })),
    [JSON.stringify(played)],
  );
  // The packs are read only once the wasm is there.
  const isBegun = value ? value.next?.isBegun : played.length > 0;
  const name = isBegun ? words.gallery.resume : words.home.play;
  const detail = value && (value.next ? words.playing.place(value.next) : words.home.allWon);
  return (
    <button type="button" class="way primary" onClick={() => void playOn(app)}>
      <Sign icon={Play} name={name} detail={detail ?? ''} />
    </button>
  );
}

function Today(): VNode {
  const [app, today] = [useApp(), useToday()];
  useChanging(app.saved.records.changes);
  const all = listDays(app.saved);
  const days = streakOf(all, today);
  const isWon = all.some(({ date, result }) => date === today && result);
  const icon = isWon ? CalendarCheck : days > 0 ? Flame : CalendarDays;
  const { daily } = words;
  const detail = days > 0 ? daily[isWon ? 'streak' : 'atStake']({ days }) : daily.fresh;
  return (
    <button type="button" class="way" onClick={() => void playToday(app)}>
      <Sign icon={icon} name={daily.today} detail={detail} />
    </button>
  );
}
