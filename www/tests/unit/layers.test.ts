// Who may import whom, as docs/architecture.md has it.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from '@playwright/test';

const at = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), 'utf8');

const tree = /^www\/src\/.*?^```/ms.exec(read('../docs/architecture.md'))[0];
const FOLDERS = tree.match(/(?<=^ {2})\w+(?=\/)/gm);

const IMPORTS = readdirSync(at('src'), { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.(tsx?|css)$/.test(file))
  .flatMap((from) =>
    (read(`src/${from}`).match(/(?<=(?:from|import) ['"])\.[^'"]+/g) ?? []).map((path) => ({
      from,
      to: posix.join(from, '..', path),
    })),
  );

test('the manual lists every folder', () => {
  const folders = readdirSync(at('src'), { withFileTypes: true }).filter((each) =>
    each.isDirectory(),
  );
  expect(folders.map(({ name }) => name).sort()).toEqual(FOLDERS.toSorted());
});

test('a folder imports only from those above it', () => {
  // The scripts' entries are in no folder, and stand on all of them.
  const rank = (file) => (file.includes('/') ? FOLDERS.indexOf(file.split('/')[0]) : Infinity);
  const downward = IMPORTS.filter(({ from, to }) => rank(to) > rank(from));
  // The page offers the package's functions too.
  expect(downward).toEqual([{ from: 'app/main.ts', to: 'index.ts' }]);
});

test('only the store reduces the state', () => {
  const users = IMPORTS.filter(({ to }) => to === 'app/state/reducer.ts');
  expect(users.map(({ from }) => from)).toEqual(['app/state/store.ts']);
});

test('inside the page, imports go one way, and no feature or widget knows another’s business', () => {
  const order = [
    'levels',
    'state',
    'jobs',
    'widgets',
    'storage',
    'effects',
    '',
    'features',
    'shell',
  ];
  const partOf = (file) => {
    const [, folder, feature] = file.split('/');
    const isEntry = ['main.ts', 'worker.ts', 'app.css'].includes(folder);
    const rank = isEntry ? order.length : order.indexOf(feature ? folder : '');
    return { folder, rank, feature: folder === 'features' && feature };
  };
  const isWrong = ({ from, to }) => {
    const [a, b] = [from, to].map(partOf);
    const isAcross = a.feature && b.feature && a.feature !== b.feature;
    return (
      b.rank < 0 || b.rank > a.rank || isAcross || (a.folder === 'widgets' && b.folder === 'state')
    );
  };
  const inside = IMPORTS.filter(({ from, to }) => from.startsWith('app/') && to.startsWith('app/'));
  expect(inside.filter(isWrong).filter(({ to }) => to !== 'app/app.css')).toEqual([]);
});

test('Preact stays in the page, so that an embed does not grow', () => {
  const users = [...new Set(IMPORTS.map(({ from }) => from))].filter((file) =>
    read(`src/${file}`).includes("from 'preact"),
  );
  expect(users.filter((file) => !file.startsWith('app/'))).toEqual([]);
});
