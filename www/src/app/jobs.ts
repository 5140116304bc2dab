import { engineJobs } from '../engine/jobs.ts';
import { traceSearch } from '../player/search/job.ts';
import { debuggerJobs } from './debugger/jobs.ts';
import { editorJobs } from './editor/jobs.ts';
import { libraryJobs } from './library/jobs.ts';
import { sourceJobs } from './source/jobs.ts';

/** Every job that the page gives its worker. */
export const pageJobs = [
  ...engineJobs,
  traceSearch,
  ...sourceJobs,
  ...editorJobs,
  ...libraryJobs,
  ...debuggerJobs,
];
