import { CircleOff, FilePlus, Flame, Redo2, Route, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { PuzzleName } from '#core';
import palette from '../../../board/palette.css' with { type: 'text' };
import { PUZZLE_NAMES, PUZZLES } from '../../../puzzles/registry.ts';
import { RESIZE } from '../../../puzzles/tools.ts';
import { words } from '../../../words/page.ts';
import { useApp, usePageState, useSelected } from '../../hooks.tsx';
import { canRedo, canUndo } from '../../state/selectors.ts';
import { useChanging, useIsDark } from '../../widgets/changes.ts';
import { CommandButton } from '../../widgets/controls.tsx';
import { MenuButton, MenuItem } from '../../widgets/menu-button.tsx';
import { choices } from './choices.ts';
import { type Editor, editorOf } from './editor.ts';
import { Handles, Toolbox } from './toolbox.tsx';

/** The drawing with its tools, in the board's place while the page is in edit mode. */
export function EditorView(): VNode | null {
  return useSelected(({ mode }) => mode === 'edit') ? <OpenEditor /> : null;
}

function OpenEditor(): VNode {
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
  const [bare, shows] = [{ class: 'quiet', bare: true }, { class: 'quiet shows' }];
  return (
    <div class="editor-bar">
      <CommandButton
        {...bare}
        name="undo"
        icon={Undo2}
        disabled={!canUndo(state)}
        onPress={actions.undo}
      />
      <CommandButton
        {...bare}
        name="redo"
        icon={Redo2}
        disabled={!canRedo(state)}
        onPress={actions.redo}
      />
      <CommandButton
        {...shows}
        name="route"
        icon={Route}
        pressed={choices.route}
        onPress={actions.route}
      />
      <CommandButton
        {...shows}
        name="unneeded"
        icon={CircleOff}
        pressed={choices.unneeded}
        onPress={actions.unneeded}
      />
      <CommandButton
        name="harder"
        icon={Flame}
        class="quiet harder"
        disabled={hardening.isAtWork}
        onPress={actions.harder}
      />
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
