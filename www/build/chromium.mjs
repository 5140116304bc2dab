// Finds the system's Chromium, so that the tests download no browser.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const APPLICATIONS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser's path, or `undefined` if there is none. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = (command) => folders.map((folder) => join(folder, command));
  const chosen = process.env.TUMBLEWALL_CHROMIUM;
  const places = chosen
    ? [chosen, ...onPath(chosen)]
    : [...COMMANDS.flatMap(onPath), ...APPLICATIONS];
  return places.find((place) => existsSync(place));
}
