export * from '../library.ts';
export { readContentFolder } from './content-folder.ts';
export { createEngine } from './create-engine.ts';
