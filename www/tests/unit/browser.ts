// The page's state and effects in a pretend browser, on a pretend puzzle.
//
// Each line of a text is a level, but for a first that names a pack. One with `?` is a fault, and one
// with `!` is unfinished. A level's answer is its own line.
// All slow work waits in a queue, so that a test chooses what ends when.

import { startEffects } from '../../src/app/effects/effects.ts';
import { initialState } from '../../src/app/state/state.ts';
import { Store } from '../../src/app/state/store.ts';
import { RecordStore } from '../../src/app/storage/record-store.ts';
import { migrate } from '../../src/app/storage/version-1.ts';

export const HOME = 'home\n';
export const PACK = { pack: 'pack', name: 'The pack', input: 'one\ntwo\nthree\n' };
export const TODAY = 'today\n';
/** The address of a dialog. */
export const SHEET = '#debug';
const SITE = 'https://site.test/';

export const answerOf = (text) => ({
  status: 'solved',
  moves: text.trim(),
  length: text.trim().length,
});

export const textOf = (input) =>
  typeof input === 'string' ? input : new TextDecoder().decode(input);

export function parse(input) {
  const text = textOf(input);
  if (text.startsWith(SITE)) {
    const options = new URLSearchParams(text.split('#')[1]);
    const link = {
      mode: options.get('mode') ?? undefined,
      moves: options.get('moves') ?? undefined,
      search: [...options].filter(([name]) => !['level', 'mode', 'moves'].includes(name)),
      skipped: [],
    };
    const levels = parse(options.get('level')).levels.map((level) => ({ ...level, line: 1, link }));
    return { levels, fault: undefined };
  }
  const [levels, bad] = [[], []];
  let pack = /^pack (.*)/.exec(text)?.[1];
  for (const [at, written] of text.split('\n').entries()) {
    if (!written || (at === 0 && pack)) continue;
    const [line, index] = [at + 1, levels.length + bad.length];
    const fault = /[?!]/.test(written) && { code: 'bad', line, questions: [] };
    const half = { draft: `${written}\n`, is_half_made: !written.includes('?') };
    if (fault) bad.push({ fault, line, index, pack, ...half });
    else levels.push({ text: `${written}\n`, puzzle: 'bloxorz', judged: 'length', line, pack });
    pack = undefined;
  }
  return { levels, bad, fault: bad[0]?.fault };
}

/** Lets every promise that can go on do so. */
const drain = () => new Promise(setImmediate);

/** Each call to a real engine waits in the queue, and ends with its work. The clock stays pretend. */
function queued({ wait: _, ...engine } = {}, waiting) {
  const inQueue =
    (kind) =>
    (...args) =>
      new Promise((resolve, reject) =>
        waiting.push({ kind, end: () => engine[kind](...args).then(resolve, reject) }),
      );
  return Object.fromEntries(Object.keys(engine).map((kind) => [kind, inQueue(kind)]));
}

export class Browser {
  storage = {};
  files = new Map();
  refusesFiles = false;
  home = HOME;
  /** The real one, for tests that have the wasm, in place of the pretend puzzle. */
  engine;
  /** Asked before each write to the storage, and may throw. */
  beforeWrite = () => undefined;
  tabs = [];
  #pages = 0;

  constructor(storage = {}) {
    const methods = {
      getItem: (key) => this.storage[key] ?? null,
      setItem: (key, value) => this.#write(key, value),
      removeItem: (key) => this.#write(key, undefined),
    };
    this.storage = Object.assign(Object.create(methods), storage);
  }

  #write(key, value) {
    this.beforeWrite(key, value);
    if (value === undefined) delete this.storage[key];
    else this.storage[key] = value;
    for (const tab of this.tabs) tab.hearOfStorage();
  }

  async open(hash = '') {
    return new Tab(this, hash).settle();
  }

  newPrefix() {
    return `page${this.#pages++}-`;
  }

  records(kind) {
    return Object.keys(this.storage)
      .filter((key) => key.startsWith(`tumblewall/2/${kind}/`))
      .map((key) => JSON.parse(this.storage[key]));
  }

  /** The texts of the documents that are not in the bin. */
  documents() {
    return this.records('document')
      .filter(({ deleted }) => !deleted)
      .map(({ now: { text, file } }) => textOf(file ? this.files.get(file) : text))
      .sort();
  }
}

export class Tab {
  /** Work that has been asked for and has not ended. */
  waiting = [];
  /** Each level that a search came to, and how many searches run now. */
  solved = [];
  searches = new Set();
  troubles = [];
  hasDialog = false;
  entries;
  at = 0;
  time = 0;
  /** Asked before each write to the history, which is dropped unless it agrees. */
  mayWrite = () => true;
  #browser;
  #page;

  constructor(browser, hash) {
    this.#browser = browser;
    this.entries = [{ state: null, hash }];
    this.#load();
    browser.tabs.push(this);
  }

  get state() {
    return this.store.state;
  }

  get text() {
    return textOf(this.state.document.input);
  }

  get hash() {
    return this.entries[this.at].hash;
  }

  /** Sends each action, and lets all its work end. */
  async do(...actions) {
    for (const action of actions) {
      this.store.dispatch(action);
      await this.settle();
    }
    return this;
  }

  async settle(only = undefined) {
    await drain();
    for (;;) {
      const next = this.waiting.findIndex(({ kind }) => !only || kind === only);
      if (next < 0) return this;
      await this.finish(next);
    }
  }

  async finish(index) {
    await this.waiting.splice(index, 1)[0]?.end();
    await drain();
  }

  /** Whatever was still waiting is lost with the page. */
  reload() {
    this.#load();
    return this;
  }

  go(by) {
    if (!this.entries[this.at + by]) return this;
    this.at += by;
    this.#page.onPopState();
    return this;
  }

  typeAddress(hash) {
    this.entries.splice(this.at + 1, Infinity, { state: null, hash });
    return this.go(1);
  }

  /** The news waits like any slow work, so that two tabs can both change a document. */
  hearOfStorage() {
    if (!this.waiting.some(({ kind }) => kind === 'news'))
      this.waiting.push({ kind: 'news', end: () => this.saved.records.tell() });
  }

  setDialog(isOpen) {
    this.hasDialog = isOpen;
    this.#page.onDialog?.();
  }

  /** As the board reports a position. */
  play(moves, won = false) {
    this.store.dispatch({ type: 'moved', to: this.state.start, moves, won });
  }

  #load() {
    const [browser, tab, page, waiting] = [this.#browser, this, {}, []];
    Object.assign(this, { waiting, hasDialog: false, searches: new Set() });
    this.#page = page;
    const later = (kind) => new Promise((end) => waiting.push({ kind, end }));
    const report = (trouble) => this.troubles.push(trouble);
    const files = {
      async put(key, input) {
        await later('file');
        return !browser.refusesFiles && Boolean(browser.files.set(key, input));
      },
      get: (key) => later('file').then(() => browser.files.get(key)),
      remove: async (key) => void browser.files.delete(key),
    };
    const entry = (state, url) => ({ state: structuredClone(state), hash: new URL(url).hash });
    const history = {
      get state() {
        return tab.entries[tab.at].state;
      },
      pushState: (state, _, url) =>
        this.mayWrite() && this.entries.splice(++this.at, Infinity, entry(state, url)),
      replaceState: (state, _, url) =>
        this.mayWrite() && this.entries.splice(this.at, 1, entry(state, url)),
      back: () => later('back').then(() => this.go(-1)),
    };
    const location = {
      get hash() {
        return tab.hash;
      },
      get href() {
        return SITE + tab.hash;
      },
    };
    const dialogs = {
      isOpen: () => !!this.hasDialog,
      address: () => (this.hasDialog === SHEET ? SHEET : undefined),
      openers: new Map([[SHEET, () => this.setDialog(SHEET)]]),
      close: () => Object.assign(this, { hasDialog: false }),
      onChange: (onDialog) => Object.assign(page, { onDialog }),
    };
    this.saved = { records: new RecordStore(() => browser.storage, report), files, report };
    void migrate(this.saved);
    this.store = new Store(initialState(browser.newPrefix(), browser.home));
    startEffects(this.store, {
      engine: { ...this.#engine(later), ...queued(browser.engine, waiting) },
      saved: this.saved,
      tab: {
        history,
        location,
        dialogs,
        now: () => this.time,
        onPopState: (onPopState) => Object.assign(page, { onPopState }),
      },
    });
  }

  /** It answers even after it was told to stop, as a message already on its way would. */
  #engine(later) {
    const { solved, searches } = this;
    return {
      read: ({ input }) => later('read').then(() => parse(input)),
      readByLegend: ({ input }) => later('read').then(() => parse(input)),
      async solve(texts, tell, signal) {
        searches.add(signal);
        signal.addEventListener('abort', () => searches.delete(signal));
        for (const [first, text] of texts.entries()) {
          if (signal.aborted) return;
          solved.push(text);
          await later('solve');
          tell({ first, outcomes: [{ answer: answerOf(text) }] });
        }
      },
      async cutOut({ input, index }) {
        await later('read');
        const lines = textOf(input).split(/(?<=\n)/);
        const at =
          lines.flatMap((line, at) => (/^(\n|pack )/.test(line) ? [] : [at]))[index] ??
          lines.length;
        return {
          text: lines[at] ?? '',
          around: [lines.slice(0, at).join(''), lines.slice(at + 1).join('')],
        };
      },
      async findInPacks(level) {
        const { levels } = parse(PACK.input);
        const index = levels.findIndex(({ text }) => text === level);
        return index < 0 ? undefined : { content: { ...PACK, index }, levels };
      },
      async fragment(level, { search, ...options }) {
        await later('link');
        const given = Object.entries({
          level,
          ...(options.mode === 'search' && search),
          ...options,
        }).filter(([, value]) => value);
        return `#${new URLSearchParams(given)}`;
      },
      isLevelOfTheDay: ({ text }) => later('day').then(() => text === TODAY),
      wait: (milliseconds) =>
        later('pause').then(() => Object.assign(this, { time: this.time + milliseconds })),
    };
  }
}

export const open = (input, more = {}) => ({ type: 'opened', content: { input }, ...more });
export const openFile = (input, name = 'file.txt') => ({
  type: 'opened',
  content: { input, name, kind: 'own' },
  start: { cause: 'choice', isFile: true },
});
export const reopen = (document) => ({ type: 'documentChosen', place: { document } });
export const paste = (text) => ({ type: 'pasted', text });
export const draw = (text) => ({ type: 'drawn', text });
export const mode = (name) => ({ type: 'modeChosen', mode: name });
export const choose = (index) => ({ type: 'levelChosen', index });
export const type = (text, more = {}) => ({
  type: 'typed',
  text,
  overAll: false,
  run: text,
  caretLine: 1,
  ...more,
});
export const BLANK = { type: 'blankChosen', text: 'blank\n' };
export const UNDO = { type: 'undone' };
export const REDO = { type: 'redone' };
