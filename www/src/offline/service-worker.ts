// Keeps one whole release for when there is no network.
//
// A page comes from the network whenever that answers, so a new release shows at once. It names its
// scripts and styles with `?release=…`, so it never gets those of another.

/** The build puts this above the script. Files are by their paths, with the hashes of some. */
declare const RELEASE: { id: string; files: Record<string, string> };

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript cannot have the types of a page and of a service worker in one project.
const worker = globalThis as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** A network that is slower than this counts as none. */
const PATIENCE_MS = 3000;

const SITE = worker.registration.scope;
/** Several copies of the site may share an origin. */
const CACHE_PREFIX = `tumblewall ${SITE} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  const asked = (origin + pathname).replace(SITE, '') || 'index.html';
  // Some hosts redirect a page to its address without `.html`, which is then the one people keep.
  const path = [asked, `${asked}.html`].find((each) => Object.hasOwn(RELEASE.files, each));
  const release = searchParams.get('release');
  if (request.method !== 'GET' || !path) return;
  if (release === null) event.respondWith(freshOrKept(request, path));
  else if (release === RELEASE.id) event.respondWith(keptOrFresh(request, path));
});

/** Fails unless every file is of this release, and the release before it then stays. */
async function install(): Promise<void> {
  const files = await Promise.all(Object.keys(RELEASE.files).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(SITE + path, response)));
  await worker.skipWaiting();
}

async function download(path: string): Promise<[string, Response]> {
  const address = `${SITE}${path}?release=${RELEASE.id}`;
  // A file of another release must not stay in the browser's own cache under this address.
  const response = await fetch(address, { cache: 'no-store', integrity: RELEASE.files[path] });
  const body = await response.blob();
  // Some hosts add to pages, so those have no hash.
  const isOurs = !path.endsWith('.html') || (await body.text()).includes(RELEASE.id);
  if (!response.ok || !isOurs) throw new Error(`${path} is not of release ${RELEASE.id}`);
  // A response that was redirected cannot be given for a page, so this is a new one.
  return [path, new Response(body)];
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

function kept(path: string): Promise<Response | undefined> {
  return caches.match(SITE + path, { cacheName: CACHE });
}

async function keptOrFresh(request: Request, path: string): Promise<Response> {
  return (await kept(path)) ?? fetch(request);
}

async function freshOrKept(request: Request, path: string): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  return response && !isUnavailable(response) ? response : ((await kept(path)) ?? fresh);
}

/** The host has timed out, is limiting requests or has failed, which says nothing of the file. */
function isUnavailable({ status }: Response): boolean {
  return status === 408 || status === 429 || status >= 500;
}

export {};
