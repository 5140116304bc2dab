import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
import { type Actions, commandButton, shownKey } from '../ui/commands.ts';
import { enable, fill, h, QUIET, relabel, type Widget } from '../ui/dom.ts';
import type { View, ViewContext } from './view.ts';

/** The speeds on offer. The fastest plays the moves in some seconds, up to tens of thousands. */
export function speedsFor(moves: number): number[] {
  if (moves <= 150) return [0.5, 1, 2, 4];
  if (moves <= 2000) return [1, 4, 16, 64];
  return [1, 16, 128, 1024];
}

export interface Playhead {
  cursor: number;
  length: number;
  /** The position in words. */
  description: string;
}

/** Play, pause, step, scrub and speed, with their actions. */
export function transport(
  view: View,
  { words, settings }: ViewContext,
  speeds: () => number[],
): Widget<Playhead> & { actions: Actions } {
  let [cursor, length] = [0, 0];
  const setSpeed = (speed = settings.speed): void => {
    settings.speed = speed;
    view.update();
  };
  const actions: Actions = {
    playOrPause: () => (view.playing ? view.pause() : view.play()),
    stepBack: () => view.undo(),
    stepForward: () => view.redo(),
    leapBack: () => view.seek(cursor - Math.ceil(length / 10)),
    leapForward: () => view.seek(cursor + Math.ceil(length / 10)),
    toStart: () => view.seek(0),
    toEnd: () => view.seek(length),
    slower: () => setSpeed(speeds().findLast((speed) => speed < settings.speed)),
    faster: () => setSpeed(speeds().find((speed) => speed > settings.speed)),
  };
  const { play, pause, position, speed: name } = words.transport;
  const round = { bare: true, class: 'primary round' };
  const toggle = commandButton(words, 'playOrPause', actions, Play, round);
  const back = commandButton(words, 'stepBack', actions, ChevronLeft, QUIET);
  const forward = commandButton(words, 'stepForward', actions, ChevronRight, QUIET);
  const scrubber = h('input', { type: 'range', class: 'scrubber', min: 0, 'aria-label': position });
  const menu = h('select', { class: 'select quiet', 'aria-label': name, title: `${name} (< >)` });
  scrubber.addEventListener('input', () => view.seek(scrubber.valueAsNumber));
  menu.addEventListener('change', () => setSpeed(Number(menu.value)));

  const show = (playhead: Playhead): void => {
    ({ cursor, length } = playhead);
    const { playing } = view;
    relabel(toggle, playing ? pause : play, playing ? Pause : Play, shownKey('playOrPause'));
    enable(toggle, length > 0);
    enable(back, cursor > 0);
    enable(forward, cursor < length);
    Object.assign(scrubber, { max: length, value: cursor, disabled: length === 0 });
    scrubber.setAttribute('aria-valuetext', playhead.description);
    scrubber.style.setProperty('--filled', `${(100 * cursor) / (length || 1)}%`);
    const { speed } = settings;
    const all = [...new Set([...speeds(), speed])].sort((a, b) => a - b);
    const offered = Array.from(menu.options, ({ value }) => value);
    if (Number(menu.value) === speed && offered.join() === all.join()) return;
    fill(
      menu,
      ...all.map((value) => h('option', { value, selected: value === speed }, `${value}×`)),
    );
  };
  return { root: h('div', { class: 'bar' }, back, toggle, forward, scrubber, menu), actions, show };
}
