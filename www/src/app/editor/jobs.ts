import type { AnyJob } from '../../engine/job.ts';

export const editorJobs: AnyJob[] = [];
