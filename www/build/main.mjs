// Writes www/dist from www/src, www/public and the wasm in www/generated.
// `cargo xtask build` ends with this. Run it alone when no Rust has changed.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BANNER, bundledFiles, bundleScript, bundleStyles, SITE_URL, WWW } from './bundle.mjs';
import { notices } from './notices.mjs';
import { released } from './release.mjs';
import { tutorialFiles } from './tutorials.mjs';

const DIST = join(WWW, 'dist');
const EMBED = { entry: 'src/embed.ts', core: 'lean', worker: 'src/worker.ts' };
const APP = { entry: 'src/app/main.ts', core: 'studio', worker: 'src/app/worker.ts' };

function writeSite(files) {
  rmSync(DIST, { recursive: true, force: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(DIST, name)), { recursive: true });
    writeFileSync(join(DIST, name), text);
  }
}

function publicFiles() {
  const read = (name) => [name, readFileSync(join(WWW, 'public', name))];
  return Object.fromEntries(readdirSync(join(WWW, 'public')).map(read));
}

/** Link previews need the picture's whole address. */
function indexPage() {
  return readFileSync(join(WWW, 'public/index.html'), 'utf8').replace('%SITE_URL%', SITE_URL);
}

try {
  const files = {
    ...publicFiles(),
    'index.html': indexPage(),
    'tumblewall.js': `${BANNER}\n${await bundleScript(EMBED)}`,
    'embed.js': await bundleScript({ entry: 'src/iframe.ts' }),
    'embed.css': await bundleStyles('src/iframe.css'),
    'app.css': await bundleStyles('src/app/app.css'),
    'offline.js': await bundleScript({ entry: 'src/offline/register.ts' }),
    ...(await tutorialFiles()),
  };
  const app = await bundleScript(APP);
  const worker = await bundleScript({ entry: 'src/offline/service-worker.ts' });
  const text = notices(bundledFiles);
  // The mark tells a browser that this is UTF-8, where the host does not.
  files['NOTICES.txt'] = `\uFEFF${text}`;
  // As a function, the script has its own source to put in a pack's HTML file, even from `file://`.
  files['app.js'] =
    `(function pageScript(){${app}function pageNotices(){return ${JSON.stringify(text)}}})();\n`;
  writeSite(released(files, worker));
} catch (error) {
  // esbuild has already shown its own errors.
  if (!error.errors) console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
