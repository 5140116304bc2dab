// Each sound as a few tones and bursts of noise, and which of them a move makes.

import { STEP } from '../../../paint/timing.ts';
import type { Step } from '../../../player/game.ts';

interface Voice {
  /** Noise is heard through a band around the pitch. */
  wave: OscillatorType | 'noise';
  /** It glides from the first to the second, in hertz. */
  pitch: [number, number];
  loudness: number;
  /** In seconds, as is `after`. */
  length: number;
  after: number;
}

function voice(
  wave: Voice['wave'],
  pitch: Voice['pitch'],
  loudness: number,
  length: number,
  after = 0,
): Voice {
  return { wave, pitch, loudness, length, after };
}

/** A phone's speaker has no bass, so a knock comes with the low tone. */
function thud(pitch: number, weight: number): Voice[] {
  return [
    voice('triangle', [pitch, pitch * 0.4], 0.34 * weight, 0.2 * weight),
    voice('noise', [pitch * 4, pitch * 2], 0.5 * weight, 0.08),
  ];
}

function chord(pitches: number[], length: number, gap: number): Voice[] {
  return pitches.map((pitch, at) => voice('triangle', [pitch, pitch], 0.12, length, at * gap));
}

export const SOUNDS = {
  stand: thud(150, 1),
  roll: thud(195, 0.8),
  step: thud(290, 0.5),
  bump: thud(110, 0.7),
  undo: [voice('sine', [330, 480], 0.12, 0.1)],
  click: [
    voice('square', [1900, 1500], 0.12, 0.03, 0.05),
    voice('square', [1250, 950], 0.13, 0.05, 0.12),
  ],
  cubes: chord([660, 880], 0.14, 0.07),
  scrape: [voice('noise', [500, 300], 0.6, 0.3), voice('noise', [1300, 800], 0.3, 0.28, 0.07)],
  crack: [0, 0.04, 0.11].map((after) => voice('noise', [3200, 1400], 0.5, 0.09, after)),
  fall: [voice('triangle', [560, 90], 0.2, 0.8, 0.06)],
  win: chord([523.25, 659.25, 783.99, 1046.5], 0.9, 0.08),
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;

/** The piece lands a little before its step is over. */
export const LANDING_SECONDS = (0.8 * STEP) / 1000;

const OF_REFUSAL: Record<string, SoundName[]> = {
  falls: ['fall'],
  breaks: ['crack', 'fall'],
  bumps: ['bump'],
};
const OF_EVENT: Record<string, SoundName> = {
  pressed: 'click',
  split: 'cubes',
  merged: 'cubes',
  swapped: 'cubes',
  pushed: 'scrape',
  won: 'win',
};
const OF_POSE: Record<string, SoundName> = { upright: 'stand', lying: 'roll' };

export function soundsOf({ report, backwards }: Pick<Step, 'report' | 'backwards'>): SoundName[] {
  if (backwards) return ['undo'];
  if (report.refusal) return OF_REFUSAL[report.refusal.effect] ?? [];
  const names = report.events.flatMap((event) =>
    event.type === 'moved' ? (OF_POSE[event.to.pose] ?? 'step') : (OF_EVENT[event.type] ?? []),
  );
  return [...new Set(names)];
}

/** `time` is on the context's clock. */
export function playSound(context: BaseAudioContext, name: SoundName, time: number): void {
  for (const { wave, pitch, loudness, length, after } of SOUNDS[name]) {
    const [start, end] = [time + after, time + after + length];
    const [source, tuned] = wave === 'noise' ? noise(context, length) : tone(context, wave);
    tuned.frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + 0.004)
      .exponentialRampToValueAtTime(loudness / 100, end);
    tuned.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}

/** What is started, and what has the pitch. */
type Source = [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode];

function tone(context: BaseAudioContext, type: OscillatorType): Source {
  const oscillator = new OscillatorNode(context, { type });
  return [oscillator, oscillator];
}

function noise(context: BaseAudioContext, seconds: number): Source {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => 2 * Math.random() - 1));
  const source = new AudioBufferSourceNode(context, { buffer });
  const band = new BiquadFilterNode(context, { type: 'bandpass' });
  source.connect(band);
  return [source, band];
}
