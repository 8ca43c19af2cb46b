/** What the page's engine does without until it needs it: our other modes, and the means to take in users' mods and tables. */
export { ALL_MODS } from '../all-mods.ts';
export { admitTables } from '../content/own-tables.ts';
export { admitMods } from '../ecs/mods/admission.ts';
export { INSTRUMENTS } from '../sim/instruments.ts';
