import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
import { button, enable, fill, h, relabel } from '../ui/dom.ts';
import type { Settings, View } from './view.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256, 1024];

export interface Timeline {
  playing: boolean;
  cursor: number;
  length: number;
  /** The position in words. */
  description: string;
}

type Playback = Pick<View, 'play' | 'pause' | 'seek' | 'undo' | 'redo' | 'update'>;

/** Play, pause, step, scrub and speed, with their keys. */
export class Transport {
  readonly root: HTMLElement;
  readonly keys: Record<string, () => void>;
  readonly #settings: Settings;
  readonly #toggle: HTMLElement;
  readonly #back: HTMLElement;
  readonly #forward: HTMLElement;
  readonly #scrubber = h('input', {
    type: 'range',
    class: 'scrubber',
    min: 0,
    'aria-label': 'Position',
  });
  readonly #speed = h('select', {
    class: 'select quiet',
    'aria-label': 'Speed',
    title: 'Speed (< >)',
  });
  #timeline: Timeline = { playing: false, cursor: 0, length: 0, description: '' };

  constructor(view: Playback, settings: Settings) {
    this.#settings = settings;
    const toggle = (): void => (this.#timeline.playing ? view.pause() : view.play());
    const leap = (way: number): void => {
      const { cursor, length } = this.#timeline;
      view.seek(cursor + way * Math.ceil(length / 10));
    };
    const setSpeed = (speed: number | undefined): void => {
      settings.speed = speed ?? settings.speed;
      view.update();
    };
    this.keys = {
      ' ': toggle,
      k: toggle,
      ArrowLeft: () => view.undo(),
      ArrowRight: () => view.redo(),
      PageUp: () => leap(-1),
      PageDown: () => leap(1),
      Home: () => view.seek(0),
      End: () => view.seek(this.#timeline.length),
      '<': () => setSpeed(SPEEDS.findLast((speed) => speed < settings.speed)),
      '>': () => setSpeed(SPEEDS.find((speed) => speed > settings.speed)),
    };
    this.#toggle = button('Play', toggle, {
      icon: Play,
      bare: true,
      key: 'Space',
      class: 'primary round',
    });
    const step = { bare: true, class: 'quiet' };
    this.#back = button('Step back', () => view.undo(), { ...step, icon: ChevronLeft, key: '←' });
    this.#forward = button('Step forward', () => view.redo(), {
      ...step,
      icon: ChevronRight,
      key: '→',
    });
    this.#scrubber.addEventListener('input', () => view.seek(this.#scrubber.valueAsNumber));
    this.#speed.addEventListener('change', () => setSpeed(Number(this.#speed.value)));
    const parts = [this.#back, this.#toggle, this.#forward, this.#scrubber, this.#speed];
    this.root = h('div', { class: 'bar' }, ...parts);
  }

  show(timeline: Timeline): void {
    this.#timeline = timeline;
    const { playing, cursor, length, description } = timeline;
    relabel(this.#toggle, playing ? 'Pause' : 'Play', playing ? Pause : Play, 'Space');
    enable(this.#toggle, length > 0);
    enable(this.#back, cursor > 0);
    enable(this.#forward, cursor < length);
    Object.assign(this.#scrubber, { max: length, value: cursor, disabled: length === 0 });
    this.#scrubber.setAttribute('aria-valuetext', description);
    this.#scrubber.style.setProperty('--filled', `${(100 * cursor) / (length || 1)}%`);
    const { speed } = this.#settings;
    if (Number(this.#speed.value) === speed) return;
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    const option = (value: number): Node =>
      h('option', { value, selected: value === speed }, `${value}×`);
    fill(this.#speed, ...speeds.map(option));
  }
}
