import { BookOpen, Bug, Keyboard, Languages, Layers, Menu } from 'lucide';
import type { VNode } from 'preact';
import { name } from '#languages';
import { words } from '../../words/page.ts';
import { tutorialPage } from '../address.ts';
import { openCheck } from '../features/check/check-sheet.tsx';
import { useIsContest } from '../games.ts';
import { useApp } from '../hooks.tsx';
import { Icon } from '../widgets/controls.tsx';
import { MenuButton, MenuItem } from '../widgets/menu-button.tsx';
import { TABS } from './header.tsx';
import { openHelp } from './help.tsx';
import { chooseLanguage } from './language.ts';

/** For what is seldom wanted. Each other language is offered by its own name. */
export function MoreMenu(): VNode {
  const app = useApp();
  const tutorial = (label: string, page: string): VNode => (
    <a class="button quiet" href={tutorialPage(page)}>
      <Icon shapes={BookOpen} />
      {label}
    </a>
  );
  const others = Object.entries(name).filter(([language]) => language !== words.language);
  const modes = useIsContest() ? TABS : [];
  return (
    <MenuButton label={words.header.more} icon={Menu} bare class="quiet">
      {modes.map(
        ([mode, icon]) =>
          mode !== 'play' && (
            <MenuItem
              key={mode}
              label={words.header.leave[mode]}
              icon={icon}
              onPress={() => app.store.dispatch({ type: 'modeChosen', mode })}
            />
          ),
      )}
      {modes.length > 0 && <hr />}
      <MenuItem label={words.pack.make} icon={Layers} onPress={() => app.open.maker('new')} />
      <MenuItem label={words.commands.debug} icon={Bug} onPress={() => openCheck(app)} />
      {tutorial(words.help.breadthFirst, 'breadth-first-search')}
      {tutorial(words.help.deepening, 'iterative-deepening')}
      <MenuItem
        label={words.commands.help}
        icon={Keyboard}
        class="keyboard"
        onPress={() => openHelp(app)}
      />
      {others.map(([language, label]) => (
        <MenuItem
          key={language}
          lang={language}
          label={label}
          icon={Languages}
          onPress={() => chooseLanguage(language)}
        />
      ))}
    </MenuButton>
  );
}
