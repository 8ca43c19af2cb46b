export { createEngine } from './create-engine.ts';
export * from './library.ts';
