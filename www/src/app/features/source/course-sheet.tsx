import { Download } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formats, type LevelData } from '#core';
import { run } from '../../../engine/run.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { openSheet } from '../../hooks.tsx';
import { convertLevels } from '../../jobs/reading.ts';
import { withTitle } from '../../levels/level-text.ts';
import { Button, Checkbox, CopyButton, Select } from '../../widgets/controls.tsx';
import { download, fileName } from '../../widgets/download.ts';
import { useAwaited, useSettled, useTyped } from '../../widgets/hooks.ts';

/** The target whose symbols a legend gives. */
const GRID = 'grid';

/** The menu has these already. */
const OUR_FORMATS = ['tumblewall', 'walls', 'drawn'];

/** More would be slow to lay out, and Copy and Download have it all. */
const SHOWN_CHARACTERS = 20_000;

/** Kept while the page is open, since a course has one format. */
const last = { to: GRID, legend: '0=void 1=floor 2=fragile S=start G=goal' };

/** Writes levels as a course's file, to copy or save. The document stays as it is. */
export function openCourseSheet(app: App, levels: readonly LevelData[], name = 'levels'): void {
  openSheet(app, words.convert.courseTitle, 'course', () => <Course levels={levels} name={name} />);
}

function Course({ levels, name }: { levels: readonly LevelData[]; name: string }): VNode {
  const [to, setTo] = useState(last.to);
  const [legend, setLegend] = useState(last.legend);
  const [noTitles, setNoTitles] = useState(true);
  const field = useTyped(setLegend);
  const write = (signal: AbortSignal): Promise<string> => {
    Object.assign(last, { to, legend });
    const texts = levels.map(({ text }) => (noTitles ? withTitle(text, '') : text));
    const request = { levels: texts, to, legend: to === GRID ? legend : undefined };
    return run(convertLevels, request, { signal });
  };
  const written = useAwaited(write, [to, legend, noTitles]);
  const { value: text = '', error } = useSettled(written, !!(written.value ?? written.error));
  const courses = formats().filter((format) => !OUR_FORMATS.includes(format.name));
  const described = courses.map(({ name, description }) => [name, words.phrase(description)]);
  const targets = { [GRID]: words.convert.grid, ...Object.fromEntries(described) };
  return (
    <>
      <Select label={words.convert.format} choices={targets} value={to} onChange={setTo} />
      <label class="stack" hidden={to !== GRID}>
        {words.convert.legend}
        <input
          type="text"
          class="code"
          ref={field}
          defaultValue={legend}
          spellcheck={false}
          autocapitalize="off"
        />
      </label>
      <div class="course-file">
        <p class="problem" role="status">
          {error && words.sentence(error)}
        </p>
        {/* biome-ignore lint/a11y/useSemanticElements: it scrolls, and so needs a role and a name. */}
        <pre class="code" tabindex={0} role="region" aria-label={words.convert.file} hidden={!text}>
          {text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text}
        </pre>
      </div>
      <div class="row wrap">
        {levels.some(({ title }) => title) && (
          <Checkbox label={words.convert.noTitles} checked={noTitles} onChange={setNoTitles} />
        )}
        <CopyButton text={text} done={words.convert.copied} disabled={!written.value} />
        <Button
          label={words.convert.download}
          icon={Download}
          class="primary"
          disabled={!written.value}
          onPress={() => download(fileName(name, 'txt'), text)}
        />
      </div>
    </>
  );
}
