import { Volume2, VolumeX } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { viewOf } from '../../state/view.ts';
import { changePlayer, playerOf } from '../../storage/player.ts';
import { useChanging } from '../../widgets/changes.ts';
import { Button } from '../../widgets/controls.tsx';
import { soundsOf } from './sounds.ts';
import { sound, wakeSpeaker } from './speaker.ts';

/** Gives the player's moves their sounds, and mutes them. */
export function SoundButton(): VNode {
  const app = useApp();
  const { saved } = app;
  useChanging(saved.records.changes);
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
    <Button
      label={words.playing.mute}
      icon={muted ? VolumeX : Volume2}
      bare
      class="quiet"
      pressed={muted}
      hidden={!isPlaying}
      onPress={() => changePlayer(saved, { muted: !muted })}
    />
  );
}
