import { Dices, SlidersHorizontal } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Difficulty, PuzzleName } from '#core';
import { run } from '../../engine/run.ts';
import { keyName } from '../../player/keys.ts';
import { PUZZLE_NAMES } from '../../puzzles/registry.ts';
import { words } from '../../words/page.ts';
import { generateLevels } from '../jobs/generating.ts';
import { freshSeed, newLevel } from '../jobs/new-levels.ts';
import { Button, Select } from './controls.tsx';
import { type Choices, GeneratorChoices, orderOf } from './generator-choices.tsx';
import { useLifetime } from './hooks.ts';
import { toast } from './toast.ts';

/** Kept while the page is open, since one new level is often followed by another. */
let lastDifficulty: Difficulty = 'medium';

interface Props {
  label: string;
  /** With one, its button is the main one of its sheet. */
  pitch?: string;
  /** Whether it has more choices, and shows them at first. */
  choices?: 'shown' | 'hidden';
  puzzle: PuzzleName;
  onPuzzle(puzzle: PuzzleName): void;
  onMade(levels: string[]): void;
}

/** The controls that ask the generator for levels. */
export function GeneratorForm({ label, pitch, puzzle, onPuzzle, onMade, ...props }: Props): VNode {
  const own = words.generator;
  const [difficulty, setDifficulty] = useState(lastDifficulty);
  const [choices, setChoices] = useState<Choices>({});
  const [isOpen, setOpen] = useState(props.choices === 'shown');
  /** The button's label while it works. */
  const [progress, setProgress] = useState<string>();
  const closed = useLifetime();
  const fields = useRef<HTMLFormElement>(null);
  const order = isOpen ? orderOf(choices) : undefined;

  /** Those made to order have no titles, which a course's format could not hold. */
  const levels = async (): Promise<string[]> => {
    if (!order) return [await newLevel(puzzle, difficulty)];
    const request = { ...order, ...(!order.lengths && { difficulty }), puzzle, seed: freshSeed() };
    let made: string[] = [];
    const onNews = (soFar: string[]): void => {
      made = soFar;
      setProgress(own.progress({ made: made.length, all: order.count }));
    };
    try {
      const { narrowed } = await run(generateLevels, request, { signal: closed, onNews });
      if (narrowed) toast(own.narrowed(narrowed));
    } catch (error) {
      if (made.length === 0 || closed.aborted) throw error;
      toast(words.sentence(error as Error));
    }
    return made;
  };
  const make = async (): Promise<void> => {
    if (progress || fields.current?.reportValidity() === false) return;
    lastDifficulty = difficulty;
    setProgress(label);
    await levels().then(
      (made) => closed.aborted || onMade(made),
      (error: Error) => closed.aborted || toast(words.sentence(error)),
    );
    setProgress(undefined);
  };
  const puzzles = Object.fromEntries(PUZZLE_NAMES.map((name) => [name, words.kinds[name].level]));
  const choosePuzzle = (name: PuzzleName): void => {
    onPuzzle(name);
    setChoices({ ...choices, needed: undefined });
  };
  return (
    <>
      {isOpen && (
        <form ref={fields} onKeyDown={(event) => keyName(event) === 'Enter' && make()}>
          <GeneratorChoices puzzle={puzzle} choices={choices} onChange={setChoices} />
        </form>
      )}
      <div class="row generator">
        {pitch && <p class="muted">{pitch}</p>}
        <Select label={own.puzzle} choices={puzzles} value={puzzle} onChange={choosePuzzle} />
        <Select<Difficulty>
          label={own.difficulty}
          choices={own.difficulties}
          value={difficulty}
          disabled={!!order?.lengths}
          onChange={setDifficulty}
        />
        {props.choices && (
          <Button
            label={own.choices}
            icon={SlidersHorizontal}
            bare
            expanded={isOpen}
            onPress={() => setOpen(!isOpen)}
          />
        )}
        <Button
          label={progress ?? label}
          icon={Dices}
          class={pitch && 'primary'}
          disabled={!!progress}
          onPress={make}
        />
      </div>
    </>
  );
}
