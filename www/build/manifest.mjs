// The custom-elements manifest, from the element's types and the tables of its manual.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { marked } from 'marked';
import { WWW } from './bundle.mjs';

const MODULE = 'www/package/board.js';

/** `types` are the package's declarations, which hold nothing internal. */
export function manifest(types) {
  const parse = (file) =>
    ts.createSourceFile(MODULE, types.get(`element/${file}`), ts.ScriptTarget.Latest, true);
  const moduleLinkPhase = ({ moduleDoc }) => {
    const board = moduleDoc.declarations.find(({ tagName }) => tagName);
    complete(board, parse('events.d.ts'));
    // The module defines the element, and exports only its type.
    const declaration = { name: board.name, module: MODULE };
    moduleDoc.declarations = [board];
    moduleDoc.exports = [{ kind: 'custom-element-definition', name: board.tagName, declaration }];
  };
  const plugins = [{ name: 'tumblewall', moduleLinkPhase }];
  return create({ modules: [parse('board-element.d.ts')], plugins });
}

/** Adds what the analyzer would otherwise need a second list of, in the class's comment. */
function complete(board, events) {
  board.superclass = { name: 'HTMLElement' };
  board.members = board.members.filter(({ description }) => description);
  const writable = board.members.filter(({ kind, readonly }) => kind === 'field' && !readonly);
  for (const field of writable) field.attribute = field.name;
  board.attributes = writable.map(({ name, description, type }) => ({
    name,
    fieldName: name,
    description,
    type,
  }));
  board.events = events.statements.find(ts.isInterfaceDeclaration).members.map((event) => ({
    name: event.name.text,
    description: event.jsDoc[0].comment,
    type: { text: event.type.getText().replace(/\s+/g, ' ') },
  }));
  board.cssProperties = tableOf('CSS property');
  board.cssParts = tableOf('Part');
}

function tableOf(heading) {
  const manual = marked.lexer(readFileSync(join(WWW, '../docs/embedding.md'), 'utf8'));
  const { rows } = manual.find(({ header }) => header?.[0].text === heading);
  return rows.map(([name, what]) => ({ name: name.tokens[0].text, description: what.text }));
}
