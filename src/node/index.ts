export * from '../library.ts';
export { readContentFolder } from './content-folder.ts';
export { createEngine } from './create-engine.ts';
export { checkMod, type ModCheck, type ModCheckOptions, type ModFault } from './mod-check/check-mod.ts';
export { readTables } from './read-tables.ts';
