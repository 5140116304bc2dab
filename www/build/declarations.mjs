// The package's types, from the source's.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { WWW } from './bundle.mjs';

const IMPORT = /(?<=(?:from |import |import\()['"])[^'"]+/g;

/** The text of the given files and of all that they import, by name. */
export function declarations(entries) {
  const folder = mkdtempSync(join(tmpdir(), 'tumblewall-types-'));
  try {
    const tsc = join(WWW, '../node_modules/typescript/bin/tsc');
    const options = ['--project', join(WWW, 'build/tsconfig.json'), '--outDir', folder];
    execFileSync(process.execPath, [tsc, ...options], { stdio: 'inherit' });
    const files = new Map();
    for (const entry of entries) collect(folder, entry, files);
    return files;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function collect(folder, name, files) {
  if (files.has(name)) return;
  const text = readFileSync(join(folder, name), 'utf8');
  files.set(
    name,
    text.replace(IMPORT, (path) => path.replace(/\.ts$/, '.js')),
  );
  for (const path of text.match(IMPORT) ?? []) {
    if (!path.startsWith('.')) throw new Error(`${name} exposes ${path}: mark its user @internal`);
    collect(folder, posix.join(name, '..', path.replace(/\.ts$/, '.d.ts')), files);
  }
}
