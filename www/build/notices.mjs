// The licences of Tumblewall and of all that its scripts hold, as one text.

import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import license from 'rollup-plugin-license';
import { WWW } from './bundle.mjs';

const ROOT = join(WWW, '..');
const RULE = '='.repeat(40);
const PERMITTED = '(MIT OR ISC OR Apache-2.0 OR BSD-2-Clause OR BSD-3-Clause)';

const read = (...path) => readFileSync(join(...path), 'utf8');
const rustc = (...options) => execFileSync('rustc', options, { encoding: 'utf8' }).trim();

/** `files` are all that went into the bundles. */
export function notices(files) {
  const parts = [
    'Tumblewall is under this licence. The notices of the software that it holds follow.',
    read(ROOT, 'LICENSE'),
    ...npmPackages(files),
    read(ROOT, 'notices/wasm.txt'),
    `${RULE}\n${standardLibrary()}`,
  ];
  return `${parts.map((part) => part.trim()).join('\n\n')}\n`;
}

/** The plugin needs only a chunk's list of files, so it serves esbuild as well as Rollup. */
function npmPackages(files) {
  const found = [];
  const allow = { test: PERMITTED, failOnUnlicensed: true, failOnViolation: true };
  const output = (packages) => found.push(...packages);
  const plugin = license({ cwd: ROOT, thirdParty: { allow, output } });
  const modules = [...files].sort().map((file) => [file, { renderedLength: 1 }]);
  plugin.renderChunk('', { modules: Object.fromEntries(modules) });
  plugin.generateBundle();
  return found.map(({ name, version, license, licenseText, noticeText }) => {
    if (!licenseText) throw new Error(`the npm package ${name} has no licence file`);
    return `${RULE}\n${name} v${version}\nLicence: ${license}\n\n${licenseText}\n${noticeText ?? ''}`;
  });
}

/** Rust's own notices, from the toolchain, less the crates that are only for other targets. */
function standardLibrary() {
  const docs = join(rustc('--print', 'sysroot'), 'share/doc/rust');
  if (!existsSync(join(docs, 'COPYRIGHT-library.html'))) {
    console.warn('warning: this Rust lacks its notices, so publish only what rustup’s has built');
    return 'The Rust Standard Library: https://www.rust-lang.org/policies/licenses';
  }
  const libraries = readdirSync(
    rustc('--print', 'target-libdir', '--target', 'wasm32-unknown-unknown'),
  );
  const isLinked = (section) => {
    const name = /([\w-]+?)-\d+\.\d+\./.exec(section)[1].replaceAll('-', '_');
    return libraries.some((file) => file.startsWith(`lib${name}-`));
  };
  const [own, ...crates] = read(docs, 'COPYRIGHT-library.html').split('<h3>');
  const html = [own.replace(/<head>.*<\/ul>/s, ''), ...crates.filter(isLinked)]
    .join('')
    .replace(/<pre>\s*Apache License.*?<\/pre>/gs, 'The Apache License is below.');
  // It only names the licences of the library's own files.
  const named = ['Apache-2.0', 'MIT', 'Unicode-3.0'].map((id) => read(docs, `licenses/${id}.txt`));
  return ['The Rust Standard Library', asText(html), ...named].join('\n\n');
}

function asText(html) {
  return html
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code))
    .replace(/^[ \t]+|[ \t\r]+$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
