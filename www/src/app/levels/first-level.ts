import bloxorz from './examples/bloxorz.txt';

/** What a first visit shows. */
export const FIRST_LEVEL = bloxorz;
