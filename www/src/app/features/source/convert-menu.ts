import { Ellipsis, Gavel, GraduationCap, Grid3x3, Type } from 'lucide';
import { run } from '../../../engine/run.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { convertLevels } from '../../jobs/reading.ts';
import { packName } from '../../levels/pack-text.ts';
import { wholeLevels } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';
import { Menu } from '../../widgets/menu.ts';
import { toast } from '../../widgets/toast.ts';
import { openCourseSheet } from './course-sheet.ts';

/** Conversions of the document. */
export function convertMenu({ store }: App): HTMLElement {
  const whenWhole = (action: (state: State) => unknown) => async (): Promise<void> => {
    const state = await store.when(({ unread }) => !unread);
    if (state.reading.fault) toast(words.convert.mendFirst);
    else action(state);
  };
  const convert = (to: string): (() => void) =>
    whenWhole(async ({ reading, document }) => {
      const levels = wholeLevels(reading);
      try {
        const text = await run(convertLevels, {
          levels: levels.map(({ text }) => text),
          to,
          pack: levels[0]?.pack,
        });
        store.dispatch({ type: 'converted', to: document.input, text });
      } catch (error) {
        toast(words.sentence(error as Error));
      }
    });
  const forCourse = whenWhole(({ reading }) =>
    openCourseSheet(wholeLevels(reading), packName(reading.levels)),
  );
  const menu = new Menu(words.convert.title, { icon: Ellipsis, bare: true });
  menu.add(words.convert.toOwn, Type, convert('tumblewall'));
  menu.add(words.convert.toJudge, Gavel, convert('judge'));
  menu.add(words.convert.toDrawn, Grid3x3, convert('drawn'));
  menu.add(words.convert.forCourse, GraduationCap, forCourse);
  return menu.root;
}
