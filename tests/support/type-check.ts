import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { folderWith } from './command.ts';

/** What the type checker says of the TypeScript in a folder, with the project's own settings. */
export function typeErrorsIn(folder) {
  const compilerOptions = { typeRoots: [resolve('node_modules/@types')], types: ['node'] };
  const settings = {
    extends: resolve('tsconfig.json'),
    compilerOptions,
    include: [resolve(folder, '**/*.ts'), resolve(folder, '**/*.tsx')],
    exclude: [],
  };
  const project = join(folderWith({ 'tsconfig.json': JSON.stringify(settings) }), 'tsconfig.json');
  const { stdout, stderr } = spawnSync('npx', ['tsc', '-p', project], {
    encoding: 'utf8',
    shell: process.platform === 'win32',
  });
  return stdout + stderr;
}
