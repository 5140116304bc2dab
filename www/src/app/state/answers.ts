// The state's answers in words.

import { lengthOf } from '../../player/letters.ts';
import { words } from '../../words/page.ts';
import { chosenLevel, chosenOutcome, pausedSearch, wholeLevels } from './selectors.ts';
import type { State } from './state.ts';

/** What a judge reads, and so the same in every language. */
const UNSOLVED = { impossible: 'Impossible', unknown: 'Unknown' };

/** The chosen level's result, and a caption for it. */
export function resultWords(state: State): [string, string] {
  const { pendingRead, reading, shown, solving } = state;
  if (pendingRead) return [words.summary.reading, ''];
  if (reading.stage)
    return [words.moves({ moves: lengthOf(reading.stage.moves) }), words.summary.captions.solved];
  if (!chosenLevel(state))
    return reading.fault
      ? [words.summary.notSolved, shown ? words.summary.lastGood : '']
      : ['', ''];
  const answer = chosenOutcome(state)?.answer;
  if (!answer && pausedSearch(state)) return [words.common.paused, ''];
  if (!answer) return [solving === 'none' ? words.summary.cancelled : words.common.solving, ''];
  return [words.verdict({ answer }), words.summary.captions[answer.status]];
}

/** One line for every level of the document, or else why there cannot be. */
export function judgeOutput({
  pendingRead,
  reading,
}: State): { output: string } | { refusal: string } {
  const { outcomes, fault } = reading;
  if (fault && !pendingRead) return { refusal: words.summary.mendFirst(fault) };
  const lines = wholeLevels(reading).map(({ judged }, index) => {
    const answer = outcomes[index]?.answer;
    return answer?.status === 'solved' ? answer[judged] : answer && UNSOLVED[answer.status];
  });
  if (pendingRead || lines.length === 0 || lines.includes(undefined))
    return { refusal: words.summary.unanswered };
  return { output: `${lines.join('\n')}\n` };
}
