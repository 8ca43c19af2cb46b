// An object of all the exports must be made here. Made in mod-api.ts, it would bring each of them to the first battle.
export * from '../mod-api.ts';
