import type { AnyJob } from '../../engine/job.ts';

export const libraryJobs: AnyJob[] = [];
