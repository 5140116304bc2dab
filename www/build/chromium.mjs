// Finds the system's Chromium, so that the tests download no browser.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell is the same engine, and much lighter.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome.exe',
];
const APPLICATIONS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser's path, or `undefined` if there is none. */
export function findChromium() {
  const chosen = process.env.TUMBLEWALL_CHROMIUM;
  return findProgram(chosen ? [chosen] : [...COMMANDS, ...APPLICATIONS]);
}

/** The path of the first of these commands or paths that exists. */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const places = (name) => [name, ...folders.map((folder) => join(folder, name))];
  return names.flatMap(places).find((place) => existsSync(place));
}
