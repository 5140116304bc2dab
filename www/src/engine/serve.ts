import { footprint, instantiate } from './instance.ts';
import type { AnyJob, FromWorker, ToWorker } from './job.ts';
import { Runner } from './runner.ts';

const HEARTBEAT_MS = 500;

/** Makes this worker run the given jobs on request. */
export function serve(jobs: AnyJob[]): void {
  let lastPost = 0;
  const post = (message: FromWorker): void => {
    lastPost = performance.now();
    postMessage(message);
  };
  const runner = new Runner(
    (id, update) => post({ type: 'update', id, update, footprint: footprint() }),
    () => performance.now() - lastPost > HEARTBEAT_MS && post({ type: 'alive' }),
  );
  addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
    if (data.type === 'load') {
      instantiate(data.module);
      post({ type: 'alive' });
    } else if (data.type === 'cancel') {
      runner.cancel(data.id);
      post({
        type: 'update',
        id: data.id,
        update: { type: 'done', result: undefined },
        footprint: footprint(),
      });
    } else {
      const job = jobs.find(({ name }) => name === data.name);
      if (!job) throw new Error(`The worker has no job named ${data.name}`);
      runner.start(data.id, job, data.args);
    }
  });
}
