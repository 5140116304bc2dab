// Writes www/package, which is what npm publishes. It runs after main.mjs.

import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { WWW, writeModules } from './bundle.mjs';
import { declarations } from './declarations.mjs';
import { manifest } from './manifest.mjs';

const outdir = join(WWW, 'package');
const entries = ['src/index.ts', 'src/board.ts'];

function write(name, text) {
  mkdirSync(dirname(join(outdir, name)), { recursive: true });
  writeFileSync(join(outdir, name), text);
}

rmSync(outdir, { recursive: true, force: true });
await writeModules({ entries, worker: 'src/worker.ts', outdir });
for (const name of ['tumblewall.js', 'NOTICES.txt']) {
  copyFileSync(join(WWW, 'dist', name), join(outdir, name));
}
const types = declarations(['index.d.ts', 'board.d.ts']);
for (const [name, text] of types) write(name, text);
write('custom-elements.json', `${JSON.stringify(manifest(types), null, 2)}\n`);
