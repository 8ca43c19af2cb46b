import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, ninefold } from '../support/command.ts';
import { typeErrorsIn } from '../support/type-check.ts';

const guide = ['docs/modding.md', 'docs/modes.md'].map((page) => readFileSync(page, 'utf8')).join('\n');
const blocks = [...guide.matchAll(/^```(\w+)(?: file=(\S+))?\n(.*?)^```$/gms)];
const files = Object.fromEntries(blocks.filter((block) => block[2]).map(([, , name, text]) => [name, text]));
const commands = blocks
  .filter(([, language]) => language === 'console')
  .flatMap(([, , , text]) => text.split(/^\$ ninefold /m).slice(1))
  .map((text) => text.trimEnd().split('\n'));

test('every block of code in the modding guide is a file or a command', () => {
  expect(blocks.filter(([, language, name]) => !name && language !== 'console')).toEqual([]);
  expect(commands.length).toBeGreaterThan(0);
});

test.each(commands)('ninefold %s', (command, ...shown) => {
  const { status, stdout, stderr } = ninefold(command.split(' '), '', { cwd: folderWith(files) });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  for (const line of shown) expect(stdout).toContain(line);
});

test('its TypeScript passes the type checker', () => {
  expect(typeErrorsIn(folderWith(files))).toBe('');
});
