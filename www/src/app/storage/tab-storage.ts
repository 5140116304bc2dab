/** Where it is blocked or full, a reload only forgets more. */
export function withTabStorage(work: (storage: Storage) => void): void {
  try {
    work(sessionStorage);
  } catch {
    // The address still says what to open.
  }
}
