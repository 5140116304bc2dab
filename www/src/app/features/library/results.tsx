// How far a player has come in a pack.

import type { LevelData } from '#core';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { openSheet } from '../../hooks.tsx';
import { contentKey } from '../../levels/level-text.ts';
import { shownTitle, translated } from '../../state/titles.ts';
import type { Saved } from '../../storage/saved.ts';
import { type Score, scoresOf } from '../../storage/scores.ts';
import { CopyButton, Scroller } from '../../widgets/controls.tsx';

export function tally(scores: readonly Score[]): string {
  return words.pack.tally({ won: scores.filter(Boolean).length, levels: scores.length });
}

/** It gives lengths and no moves, so that it spoils no level. */
function summary(saved: Saved, name: string, levels: readonly LevelData[]): string {
  const scores = scoresOf(saved, levels);
  const helpedWins = saved.records.all('game').filter(([, { won, helped }]) => won && helped);
  const lines = levels.map(({ text }, index) => {
    const title = shownTitle({ text });
    const [score, key] = [scores[index], contentKey(text)];
    const unscored = helpedWins.some(([id]) => id.startsWith(key))
      ? words.pack.onlyHelped
      : words.pack.notWon;
    const result = score
      ? words.moves({ moves: score.length }) + (score.perfect ? ' ★' : '')
      : unscored;
    return `${index + 1}. ${title ? words.pack.titled({ title, detail: result }) : result}`;
  });
  const perfect = scores.filter((score) => score?.perfect).length;
  const won = scores.filter(Boolean).length;
  const total = words.pack.fullTally({ won, levels: levels.length, perfect });
  return [translated(name, levels[0]), total, ...lines].join('\n');
}

export function openResults(app: App, name: string, levels: readonly LevelData[]): void {
  const text = summary(app.saved, name, levels);
  const dialog = openSheet(app, words.pack.results, 'results', () => (
    <>
      <Scroller class="results-text" label={words.pack.summary}>
        {text}
      </Scroller>
      <div class="row spread">
        <p class="muted">{words.pack.star}</p>
        <CopyButton text={text} done={words.pack.copied} class="primary" />
      </div>
    </>
  ));
  dialog.querySelector<HTMLElement>('.primary')?.focus();
}
