// A user's own folder, outside the checkout.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base, ROOT } from './host.ts';

export function newProject() {
  const folder = mkdtempSync(join(tmpdir(), 'tumblewall-user-'));
  // The checkout's target folder has most dependencies compiled already.
  const env = { CARGO_TARGET_DIR: join(ROOT, 'target'), ...process.env };
  const run = (program, args, options = {}) =>
    execFileSync(program, args, {
      cwd: folder,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
      ...options,
    }).trim();
  return {
    folder,
    run,
    write(files) {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), content);
      }
    },
    /** Packs the npm package as it is built, and gives the file's path. */
    pack() {
      const args = ['pack', '--ignore-scripts', '--json', '--pack-destination', folder];
      return join(folder, JSON.parse(run('npm', args, { cwd: ROOT }))[0].filename);
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  project: async ({}, use) => {
    const project = newProject();
    await use(project);
    project.remove();
  },
});
