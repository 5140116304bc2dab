import { type AnyJob, type Job, UNASKED_MS, type Update } from './job.ts';
import { toError } from './level-error.ts';
import { MessageError, message, type NoValues } from './message.ts';
import { Runner } from './runner.ts';
import { loadCore } from './wasm.ts';
import { WorkerHandle } from './worker-handle.ts';

declare module '#core' {
  interface LeanMessages {
    solver_stopped: NoValues;
  }
}

/** One crash may be another job's fault, or the worker's. */
const ATTEMPTS = 3;

interface RunOptions<News> {
  signal?: AbortSignal | undefined;
  onNews?: ((news: News) => void) | undefined;
  /** Makes the job pause once, after `UNASKED_MS`. It goes on when what this gives resolves. */
  onPause?: (() => Promise<unknown>) | undefined;
  /** The job is too small to be worth a worker. */
  here?: boolean;
}

const listeners = new Map<number, (update: Update) => void>();
const tell = (id: number, update: Update): void => listeners.get(id)?.(update);
const local = new Runner(tell);
let current: WorkerHandle | undefined;
let lastId = 0;

/** Runs a job in the worker, or in slices on this thread where no worker answers. */
export async function run<Args, Result, News>(
  job: Job<Args, Result, News>,
  args: Args,
  options: RunOptions<News> = {},
): Promise<Result> {
  const module = await loadCore();
  // The one pause outlasts a crash.
  let pause: Promise<unknown> | undefined;
  const pauseOnce = (): Promise<unknown> => (pause ??= Promise.resolve(options.onPause?.()));
  for (let attempts = 0; attempts < ATTEMPTS; attempts++) {
    if (pause) await pause;
    const worker = options.here ? undefined : await liveWorker(module);
    options.signal?.throwIfAborted();
    const end = await attempt(worker, job, args, {
      ...(options as RunOptions<unknown>),
      onPause: options.onPause && pauseOnce,
    });
    options.signal?.throwIfAborted();
    if (end.type === 'done') return end.result as Result;
    if (end.type === 'failed') throw toError(end.thrown);
  }
  const english = 'The solver stopped unexpectedly. It may have run out of memory.';
  throw new MessageError(message('solver_stopped', english));
}

async function liveWorker(module: WebAssembly.Module): Promise<WorkerHandle | undefined> {
  // Outside a page there is nothing to keep smooth, and a worker would keep the process alive.
  if (typeof document === 'undefined') return undefined;
  if (!current || current.state === 'ended') current = new WorkerHandle(module, tell);
  const candidate = current;
  await candidate.started;
  return candidate.state === 'alive' ? candidate : undefined;
}

function attempt(
  worker: WorkerHandle | undefined,
  job: AnyJob,
  args: unknown,
  { signal, onNews, onPause }: RunOptions<unknown>,
): Promise<Update> {
  const id = ++lastId;
  return new Promise((resolve) => {
    const end = (update: Update): void => {
      listeners.delete(id);
      signal?.removeEventListener('abort', abort);
      resolve(update);
    };
    const fail = (thrown: unknown): void => {
      (worker ?? local).cancel(id);
      end({ type: 'failed', thrown });
    };
    const abort = (): void => fail(signal?.reason);
    signal?.addEventListener('abort', abort);
    listeners.set(id, (update) => {
      if (update.type === 'paused')
        return void onPause?.().then(() => (worker ?? local).resume(id));
      if (update.type !== 'news') return end(update);
      try {
        onNews?.(update.news);
      } catch (thrown) {
        fail(thrown);
      }
    });
    const pauseAfter = onPause ? UNASKED_MS : Infinity;
    if (worker?.state === 'alive') worker.start(id, job.name, args, pauseAfter);
    else if (worker) end({ type: 'crashed' });
    else local.start(id, job, args, pauseAfter);
  });
}
