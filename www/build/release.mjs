// Ties the site's files into one release, which the service worker keeps whole or not at all.

import { createHash } from 'node:crypto';

/** The picture is only for the previews of links, and the page has the notices inside. */
const NOT_KEPT = ['preview.png', 'NOTICES.txt'];

const isPage = (path) => path.endsWith('.html');
const isCode = (path) => /\.(js|css)$/.test(path);
const sha256 = (content, encoding) => createHash('sha256').update(content).digest(encoding);

/** The files, with the release in each page's addresses of scripts and styles, and the worker. */
export function released(files, worker) {
  const paths = Object.keys(files).sort();
  const hashes = paths.map((path) => `${path} ${sha256(files[path], 'hex')}`);
  const id = sha256([...hashes, worker].join('\n'), 'hex').slice(0, 12);
  const stamp = (page) =>
    String(page).replace(/(<(?:script|link) [^>]*="[\w./-]+\.(?:js|css))"/g, `$1?release=${id}"`);
  const integrity = (path) => (isCode(path) ? `sha256-${sha256(files[path], 'base64')}` : '');
  const kept = paths.filter((path) => !NOT_KEPT.includes(path));
  const release = { id, files: Object.fromEntries(kept.map((path) => [path, integrity(path)])) };
  return {
    ...files,
    ...Object.fromEntries(paths.filter(isPage).map((path) => [path, stamp(files[path])])),
    'service-worker.js': `const RELEASE=${JSON.stringify(release)};\n${worker}`,
  };
}
