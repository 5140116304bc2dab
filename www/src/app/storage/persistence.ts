let answer: Promise<boolean> | undefined;

/** Whether the browser agrees not to erase the storage. It is asked once a visit: Firefox asks the user. */
export function askForPersistence(): Promise<boolean> {
  // A page on plain HTTP has no `navigator.storage`.
  answer ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  return answer;
}
