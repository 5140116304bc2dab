// The entry of the page's worker, with every job that it is given.

import { engineJobs } from '../engine/jobs.ts';
import { serve } from '../engine/serve.ts';
import { traceSearch } from '../player/search/job.ts';
import { debuggerJobs } from './debugger/jobs.ts';
import { editorJobs } from './editor/jobs.ts';
import { legendJobs } from './legend/jobs.ts';
import { generateLevels } from './library/jobs.ts';
import { marksJobs } from './marks/jobs.ts';
import { sourceJobs } from './source/jobs.ts';
import { joinFiles } from './source/join-files.ts';

serve([
  ...engineJobs,
  traceSearch,
  ...sourceJobs,
  joinFiles,
  ...legendJobs,
  ...editorJobs,
  generateLevels,
  ...debuggerJobs,
  ...marksJobs,
]);
