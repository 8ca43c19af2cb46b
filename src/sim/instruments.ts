import { profileBatch } from './batch/profile.ts';
import { workingsOf } from './results/workings.ts';

/** What `engine.profile` and `engine.explain` run. No battle needs them, so a page fetches them when it does. */
export const INSTRUMENTS = { profileBatch, workingsOf };

export type Instruments = typeof INSTRUMENTS;
