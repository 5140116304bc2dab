import { LANDING_SECONDS, playSound, type SoundName } from './sounds.ts';

/** A sound that the browser has held back for longer belongs to no move any more. */
const LATEST_MS = 300;

let context: AudioContext | undefined;

/** Browsers let sound begin only after a tap or a key, and Safari only during one. */
export async function wakeSpeaker(): Promise<AudioContext | undefined> {
  if (navigator.userActivation?.hasBeenActive === false) return undefined;
  try {
    context ??= new AudioContext();
    if (context.state !== 'running') await context.resume();
    return context;
  } catch {
    // Without a device for it, the game is silent.
    return undefined;
  }
}

export async function sound(names: SoundName[]): Promise<void> {
  const asked = performance.now();
  const speaker = await wakeSpeaker();
  if (!speaker || performance.now() - asked > LATEST_MS) return;
  const isAnimated = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const time = speaker.currentTime + (isAnimated ? LANDING_SECONDS : 0);
  for (const name of names) playSound(speaker, name, time);
}
