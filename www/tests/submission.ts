// A student's program, which has whichever bug it is asked for.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { test } from '@playwright/test';

const SOURCE = `${import.meta.dirname}/../../crates/cli/tests/programs/submission.rs`;

/** What it prints for this input. Each worker compiles its own, so that none runs a half-written one. */
export function runSubmission(puzzle, bug, input) {
  const { project, workerIndex } = test.info();
  const folder = `${project.outputDir}/submission-${workerIndex}`;
  const program = `${folder}/submission.exe`;
  if (!existsSync(program)) {
    mkdirSync(folder, { recursive: true });
    execFileSync('rustc', ['--edition=2024', SOURCE, '-o', program]);
  }
  return spawnSync(program, [puzzle, bug], { input, encoding: 'utf8' }).stdout;
}
