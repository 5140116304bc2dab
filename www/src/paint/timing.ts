import type { MoveEvent, Report } from '#core';
import type { Motion } from './frame.ts';
import { span } from './geometry.ts';

export const STEP = 220;

/** How long each thing takes once the piece has landed. They all run at once. */
const AFTERMATH: Partial<Record<string, number>> = {
  pressed: 160,
  bridges: 380,
  split: 520,
  merged: 200,
  pushed: 90,
  won: 680,
  falls: 900,
  breaks: 900,
  bumps: 100,
};

/** In milliseconds at normal speed. */
export function duration({ events, refusal }: Report): number {
  if (refusal?.effect === 'idle') return 1;
  const causes = [...events.map(({ type }) => type), refusal?.effect ?? ''];
  return STEP + Math.max(...causes.map((cause) => AFTERMATH[cause] ?? 0));
}

/** The two parts of a motion, each from 0 to 1: the step itself, and then what it causes. */
export function phases(motion: Motion | undefined): [step: number, aftermath: number] {
  if (!motion) return [0, 0];
  const whole = duration(motion.report);
  const time = motion.progress * whole;
  return [span(time, 0, STEP), whole > STEP ? span(time, STEP, whole) : 0];
}

export const eventOf = <Type extends MoveEvent['type']>(motion: Motion | undefined, type: Type) =>
  motion?.report.events.find(
    (event): event is Extract<MoveEvent, { type: Type }> => event.type === type,
  );
