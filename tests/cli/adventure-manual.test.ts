import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ninefold } from '../support/command.ts';

const [example] = readFileSync('docs/adventure.md', 'utf8').match(/^### Adding a stage$.*?(?=^## )/ms);
const rows = [...example.matchAll(/^\| `(\S+\.csv)` \| `(.*)` \|$/gm)];
const documented = (name) => example.match(new RegExp(`^npx ninefold (${name} .*)$`, 'm'))[1].split(' ');

test("the adventure guide's new stage passes the check, and is tuned to 70% with a report", () => {
  const cwd = folderWith();
  cpSync('data', join(cwd, 'my-tables'), { recursive: true });
  for (const [, file, line] of rows) appendFileSync(join(cwd, 'my-tables', file), `${line}\n`);

  expect(ninefold(documented('check'), '', { cwd })).toMatchObject({ status: 0, stderr: '' });

  const tuned = ninefold(documented('tune'), '', { cwd });
  expect(tuned.status).toBe(0);
  expect(tuned.stdout).toMatch(/^ +S4-1 .* found$/m);
  expect(readFileSync(join(cwd, 'sty.html'), 'utf8')).toContain('stages.4-1.strength');
});
