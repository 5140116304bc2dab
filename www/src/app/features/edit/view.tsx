import { CircleOff, FilePlus, Flame, type IconNode, Redo2, Route, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { PuzzleName } from '#core';
import palette from '../../../board/palette.css' with { type: 'text' };
import { PUZZLE_NAMES, PUZZLES } from '../../../puzzles/registry.ts';
import { RESIZE } from '../../../puzzles/tools.ts';
import type { CommandName } from '../../../ui/commands.ts';
import { words } from '../../../words/page.ts';
import { useApp, usePageState } from '../../hooks.tsx';
import { canRedo, canUndo } from '../../state/selectors.ts';
import { type ButtonProps, CommandButton } from '../../widgets/controls.tsx';
import { useChanging, useIsDark } from '../../widgets/hooks.ts';
import { MenuButton, MenuItem } from '../../widgets/menu-button.tsx';
import { type Editor, editorOf } from './editor.ts';
import { choices } from './tool-controller.ts';
import { Handles, Toolbox } from './toolbox.tsx';

/** The drawing with its tools, in the board's place while the page is in edit mode. */
export function EditorView(): VNode {
  const editor = useChanging(editorOf(useApp()));
  const { session, controller, canvas } = editor;
  const frame = useRef<HTMLDivElement>(null);
  const isDark = useIsDark();
  useLayoutEffect(() => {
    frame.current?.prepend(canvas.surface, canvas.zoom.root, canvas.speech);
    editor.open();
    return () => editor.close();
  }, []);
  useEffect(() => canvas.viewport.retheme(), [isDark]);
  const isResizing = controller.tool === RESIZE;
  const classes = `editor ${isResizing ? 'resizing' : ''} ${session.status === 'unreadable' ? 'blocked' : ''}`;
  return (
    <div class={classes} data-dark={isDark ? '' : undefined} ref={hostPalette}>
      <Bar editor={editor} />
      <div class="editor-canvas" ref={frame}>
        {isResizing && <Handles controller={controller} />}
      </div>
      <Toolbox editor={editor} />
    </div>
  );
}

function Bar({ editor: { session, controller, hardening, actions } }: { editor: Editor }): VNode {
  const state = usePageState();
  const startBlank = (puzzle: PuzzleName): void => {
    session.startBlank(puzzle);
    controller.choose(controller.tools[0]);
  };
  const command = (name: CommandName, icon: IconNode, look: Partial<ButtonProps>): VNode => (
    <CommandButton name={name} icon={icon} class="quiet" onPress={actions[name]} {...look} />
  );
  return (
    <div class="editor-bar">
      {command('undo', Undo2, { bare: true, disabled: !canUndo(state) })}
      {command('redo', Redo2, { bare: true, disabled: !canRedo(state) })}
      {command('route', Route, { class: 'quiet shows', pressed: choices.route })}
      {command('unneeded', CircleOff, { class: 'quiet shows', pressed: choices.unneeded })}
      {command('harder', Flame, { class: 'quiet harder', disabled: hardening.isAtWork })}
      <MenuButton label={words.editor.blank} icon={FilePlus} class="quiet">
        {PUZZLE_NAMES.map((puzzle) => (
          <MenuItem
            key={puzzle}
            label={words.kinds[puzzle].blank}
            icon={PUZZLES[puzzle].editor.blankIcon}
            onPress={() => startBlank(puzzle)}
          />
        ))}
      </MenuButton>
    </div>
  );
}

/** The board's colours are written for a shadow host, and are inherited by what it slots. */
function hostPalette(root: HTMLElement | null): void {
  if (!root) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(palette);
  const shadow = root.attachShadow({ mode: 'open' });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(document.createElement('slot'));
}
