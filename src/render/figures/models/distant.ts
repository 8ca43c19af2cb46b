export * from './bosses.ts';
export * from './desert.ts';
export * from './snow.ts';
