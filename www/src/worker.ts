// The entry of the worker that boards and the library share.

import { engineJobs } from './engine/jobs.ts';
import { serve } from './engine/serve.ts';
import { traceSearch } from './player/search/job.ts';

serve([...engineJobs, traceSearch]);
