import type { LevelData } from '#core';
import { link } from '../../../engine/api.ts';
import { words } from '../../../words/page.ts';
import { shownTitle } from '../../state/titles.ts';

/** Attributes of a board. An empty value is a flag. */
export type Attributes = [name: string, value: string][];

export interface Embed {
  level: LevelData;
  attributes: Attributes;
  site: string;
  /** The height that `fit` gives the board, in pixels. A frame cannot find it by itself. */
  height: number;
}

/** The height of the strip that holds a frame's link. */
export const LINK_STRIP = 24;

export const SNIPPETS: Record<string, (embed: Embed) => Promise<string> | string> = {
  HTML({ level, attributes, site }) {
    const written = attributes.map(([name, value]) =>
      value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`,
    );
    const element = `<tumblewall-board${written.join('')} fit>\n${escapeHtml(level.text)}</tumblewall-board>`;
    return `${script(site)}\n${element}\n`;
  },

  Markdown({ level, attributes, site }) {
    const options = attributes.map((option) => `${option.join(' ').trim()}\n`).join('');
    // The first line is for generators that drop the fence's language.
    return `${script(site)}\n\n\`\`\`tumblewall\ntumblewall\n${options}fit\n${level.text}\`\`\`\n`;
  },

  async iframe({ level, attributes, site, height }) {
    const options = attributes.map(([name, value]) =>
      value ? `${name}=${encodeURIComponent(value)}` : name,
    );
    const query = options.length > 0 ? `?${options.join('&')}` : '';
    const src = await link(level.text, { base: `${site}embed.html${query}` });
    const title = escapeHtml(shownTitle(level) ?? words.share.aBoard);
    return `<iframe src="${escapeHtml(src)}" title="${title}" width="100%" height="${height + LINK_STRIP}" loading="lazy" style="border: 0"></iframe>\n`;
  },
};

function script(site: string): string {
  return `<script src="${escapeHtml(site)}tumblewall.js"></script>`;
}

function escapeHtml(text: string): string {
  const names: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };
  return text.replace(/[&<>"]/g, (character) => `&${names[character]};`);
}
