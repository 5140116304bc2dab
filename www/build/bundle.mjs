// esbuild, set up with the modules that modules.d.ts declares.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

export const WWW = fileURLToPath(new URL('..', import.meta.url));

export const SITE_URL = process.env.TUMBLEWALL_SITE || 'http://127.0.0.1:8642/';

/** For the scripts that others copy, which are too small to hold the notices. */
export const BANNER = `/*! Tumblewall, MIT. Licences: NOTICES.txt, beside this file or at ${SITE_URL} */`;

/** Every file that the scripts bundled so far were made from. */
export const bundledFiles = new Set();

const CATALOGUES = join(WWW, 'src/words/languages');
const CATALOGUE_PARTS = ['name', 'board', 'page', 'site', 'core', 'studio'];

const COMMON = {
  absWorkingDir: WWW,
  bundle: true,
  minify: true,
  write: false,
  // The first with wasm SIMD and DecompressionStream that instantiate wasm of this size at once.
  target: ['chrome115', 'firefox113', 'safari16.4'],
  loader: { '.svg': 'dataurl' },
  define: { SITE_URL: JSON.stringify(SITE_URL) },
};

/** A style sheet and its imports, as minified text. */
export async function bundleStyles(entry) {
  const { outputFiles } = await build({ ...COMMON, entryPoints: [entry] });
  return outputFiles[0].text.trimEnd();
}

/** A script as text. `core` is `lean` or `studio`, and `worker` is the entry of its worker. */
export async function bundleScript({ entry, core, worker, format = 'iife' }) {
  const plugins = [plugin({ core, worker })];
  const options = { entryPoints: [entry], format, plugins, metafile: true };
  const { outputFiles, metafile } = await build({ ...COMMON, ...options });
  for (const file of Object.keys(metafile.inputs)) bundledFiles.add(join(WWW, file));
  return outputFiles[0].text;
}

/** The catalogues' `name` and `site`, for the pages that the build writes. */
export async function siteWords() {
  const stdin = { contents: "export { name, site } from '#languages';" };
  const { outputFiles } = await build({ ...COMMON, stdin, format: 'esm', plugins: [plugin({})] });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** Writes ES modules, with what they have in common in a file of its own. */
export async function writeModules({ entries, worker, outdir }) {
  const plugins = [plugin({ worker })];
  const banner = { js: BANNER };
  const modules = { format: 'esm', splitting: true, chunkNames: 'engine', write: true };
  await build({ ...COMMON, ...modules, entryPoints: entries, outdir, plugins, banner });
}

function plugin({ core = 'lean', worker }) {
  const generated = join(WWW, 'generated', core);
  const texts = {
    '#core-wasm': () => packedWasm(generated).toString('base64'),
    '#worker-source': () => {
      if (!worker) throw new Error('a worker cannot hold its own source');
      return bundleScript({ entry: worker, core });
    },
  };
  const setup = ({ onResolve, onLoad }) => {
    onResolve({ filter: /^#core$/ }, () => ({ path: join(generated, 'core.js') }));
    onResolve({ filter: /^#(core-wasm|worker-source)$/ }, ({ path }) => ({
      path,
      namespace: 'text',
    }));
    onResolve({ filter: /^#languages$/ }, ({ path }) => ({ path, namespace: 'languages' }));
    onLoad({ filter: /^#/, namespace: 'languages' }, () => ({
      contents: languages(),
      resolveDir: CATALOGUES,
    }));
    onLoad({ filter: /^#/, namespace: 'text' }, ({ path }) => asText(texts[path]));
    onLoad({ filter: /\.css$/ }, ({ path }) => asText(() => bundleStyles(path)));
  };
  return { name: 'tumblewall', setup };
}

/** Like src/words/english-only.ts, for every catalogue. A file's name is its language's tag. */
function languages() {
  const tags = readdirSync(CATALOGUES)
    .filter((file) => file.endsWith('.ts'))
    .map((file) => file.slice(0, -3));
  const inEach = (part) => tags.map((tag, index) => `'${tag}': language${index}.${part}`);
  return [
    ...tags.map((tag, index) => `import * as language${index} from './${tag}.ts';`),
    ...CATALOGUE_PARTS.map((part) => `export const ${part} = { ${inEach(part)} };`),
  ].join('\n');
}

async function asText(make) {
  try {
    return { contents: await make(), loader: 'text' };
  } catch (error) {
    // An inner build has already shown its own errors.
    return { errors: [{ text: error.errors ? 'this import has errors' : error.message }] };
  }
}

/** A full build leaves a copy packed by Zopfli, which is smaller than zlib's but slow to make. */
function packedWasm(generated) {
  const wasm = join(generated, 'core_bg.wasm');
  if (existsSync(`${wasm}.gz`)) return readFileSync(`${wasm}.gz`);
  if (existsSync(wasm)) return gzipSync(readFileSync(wasm));
  throw new Error('the wasm is not built yet: run `cargo xtask build`');
}
