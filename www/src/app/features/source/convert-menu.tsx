import { Ellipsis, Gavel, GraduationCap, Grid3x3, Type } from 'lucide';
import type { VNode } from 'preact';
import { run } from '../../../engine/run.ts';
import { words } from '../../../words/page.ts';
import { useApp } from '../../hooks.tsx';
import { convertLevels } from '../../jobs/reading.ts';
import { isRead, packName, wholeLevels } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';
import { MenuButton, MenuItem } from '../../widgets/menu-button.tsx';
import { toast } from '../../widgets/toast.ts';
import { openCourseSheet } from './course-sheet.tsx';

/** Conversions of the document. */
export function ConvertMenu(): VNode {
  const app = useApp();
  const whenWhole = (action: (state: State) => unknown) => async (): Promise<void> => {
    const state = await app.store.when(isRead);
    if (state.reading.fault) toast(words.convert.mendFirst);
    else action(state);
  };
  const convert = (to: string): (() => void) =>
    whenWhole(({ reading, document }) => {
      const levels = wholeLevels(reading);
      const request = { levels: levels.map(({ text }) => text), to, pack: levels[0]?.pack };
      run(convertLevels, request).then(
        (text) => app.store.dispatch({ type: 'converted', to: document.input, text }),
        (error: Error) => toast(words.sentence(error)),
      );
    });
  const forCourse = whenWhole(({ reading }) =>
    openCourseSheet(app, wholeLevels(reading), packName(reading)),
  );
  return (
    <MenuButton label={words.convert.title} icon={Ellipsis} bare>
      <MenuItem label={words.convert.toOwn} icon={Type} onPress={convert('tumblewall')} />
      <MenuItem label={words.convert.toJudge} icon={Gavel} onPress={convert('judge')} />
      <MenuItem label={words.convert.toDrawn} icon={Grid3x3} onPress={convert('drawn')} />
      <MenuItem label={words.convert.forCourse} icon={GraduationCap} onPress={forCourse} />
    </MenuButton>
  );
}
