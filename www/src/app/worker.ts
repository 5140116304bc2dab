// The entry of the page's worker, with every job that it is given.

import { engineJobs } from '../engine/jobs.ts';
import { serve } from '../engine/serve.ts';
import { traceSearch } from '../player/search/job.ts';
import { compareSearches } from './jobs/comparing.ts';
import { debuggerJobs } from './jobs/debugging.ts';
import { editorJobs } from './jobs/editing.ts';
import { generateLevels } from './jobs/generating.ts';
import { joinFiles } from './jobs/join-files.ts';
import { legendJobs } from './jobs/legends.ts';
import { marksJobs } from './jobs/marking.ts';
import { sourceJobs } from './jobs/reading.ts';

serve([
  ...engineJobs,
  traceSearch,
  compareSearches,
  ...sourceJobs,
  joinFiles,
  ...legendJobs,
  ...editorJobs,
  generateLevels,
  ...debuggerJobs,
  ...marksJobs,
]);
