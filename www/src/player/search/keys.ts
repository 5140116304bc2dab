/** The search view's keys, for the help sheet. */
export const SEARCH_KEYS: [keys: string, action: string][] = [
  ['Space', 'Play or pause'],
  ['← →', 'Step by state'],
  ['↑ ↓', 'Step by layer, or by round'],
  ['Home End', 'Go to the start or the end'],
  ['< >', 'Slower or faster'],
  ['W A S D', 'Point at a state, to see its path and its g, h and f'],
  ['N', 'Point at the next state in the same place'],
  ['L', 'Write distances on the board'],
  ['V', 'Turn the visited set off or on'],
  ['T', 'Compare all the algorithms'],
];
