import { engineJobs } from '../engine/jobs.ts';
import { sourceJobs } from './source/jobs.ts';

/** Every job that the page gives its worker. */
export const pageJobs = [...engineJobs, ...sourceJobs];
