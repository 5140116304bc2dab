import { Copy, Download } from 'lucide';
import { formats, type LevelData } from '#core';
import { run } from '../../../engine/run.ts';
import { button, enable, h, onTyped, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { convertLevels } from '../../jobs/reading.ts';
import { withTitle } from '../../levels/level-text.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { download, fileName } from '../../widgets/download.ts';
import { checkbox } from '../../widgets/fields.ts';
import { copyAndTell } from '../../widgets/toast.ts';

/** The target whose symbols a legend gives. */
const GRID = 'grid';

/** The menu has these already. */
const OUR_FORMATS = ['tumblewall', 'walls', 'drawn'];

/** More would be slow to lay out, and Copy and Download have it all. */
const SHOWN_CHARACTERS = 20_000;

/** Kept while the page is open, since a course has one format. */
const last = { to: GRID, legend: '0=void 1=floor 2=fragile S=start G=goal' };

/** Writes levels as a course's file, to copy or save. The document stays as it is. */
export function openCourseSheet(levels: readonly LevelData[], name: string | undefined): void {
  const courses = formats().filter((format) => !OUR_FORMATS.includes(format.name));
  const format = h(
    'select',
    { class: 'select', 'aria-label': words.convert.format },
    h('option', { value: GRID }, words.convert.grid),
    ...courses.map(({ name, description }) =>
      h('option', { value: name }, words.phrase(description)),
    ),
  );
  format.value = last.to;
  const legend = h('input', {
    type: 'text',
    class: 'code',
    value: last.legend,
    spellcheck: 'false',
    autocapitalize: 'off',
  });
  const legendLabel = h('label', { class: 'stack' }, words.convert.legend, legend);
  const [noTitles, noTitlesLabel] = checkbox(words.convert.noTitles, true);
  noTitlesLabel.hidden = !levels.some(({ title }) => title);
  const preview = h('pre', {
    class: 'code',
    tabindex: 0,
    role: 'region',
    'aria-label': words.convert.file,
  });
  const problem = h('p', { class: 'problem', role: 'status' });
  let text = '';
  const actions = [
    button(words.common.copy, () => void copyAndTell(text, words.convert.copied), { icon: Copy }),
    button(words.convert.download, () => download(fileName(name ?? 'levels', 'txt'), text), {
      icon: Download,
      class: 'primary',
    }),
  ];

  let writing = new AbortController();
  const write = async (): Promise<void> => {
    writing.abort();
    writing = new AbortController();
    const { signal } = writing;
    Object.assign(last, { to: format.value, legend: legend.value });
    legendLabel.hidden = last.to !== GRID;
    for (const action of actions) enable(action, false);
    const texts = levels.map((level) =>
      noTitles.checked ? withTitle(level.text, '') : level.text,
    );
    const request = {
      levels: texts,
      to: last.to,
      legend: last.to === GRID ? last.legend : undefined,
    };
    let refusal = '';
    try {
      text = await run(convertLevels, request, { signal });
    } catch (thrown) {
      if (signal.aborted) return;
      [text, refusal] = ['', words.sentence(thrown as Error)];
    }
    setText(problem, refusal);
    setText(preview, text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text);
    preview.hidden = !text;
    for (const action of actions) enable(action, text !== '');
  };

  const dialog = openDialog(
    words.convert.courseTitle,
    'course',
    format,
    legendLabel,
    h('div', { class: 'course-file' }, problem, preview),
    h('div', { class: 'row' }, noTitlesLabel, ...actions),
  );
  onTyped(legend, () => void write());
  for (const field of [format, noTitles]) field.addEventListener('change', () => void write());
  dialog.addEventListener('close', () => writing.abort());
  void write();
}
