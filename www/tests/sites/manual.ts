// The docs' snippets and tables, so that what the tests run is what readers copy.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { ROOT, SCRIPT } from './host.ts';

export function manual(file) {
  const tokens = marked.lexer(readFileSync(join(ROOT, file), 'utf8'));
  return {
    /** The first block in this language after this heading. */
    snippet(heading, language) {
      const start = tokens.findIndex(({ type, text }) => type === 'heading' && text === heading);
      if (start < 0) throw new Error(`${file} has no heading "${heading}"`);
      return tokens.slice(start).find(({ lang }) => lang === language).text;
    },
    /** The rows of the table whose first column has this heading. */
    table(heading) {
      const { rows } = tokens.find(({ header }) => header?.[0].text === heading);
      return rows.map((row) => row.map(({ text }) => text.replaceAll('`', '')));
    },
  };
}

/** It throws if the process does not end by itself. */
export function runInNode(source) {
  const options = { cwd: ROOT, encoding: 'utf8', timeout: 20_000 };
  return execFileSync(process.execPath, ['--input-type=module', '--eval', source], options).trim();
}

export const { snippet, table } = manual('docs/embedding.md');

export const RECIPE_BLOCK = snippet('Markdown', 'markdown').replace(SCRIPT, '');

/** The level of the embedding manual's recipes. */
export const RECIPE_LEVEL = 'X...##\n......\n##...O\n';
