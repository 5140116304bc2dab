// The original game's stages. Their moves are stored by `cargo xtask stages`.

import { fault } from '../../engine/level-error.ts';
import { message, type NoValues } from '../../engine/message.ts';
import stored from '../levels/stages.txt';
import type { ReadResult } from './actions.ts';
import type { Stage } from './state.ts';

declare module '#core' {
  interface StudioMessages {
    stage_range: { last: number };
    unknown_passcode: NoValues;
    passcode_length: NoValues;
    name_a_stage: NoValues;
  }
}

export const STAGES: Stage[] = stored
  .trim()
  .split('\n')
  .map((line) => {
    const [number, passcode = '', moves = ''] = line.trim().split(' ');
    return { number: Number(number), passcode, moves };
  });

const NAME = /^(?:bloxorz\s*)?(?:stage|level)\s*#?(\d*)$/i;
const CHINESE_NAME = /^第\s*(\d*)\s*关$/;
const PASSCODE = /^(?:(?:pass)?code:?\s*)?(\d{1,7}|\d{3} \d{3})$/i;
const ADDRESS = /^\S*#stage=(\d*)\S*$/;
const LONGEST_TEXT = 2000;

/** The text of the document that stands for a stage. */
export const stageText = (number: number): string => `stage ${number}`;

export const withPasscode = (digits: string): Stage | undefined =>
  STAGES.find(({ passcode }) => passcode === digits);

/** What a text gives if it names a stage, or tries to. */
export function readStage(input: string | Uint8Array): ReadResult | undefined {
  if (typeof input !== 'string' || input.length > LONGEST_TEXT) return undefined;
  const text = input.trim();
  const digits = PASSCODE.exec(text)?.[1]?.replace(' ', '');
  const number = (NAME.exec(text) ?? CHINESE_NAME.exec(text) ?? ADDRESS.exec(text))?.[1];
  if (digits === undefined && number === undefined) return undefined;

  const stage = digits ? withPasscode(digits) : STAGES[Number(number) - 1];
  if (!stage) return { levels: [], fault: missing(digits) };
  const options = { mode: undefined, moves: undefined, search: [], skipped: [] };
  const link = { options, content: { input: stageText(stage.number) } };
  return { levels: [], fault: undefined, stage, link: ADDRESS.test(text) ? link : undefined };
}

function missing(digits: string | undefined): ReadResult['fault'] {
  const last = STAGES.length;
  const cause =
    digits === undefined
      ? message('stage_range', `the original game has stages 1 to ${last}`, { last })
      : digits.length === 6
        ? message('unknown_passcode', 'no stage of the original game has this passcode')
        : message('passcode_length', 'a passcode of the original game has six digits');
  const help = message('name_a_stage', 'type its passcode, or its number as in `stage 11`');
  return fault('no-stage', cause, help);
}
