// Writes www/dist from www/src, www/public and the wasm in www/generated.
// `cargo xtask build` ends with this. Run it alone when no Rust has changed.

import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundleScript, bundleStyles, SITE_URL, WWW } from './bundle.mjs';
import { tutorialFiles } from './tutorials.mjs';

const EMBED_LIMIT = 130_000;
const DIST = join(WWW, 'dist');
const EMBED = { entry: 'src/embed.ts', core: 'lean', worker: 'src/engine/worker.ts' };
const APP = { entry: 'src/app/main.ts', core: 'studio', worker: 'src/app/worker.ts' };

function writeSite(files) {
  rmSync(DIST, { recursive: true, force: true });
  cpSync(join(WWW, 'public'), DIST, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(DIST, name)), { recursive: true });
    writeFileSync(join(DIST, name), text);
  }
}

/** Link previews need the picture's whole address. */
function indexPage() {
  return readFileSync(join(WWW, 'public/index.html'), 'utf8').replace('%SITE_URL%', SITE_URL);
}

/** Measures at gzip's default level, since that is what a server is likely to use. */
function checkSize(embed) {
  const size = gzipSync(embed).length;
  const [shown, limit] = [size, EMBED_LIMIT].map((bytes) => bytes.toLocaleString('en'));
  console.log(`tumblewall.js: ${shown} bytes gzipped (limit: ${limit})`);
  if (size > EMBED_LIMIT) throw new Error('tumblewall.js is over its size limit');
}

try {
  const files = {
    'index.html': indexPage(),
    'tumblewall.js': await bundleScript(EMBED),
    'embed.js': await bundleScript({ entry: 'src/iframe.ts' }),
    'embed.css': await bundleStyles('src/iframe.css'),
    'app.js': await bundleScript(APP),
    'app.css': await bundleStyles('src/app/app.css'),
    ...(await tutorialFiles()),
  };
  writeSite(files);
  // Only a full build packs the wasm. The size of a quick one means nothing.
  if (existsSync(join(WWW, 'generated/lean/core_bg.wasm.gz'))) checkSize(files['tumblewall.js']);
} catch (error) {
  // esbuild has already shown its own errors.
  if (!error.errors) console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
