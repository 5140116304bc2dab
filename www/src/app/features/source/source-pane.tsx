import { FolderOpen } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { useApp, usePageState } from '../../hooks.tsx';
import { isBlank } from '../../state/document.ts';
import { showsText, viewOf } from '../../state/view.ts';
import { CommandButton, FileButton } from '../../widgets/controls.tsx';
import { toast } from '../../widgets/toast.ts';
import { ConvertMenu } from './convert-menu.tsx';
import { FaultNote, faultToTell } from './faults.tsx';
import { acceptFiles, openFiles } from './files.ts';
import { FormatChoice } from './format-choice.tsx';
import { TextBox, textArea } from './text-box.tsx';

/** The level's text, with Solve and the other things to do to it. */
export function SourcePane(): VNode {
  const app = useApp();
  const { store, commands } = app;
  const state = usePageState();
  const solve = (): void => {
    store.dispatch({ type: 'solvePressed' });
    if (!isBlank(store.state.document) && viewOf(store.state) !== 'home') return;
    toast(words.source.empty);
    textArea().focus();
  };
  useLayoutEffect(() => {
    acceptFiles(app);
    commands.solve = solve;
  }, []);

  const [view, fault] = [viewOf(state), faultToTell(state)];
  const hasFormat = showsText(state) && view !== 'home' && view !== 'follow';
  // What the reader chose for this level, where the text could have meant something else.
  const notes = state.reading.levels[state.document.index]?.notes.map(words.sentence) ?? [];
  return (
    <div class="source" hidden={!showsText(state)}>
      <div class="field-head row spread">
        <label for="source">{words.source.label}</label>
        <FormatChoice hidden={!hasFormat} />
      </div>
      <TextBox isInvalid={!!fault} />
      <div id="fault" role="alert">
        {fault && <FaultNote fault={fault} />}
      </div>
      <div class="muted reading-notes" aria-live="polite" hidden={notes.length === 0}>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      <div class="row">
        <CommandButton name="solve" class="primary grow" onPress={solve} />
        <FileButton
          label={words.source.open}
          icon={FolderOpen}
          multiple
          onFiles={(files) => openFiles(app, files)}
        />
        {hasFormat && view !== 'ask' && !isBlank(state.document) && <ConvertMenu />}
      </div>
    </div>
  );
}
