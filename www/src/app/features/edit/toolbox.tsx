// biome-ignore-all lint/a11y/useSemanticElements: these are groups of buttons, and no parts of a form.

import { FlipHorizontal2, FlipVertical2, Minus, Plus, RotateCw, SquareDashed } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Direction } from '#core';
import type { Sample } from '../../../puzzles/puzzle.ts';
import { RESIZE } from '../../../puzzles/tools.ts';
import { shownKey } from '../../../ui/commands.ts';
import { words } from '../../../words/page.ts';
import { Button, CommandButton, Icon } from '../../widgets/controls.tsx';
import { useIsDark } from '../../widgets/hooks.ts';
import { paintSample } from '../../widgets/swatch.ts';
import type { Editor } from './editor.ts';
import type { ToolController } from './tool-controller.ts';
import { VERBS } from './wiring.ts';

const SIDES: Direction[] = ['up', 'left', 'right', 'down'];
const TURNS = [
  ['rotate', RotateCw],
  ['mirror', FlipVertical2],
  ['flip', FlipHorizontal2],
] as const;

/** The tools, a line on the one in use, and its options. */
export function Toolbox({ editor: { controller, hardening, actions } }: { editor: Editor }): VNode {
  const { tools, tool, wiring, boxed, refusal, hint, layout } = controller;
  const palette = useRef<HTMLDivElement>(null);
  const hasVerbs = wiring && !wiring.isSplit;
  const finish = (): void => {
    controller.choose(tool);
    palette.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
  };
  return (
    <div class={hasVerbs && !wiring.verb ? 'toolbox asking' : 'toolbox'}>
      <div class="options row">
        <p class={refusal ? 'hint problem' : hardening.note ? 'hint news' : 'hint'}>
          {hardening.note || hint || (layout && `${layout.rows}×${layout.columns}`)}
        </p>
        {tool.rectangle && (
          <CommandButton
            name="rectangle"
            icon={SquareDashed}
            pressed={boxed}
            onPress={actions.rectangle}
          />
        )}
        {hasVerbs && (
          <div class="verbs" role="group" aria-label={words.editor.effect}>
            {VERBS.map((verb, index) => (
              <Button
                key={verb}
                label={words.editor.verbs[verb]}
                shortcut={String(index + 1)}
                pressed={verb === wiring.verb}
                onPress={() => controller.setVerb(verb)}
              />
            ))}
          </div>
        )}
        {wiring && (
          <Button
            label={words.editor.done}
            class="primary"
            shortcut={shownKey('endWiring')}
            onPress={finish}
          />
        )}
        <div class="row" hidden={tool !== RESIZE}>
          {TURNS.map(([transform, icon]) => (
            <Button
              key={transform}
              label={words.editor[transform]}
              icon={icon}
              onPress={() => controller.apply({ transform })}
            />
          ))}
        </div>
      </div>
      <div class="palette" role="group" aria-label={words.editor.tools} ref={palette}>
        {tools.map((each) => (
          <button
            key={each.id}
            type="button"
            class="button quiet tool"
            title={`${words.tools[each.id].name} (${each.key.toUpperCase()})`}
            aria-pressed={each === tool}
            onClick={() => controller.choose(each)}
          >
            {'layout' in each.look ? <Swatch sample={each.look} /> : <Icon shapes={each.look} />}
            <span class="label">{words.tools[each.id].name}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

function Swatch({ sample }: { sample: Sample }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDark = useIsDark();
  useEffect(() => paintSample(canvas.current as HTMLCanvasElement, sample), [sample, isDark]);
  return <canvas ref={canvas} />;
}

/** The buttons at each side of the board that resize it. */
export function Handles({ controller }: { controller: ToolController }): VNode[] {
  return SIDES.map((side) => (
    <div key={side} class={`handle ${side}`}>
      <Button
        label={words.editor.shrink[side]}
        icon={Minus}
        bare
        onPress={() => controller.apply({ transform: { shrink: side } })}
      />
      <Button
        label={words.editor.grow[side]}
        icon={Plus}
        bare
        onPress={() => controller.apply({ transform: { grow: side } })}
      />
    </div>
  ));
}
