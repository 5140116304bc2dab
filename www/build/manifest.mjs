// The custom-elements manifest, from the element's types and the tables of its manual.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { WWW } from './bundle.mjs';

const MODULE = 'www/package/board.js';
/** A member with a comment of one line: `name: type;`, `name(…): type;` or a getter. */
const MEMBER = /\/\*\* (.*) \*\/\s+(get )?(\w+)(?:\((.*)\))?: ([\s\S]*?);\n(?= {4}[^ }]|})/g;

export function manifest(types) {
  const members = membersOf(types.get('element/board-element.d.ts'));
  const attributes = members
    .filter(({ attribute }) => attribute)
    .map(({ name, description, type }) => ({ name, fieldName: name, description, type }));
  const events = membersOf(types.get('element/events.d.ts')).map(({ name, description, type }) => ({
    name,
    description,
    type,
  }));
  const name = 'TumblewallBoard';
  const tagName = 'tumblewall-board';
  const declaration = {
    ...{ kind: 'class', name, tagName, customElement: true, superclass: { name: 'HTMLElement' } },
    description: 'A live board of Bloxorz or Wall Pushers.',
    ...{ members, attributes, events },
    cssProperties: tableOf('CSS property'),
    cssParts: tableOf('Part'),
  };
  const exports = [{ kind: 'custom-element-definition', name: tagName, declaration: { name } }];
  return {
    schemaVersion: '2.1.0',
    modules: [{ kind: 'javascript-module', path: MODULE, declarations: [declaration], exports }],
  };
}

function membersOf(source) {
  return [...source.matchAll(MEMBER)].map(([, description, getter, name, parameter, text]) => {
    const type = { text: text.replace(/\s+/g, ' ') };
    const field = { kind: 'field', name, description, type };
    if (getter && !source.includes(`set ${name}(`)) return { ...field, readonly: true };
    if (getter) return { ...field, attribute: name };
    if (parameter === undefined) return { ...field, attribute: name };
    const parameters = [...parameter.matchAll(/(\w+)(\?)?: (\w+)/g)].map(
      ([, name, optional, text]) => ({ name, optional: Boolean(optional), type: { text } }),
    );
    return { kind: 'method', name, description, parameters, return: { type } };
  });
}

function tableOf(heading) {
  const manual = marked.lexer(readFileSync(join(WWW, '../docs/embedding.md'), 'utf8'));
  const { rows } = manual.find(({ header }) => header?.[0].text === heading);
  return rows.map(([name, what]) => ({ name: name.tokens[0].text, description: what.text }));
}
