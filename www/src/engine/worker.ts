import { traceSearch } from '../player/search/job.ts';
import { engineJobs } from './jobs.ts';
import { serve } from './serve.ts';

serve([...engineJobs, traceSearch]);
