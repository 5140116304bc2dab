import { marked } from 'marked';
import { expect, LEVELS, SCRIPT, solution, test } from './sites/host.ts';

const LINES = ['mode play', 'X.....', '##....', '##.O..'];
const MARKED = ['tumblewall', ...LINES];
const lines = (list, wrap) => list.map(wrap).join('');
const plain = (list) => lines(list, (line) => `${line}\n`);
const fence = (text) => marked.parse(`\`\`\`tumblewall\n${text}\n\`\`\``);
const chroma = (line) => `<span class="line"><span class="cl">${line}\n</span></span>`;
const COPY = '<button>Copy</button>';

const MARKUP = {
  'marked and markdown-it': fence(LINES.join('\n')),
  mdBook: `<pre><div class="buttons">${COPY}</div><code class="language-tumblewall hljs">${plain(LINES)}</code></pre>`,
  'Pygments, which drops the language': `<div class="highlight"><pre><span></span>${COPY}<code>${plain(MARKED)}</code></pre></div>`,
  'Pygments with line numbers': `<div class="highlight"><table class="highlighttable"><tr><td class="linenos"><div><pre>1\n2</pre></div><td class="code"><div><pre><code>${plain(MARKED)}</code></pre></div></table></div>`,
  'a custom fence of SuperFences': `<pre class="tumblewall"><code>${LINES.join('\n')}</code></pre>`,
  'Jekyll with Rouge': `<div class="language-tumblewall highlighter-rouge"><div class="highlight"><pre class="highlight"><code>${plain(LINES)}</code></pre></div>${COPY}</div>`,
  'Hugo with Chroma': `<div class="highlight"><pre class="chroma"><code data-lang="tumblewall">${lines(LINES, chroma)}</code></pre>${COPY}</div>`,
  'Docusaurus with Prism': `<div class="language-tumblewall codeBlockContainer_Ck"><div class="codeBlockContent_bi"><pre class="prism-code"><code>${lines(LINES, (line) => `<span class="token-line"><span class="token plain">${line}</span><br></span>`)}</code></pre><div>${COPY}</div></div></div>`,
  'VitePress with Shiki': `<div class="language-tumblewall">${COPY}<span class="lang">tumblewall</span><pre class="shiki"><code>${lines(LINES, (line) => `<span class="line"><span>${line}</span></span>\n`)}</code></pre></div>`,
  'lines as blocks': `<pre data-language="tumblewall"><code>${lines(LINES, (line) => `<div class="ec-line"><div class="code">${line}</div></div>`)}</code></pre>`,
};

test('the code blocks of common tools become boards, and their trimmings go', async ({
  page,
  open,
}) => {
  const sections = Object.values(MARKUP).map((markup) => `<section>${markup}</section>`);
  await open(`${SCRIPT}<style>pre,div{display:block}</style>${sections.join('')}`);
  for (const [index, name] of Object.keys(MARKUP).entries()) {
    const section = page.locator('section').nth(index);
    const board = section.locator('> tumblewall-board');
    await expect(board, name).toHaveAttribute('mode', 'play');
    expect(await board.evaluate((it) => it.textContent.trim()), name).toBe(
      LINES.slice(1).join('\n'),
    );
    await expect(section.locator('> :visible'), name).toHaveCount(1);
  }
  expect(await solution(page.locator('tumblewall-board').last())).toMatch(/^[UDLR]+$/);
});

test('every attribute is an option, before or after the level', async ({ open }) => {
  const before = 'autoplay\nLoop\nspeed: 2\ntheme="dark"\ncontrols false\nmoves R x2, R\nlabels';
  const after = 'title Mode play\nalgorithm bfs astar\nlayer 2\norder URDL\nvisited off\neditable';
  const board = await open(SCRIPT + fence(`${before}\n${LEVELS.line.text}${after}`));
  const expected = {
    ...{ autoplay: true, loop: true, speed: 2, theme: 'dark', controls: false, labels: true },
    ...{ moves: 'R x2, R', algorithm: 'bfs astar', layer: '2', order: 'URDL' },
    ...{ visited: false, editable: true, mode: 'watch' },
    textContent: `${LEVELS.line.text}title Mode play\n`,
  };
  const read = (it, names) => Object.fromEntries(names.map((name) => [name, it[name]]));
  expect(await board.evaluate(read, Object.keys(expected))).toEqual(expected);
  expect(await solution(board)).toBe('RRRR');
});

test('a block may name a file, or hold a drawn maze', async ({ page, open }) => {
  const files = { 'level.txt': LEVELS.line.text };
  const board = await open(SCRIPT + fence('src level.txt') + fence(LEVELS.drawn.text), { files });
  expect(await solution(board)).toBe('RRRR');
  expect(await solution(page.locator('tumblewall-board').last())).toBe(LEVELS.drawn.moves);
});

test('other blocks, and the prose around a block, are left alone', async ({ page, open }) => {
  const others = marked.parse(
    '````markdown\n```tumblewall\nX..O\n```\n````\n\n```sh\ntumblewall solve\nX..O\n```\n\n' +
      '```\ntumblewall\n```\n\n`tumblewall`',
  );
  await open(`${SCRIPT}${others}<div class="highlights"><p>Prose</p>${fence('X..O')}</div>`);
  await expect(page.locator('tumblewall-board')).toHaveCount(1);
  await expect(page.locator('pre:visible')).toHaveCount(3);
  await expect(page.getByText('Prose')).toBeVisible();
});

test('a board follows its block as that is added, edited, copied and removed', async ({
  page,
  open,
}) => {
  const board = await open(`${SCRIPT}<main></main>`);
  const main = page.locator('main');
  await main.evaluate((it, markup) => it.insertAdjacentHTML('beforeend', markup), fence('X..O'));
  expect(await solution(board)).toBe('RR');
  await page.locator('code').evaluate((code) => code.firstChild.replaceData(0, 4, 'O..X'));
  expect(await solution(board)).toBe('LL');
  await expect(page.locator('tumblewall-board')).toHaveCount(1);
  await main.evaluate((it) => it.after(it.cloneNode(true)));
  expect(await solution(main.last().locator('tumblewall-board'))).toBe('LL');
  await main.first().evaluate((it) => it.removeChild(it.querySelector('pre')));
  await expect(main.first().locator('tumblewall-board')).toHaveCount(0);
});
