// The entry of the page: it draws the shell, and starts the effects.

import { defineBoard } from '../element/define.ts';
import * as api from '../index.ts';
import { setLanguage } from '../words/page.ts';
import { preferredLanguage } from '../words/preference.ts';
import { OWN_PACK } from './address.ts';
import { browserTab } from './effects/browser-tab.ts';
import { startEffects } from './effects/effects.ts';
import { protectWork } from './effects/protect-work.ts';
import { wasmEngine } from './effects/wasm-engine.ts';
import firstLevel from './levels/examples/bloxorz.txt';
import { inEachChosenLanguage } from './shell/language.ts';
import { mountPage } from './shell/page.tsx';
import { initialState } from './state/state.ts';
import { Store } from './state/store.ts';
import { askForPersistence, browserStorage } from './storage/browser-storage.ts';
import { newId } from './storage/records.ts';

Object.assign(globalThis, { Tumblewall: { ...api } });
defineBoard();

// The storage may have something to say before the page is mounted.
setLanguage(preferredLanguage());
const store = new Store(initialState(newId(), firstLevel));
const saved = browserStorage();

inEachChosenLanguage((signal) => mountPage(store, saved, signal));
startEffects(store, { engine: wasmEngine, saved, tab: browserTab(), ownLink: OWN_PACK });
protectWork(store, saved, askForPersistence);
