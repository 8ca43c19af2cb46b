import { lazy } from '../parts/lazy.tsx';

/** Its code is fetched when it is first shown, so other client halves do without it. */
export const OpenField = lazy(async () => (await import('./open-field.tsx')).OpenField);
