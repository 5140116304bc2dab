import { toast } from '../../toast.ts';
import { Store, type Trouble } from './store.ts';

const NOTICES: Record<Trouble, string> = {
  blocked:
    'This browser blocks saving. Your work lasts until you close the page: export it under Levels, Mine.',
  full: 'The browser’s storage is full, so new work is not saved. Export it, or delete some, under Levels, Mine.',
  damaged: 'Some saved work is damaged, and has been set aside. The rest is as it was.',
  newer: 'Some saved work is from a newer Tumblewall. It is not shown here, and is left as it is.',
};

const told = new Set<Trouble>();
let shared: Store | undefined;
let own: Store | undefined;

/** What all tabs share. Each kind of trouble with it is told once. */
export function saved(): Store {
  shared ??= new Store('localStorage', (trouble) => {
    if (!told.has(trouble)) toast(NOTICES[trouble]);
    told.add(trouble);
  });
  return shared;
}

/** This tab's own copies, for what another tab may be changing too. */
export function savedByTab(): Store {
  own ??= new Store('sessionStorage', () => undefined);
  return own;
}
