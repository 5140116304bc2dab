import { EditedDraft } from '#core';
import { release } from '../../engine/instance.ts';

/** Lends out a draft in our text, and frees it afterwards. Throws if the text is no draft. */
export function withDraft<Result>(text: string, use: (draft: EditedDraft) => Result): Result {
  const draft = new EditedDraft(text);
  try {
    return use(draft);
  } finally {
    release(draft);
  }
}
