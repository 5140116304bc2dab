import { board, expect, press, violations } from './support.ts';

const KEYS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

export const gallery = (page) => page.getByRole('dialog', { name: 'Levels' });
export const card = (page, name) => gallery(page).locator('.card-face', { hasText: name });

export async function openSection(page, name) {
  await press(page, 'Levels');
  await gallery(page).getByRole('button', { name, exact: true }).click();
}

export async function readyToPlay(page) {
  await expect(board(page)).toHaveAttribute('mode', 'play');
  await expect(board(page).getByRole('application')).toBeFocused();
}

export async function playKeys(page, moves) {
  for (const move of moves) await page.keyboard.press(KEYS[move]);
}

/** The gallery's violations of axe's rules. */
export const audit = (page) => violations(page, 'dialog[open]');
