import { type Command, Option } from 'commander';
import type { Language } from '../content/wording.ts';
import { describeSkill } from '../mods/skills/describe.ts';
import { HIGHEST_SKILL_LEVEL, skillsTable } from '../mods/skills/table.ts';
import { loadEngine } from './load-engine.ts';
import { type EngineSources, examples, ONE_LANE, wholeNumber, withEngineOptions } from './options.ts';
import { formatTable, printLines } from './terminal.ts';

interface SkillsOptions extends EngineSources {
  readonly level: number;
  readonly language: Language;
}

async function listSkills(options: SkillsOptions): Promise<void> {
  const { content } = await loadEngine(options, ONE_LANE);
  const rows = content
    .rows(skillsTable)
    .filter(({ trigger }) => trigger !== undefined)
    .map(({ id }) => [id, describeSkill(content, id, options.level, options.language)]);
  printLines(formatTable(rows, 'll'));
}

export function addSkillsCommand(program: Command): void {
  const command = program
    .command('skills')
    .description('list every skill, described from its row')
    .option('--level <n>', 'the skill level to describe', wholeNumber(1, HIGHEST_SKILL_LEVEL), 1)
    .addOption(new Option('--language <code>', 'the language of the descriptions').choices(['en', 'ko']).default('en'));
  withEngineOptions(command)
    .addHelpText('after', examples('ninefold skills', 'ninefold skills --data my-tables --level 5 --language ko'))
    .action(listSkills);
}
