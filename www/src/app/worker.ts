import { serve } from '../engine/serve.ts';
import { pageJobs } from './jobs.ts';

serve(pageJobs);
