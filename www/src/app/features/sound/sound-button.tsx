import { Volume2, VolumeX } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { useApp, useSaved, useSelected } from '../../hooks.tsx';
import { viewOf } from '../../state/view.ts';
import { changePlayer, playerOf } from '../../storage/player.ts';
import { IconButton } from '../../widgets/controls.tsx';
import { LANDING_SECONDS, playSound, type SoundName, soundsOf } from './sounds.ts';

/** Gives the player's moves their sounds, and mutes them. */
export function SoundButton(): VNode {
  const app = useApp();
  const saved = useSaved();
  const isPlaying = useSelected(viewOf) === 'play';
  const { muted = false } = playerOf(saved);
  useLayoutEffect(() => {
    if (muted || !isPlaying) return;
    app.sound = (step) => void sound(soundsOf(step));
    // A swipe moves before the finger lifts, and only the lift counts as the user's leave.
    addEventListener('touchend', wakeSpeaker);
    return () => {
      app.sound = undefined;
      removeEventListener('touchend', wakeSpeaker);
    };
  }, [muted, isPlaying]);
  return (
    <IconButton
      label={words.playing.mute}
      icon={muted ? VolumeX : Volume2}
      pressed={muted}
      hidden={!isPlaying}
      onPress={() => changePlayer(saved, { muted: !muted })}
    />
  );
}

/** A sound that the browser has held back for longer belongs to no move any more. */
const LATEST_MS = 300;

let context: AudioContext | undefined;

/** Browsers let sound begin only after a tap or a key, and Safari only during one. */
async function wakeSpeaker(): Promise<AudioContext | undefined> {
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
