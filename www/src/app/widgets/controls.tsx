// The small controls that every feature uses.

import { Copy, type IconNode } from 'lucide';
import { type ComponentProps, h, type Ref, type VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type CommandName, shownKey } from '../../ui/commands.ts';
import { words } from '../../words/page.ts';
import { copyAndTell } from './toast.ts';

export function Icon({ shapes }: { shapes: IconNode }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shapes.map(([tag, shape]) => h(tag, shape))}
    </svg>
  );
}

export interface ButtonProps {
  label: string;
  onPress?: (() => void) | undefined;
  icon?: IconNode | undefined;
  /** Shows the icon alone, with the label as its name and tooltip. */
  bare?: boolean;
  /** The key that does the same. */
  shortcut?: string;
  /** In place of the tooltip that those two give. */
  title?: string;
  /** Unlike the attribute, this keeps the focus on a button that has just done its last step. */
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  hidden?: boolean;
  lang?: string;
  class?: string;
  ref?: Ref<HTMLButtonElement>;
}

export function Button(props: ButtonProps): VNode {
  const { label, onPress, icon, bare, shortcut, disabled, pressed, hidden, ref } = props;
  return (
    <button
      type="button"
      ref={ref}
      class={`button ${bare ? 'bare' : ''} ${props.class ?? ''}`}
      title={props.title ?? (shortcut ? `${label} (${shortcut})` : bare ? label : undefined)}
      aria-disabled={disabled}
      aria-pressed={pressed}
      lang={props.lang}
      aria-expanded={props.expanded}
      hidden={hidden}
      onClick={() => disabled || onPress?.()}
    >
      {icon && <Icon shapes={icon} />}
      <span class="label">{label}</span>
    </button>
  );
}

/** An icon alone, with no frame. */
export function IconButton(props: ButtonProps): VNode {
  return <Button {...props} bare class="quiet" />;
}

/** With the command's label and its key. */
export function CommandButton(props: Omit<ButtonProps, 'label'> & { name: CommandName }): VNode {
  return <Button {...props} label={words.commands[props.name]} shortcut={shownKey(props.name)} />;
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {label}
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** Each value's words. */
  choices: Partial<Record<Value, string>>;
  value: Value;
  onChange(value: Value): void;
  class?: string;
}

export function Select<Value extends string>(
  props: ChoiceProps<Value> & { disabled?: boolean },
): VNode {
  const { label, choices, value, onChange } = props;
  return (
    <select
      class={`select ${props.class ?? ''}`}
      aria-label={label}
      value={value}
      disabled={props.disabled}
      onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
    >
      {(Object.keys(choices) as Value[]).map((each) => (
        <option key={each} value={each}>
          {choices[each]}
        </option>
      ))}
    </select>
  );
}

/** Radio buttons that look like one control. */
export function Segmented<Value extends string>(props: ChoiceProps<Value>): VNode {
  const { label, choices, value, onChange } = props;
  return (
    <div class={`segmented ${props.class ?? ''}`} role="radiogroup" aria-label={label}>
      {(Object.keys(choices) as Value[]).map((each) => (
        <label key={each}>
          <input
            type="radio"
            name={label}
            value={each}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {choices[each]}
        </label>
      ))}
    </div>
  );
}

interface FileButtonProps extends Omit<ButtonProps, 'onPress'> {
  onFiles(files: File[]): void;
  multiple?: boolean;
  accept?: string;
  /** Asks for a folder, and gives all that is in it. */
  folder?: boolean;
}

/** Asks for files. The same ones can be chosen again. */
export function FileButton(props: FileButtonProps): VNode {
  const { onFiles, multiple, accept, folder, ...button } = props;
  const picker = useRef<HTMLInputElement>(null);
  const kind = { multiple, accept, ...(folder && { webkitdirectory: true }) };
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  };
  return (
    <>
      <Button {...button} onPress={() => picker.current?.click()} />
      <input type="file" hidden ref={picker} {...kind} onChange={take} />
    </>
  );
}

/** A named box that the keyboard can reach, and so scroll. */
export function Scroller({ label, ...box }: ComponentProps<'div'> & { label: string }): VNode {
  const reachable = { role: 'group', 'aria-label': label, tabIndex: 0 } as const;
  return <div {...reachable} {...box} />;
}

interface CopyProps extends Partial<ButtonProps> {
  text: string | Promise<string>;
  /** What to say once it is copied. */
  done: string;
}

export function CopyButton({ text, done, ...button }: CopyProps): VNode {
  const copy = (): void => void copyAndTell(text, done);
  return <Button label={words.common.copy} icon={Copy} onPress={copy} {...button} />;
}
