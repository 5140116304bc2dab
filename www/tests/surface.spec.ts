// All that JavaScript users can rely on. A name may be added here, but never changed or removed.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, ROOT, SCRIPT, test } from './sites/host.ts';
import { manual, table } from './sites/manual.ts';

const names = (text) => text.split(/\s+/).sort();
const EXPORTS = names('LevelError link parse solve solveAll');
const DEFAULTS = {
  ...{ level: null, src: null, moves: null, mode: 'watch', autoplay: false, loop: false },
  ...{ speed: 1, theme: 'auto', controls: true, algorithm: null, layer: null, order: null },
  ...{ labels: false, visited: true, editable: false, fit: false },
  ...{ costs: null, step: null, compare: false, show: null, coordinates: false, marks: [] },
};
const ATTRIBUTES = Object.keys(DEFAULTS).sort();
const MEMBERS = names('ready played state solve play pause seek move undo redo reset focus');
const EVENTS = names('ready solved move change pick win error');
const PARTS = names('board stage canvas controls moves score notice legend error');
const CSS_PROPERTIES = names(
  'background surface text accent ink floor fragile wall goal piece radius',
).map((name) => `--tumblewall-${name}`);

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const distinct = (list) => [...new Set(list)].sort();

test('the package has these entries and exports, and no dependencies', async () => {
  const { exports, dependencies } = JSON.parse(read('package.json'));
  expect(Object.keys(exports)).toEqual(['.', './board', './tumblewall.js', './package.json']);
  expect(dependencies).toBeUndefined();
  expect(Object.keys(await import('tumblewall')).sort()).toEqual(EXPORTS);
  expect(Object.keys(await import('tumblewall/board'))).toEqual([]);
});

test('the script adds one global, and an element with these members', async ({ page, open }) => {
  await open(`<script>const before = Object.keys(window)</script>${SCRIPT}`);
  const surface = await page.evaluate(() => {
    const Board = customElements.get('tumblewall-board');
    const board = new Board();
    const isOurs = (name) => !/^constructor$|Callback$/.test(name);
    return {
      globals: Object.keys(window).filter((name) => !before.includes(name) && name[0] !== '_'),
      exports: Object.keys(Tumblewall).sort(),
      defaults: Object.fromEntries(Board.observedAttributes.map((name) => [name, board[name]])),
      members: [Board.prototype, board].flatMap(Object.getOwnPropertyNames).filter(isOurs).sort(),
    };
  });
  const members = [...ATTRIBUTES, ...MEMBERS].sort();
  expect(surface).toEqual({
    globals: ['Tumblewall'],
    exports: EXPORTS,
    defaults: DEFAULTS,
    members,
  });
});

test('the board has these parts and CSS properties', () => {
  const script = read('www/package/board.js');
  expect(distinct(script.match(/(?<=\bpart:")[^"]+/g))).toEqual(PARTS);
  expect(distinct(script.match(/--tumblewall-[\w-]+/g))).toEqual(CSS_PROPERTIES);
});

test('the manifest and the manual list the same', () => {
  const [element] = JSON.parse(read('www/package/custom-elements.json')).modules[0].declarations;
  const listed = (key) => element[key].map(({ name }) => name).sort();
  expect(listed('attributes')).toEqual(ATTRIBUTES);
  expect(listed('members')).toEqual([...ATTRIBUTES, ...MEMBERS].sort());
  expect(listed('events')).toEqual(EVENTS);
  expect(listed('cssParts')).toEqual(PARTS);
  expect(listed('cssProperties')).toEqual(CSS_PROPERTIES);
  const documented = (rows) => distinct(rows.map(([name]) => name.split('(')[0]));
  const attributes = [...table('Attribute'), ...manual('docs/search.md').table('Attribute')];
  expect(documented(attributes)).toEqual(ATTRIBUTES);
  expect(documented(table('Member'))).toEqual(MEMBERS);
  expect(documented(table('Event'))).toEqual(EVENTS);
});

test('a level and a position have these members', async () => {
  const level = await (await import('tumblewall')).parse('X..O');
  const inherited = Object.getOwnPropertyNames(Object.getPrototypeOf(level.start));
  expect(Object.keys(level).sort()).toEqual(names('puzzle title rows columns tile start'));
  expect(Object.keys(level.start).sort()).toEqual(names('key pose cells won'));
  expect(inherited.sort()).toEqual(names('constructor active bridges walls successors play'));
  expect(Object.keys(level.start.successors()[0])).toEqual(['move', 'position']);
});

test('the functions take these options', () => {
  const types = read('www/package/engine/types.d.ts');
  const optionsOf = (name) =>
    types
      .match(new RegExp(`^export interface ${name} .*?^}`, 'ms'))[0]
      .match(/\w+(?=\?:)/g)
      .sort();
  expect(optionsOf('ReadOptions')).toEqual(names('from legend start'));
  expect(optionsOf('SolveOptions')).toEqual(names('signal memoryLimit timeLimit onProgress'));
  expect(optionsOf('LinkOptions')).toEqual(
    names('base moves mode pack search algorithm order costs visited labels compare layer step'),
  );
});

test('the types hold nothing internal', () => {
  const files = readdirSync(join(ROOT, 'www/package'), { recursive: true });
  const types = files.filter((name) => name.endsWith('.d.ts'));
  const text = types.map((name) => read(`www/package/${name}`)).join('');
  const declared = text.match(
    /(?<=^export (?:declare )?(?:class|function|interface|type|const) )\w+/gm,
  );
  const typeNames =
    'Input Result Question Progress ReadOptions SolveOptions LinkOptions TumblewallBoard BoardEvents Listen BoardState SearchNode Mark';
  const ruleNames = 'Level Position Successor Cell Wall Tile Pose';
  expect(distinct(declared)).toEqual(
    distinct([...EXPORTS, ...names(typeNames), ...names(ruleNames)]),
  );
});
