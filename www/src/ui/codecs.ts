/** How an attribute's text and its property's value stand for each other. */
export interface Codec<Value> {
  read(text: string | null): Value;
  write(value: Value): string | null;
}

const NO = /^(false|off|no|none|0)$/i;

export const text: Codec<string | null> = {
  read: (value) => value,
  write: (value) => (value === null || value === undefined ? null : String(value)),
};

/** Present means true, but `loop="false"` is false, because frameworks and code blocks write that. */
export function flag(byDefault: boolean): Codec<boolean> {
  return {
    read: (value) => (value === null ? byDefault : !NO.test(value.trim())),
    write(value) {
      const on = typeof value === 'string' ? !NO.test(value) : Boolean(value);
      if (on === byDefault) return null;
      return on ? '' : 'false';
    },
  };
}

/** Anything else counts as the first choice. */
export function oneOf<Choice extends string>(...choices: [Choice, ...Choice[]]): Codec<Choice> {
  return {
    read: (value) => choices.find((choice) => choice === value?.trim().toLowerCase()) ?? choices[0],
    write: text.write,
  };
}

export const speed: Codec<number> = {
  read(value) {
    const number = Number.parseFloat(value ?? '');
    return number > 0 ? Math.min(number, 4096) : 1;
  },
  write: (value) => text.write(value as never),
};
