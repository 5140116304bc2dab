import { engineJobs } from './jobs.ts';
import { serve } from './serve.ts';

serve(engineJobs);
