import { say } from '../../client-api.ts';
import type { Content, EffectDefinition, Wording } from '../../mod-api.ts';
import { LONGEST_CHAIN } from '../../mods/chain/groups.ts';
import { withDefaults } from '../../mods/chain/skills.ts';
import { type CHAIN_TARGETS, type ChainSkill, chainSkillsTable } from '../../mods/chain/tables.ts';
import { durationOf, wordsOfEffect } from '../../mods/skills/describe.ts';
import { TARGETS } from '../../mods/skills/vocabulary.ts';
import { statusesTable } from '../../mods/statuses/table.ts';

const TARGET_NAMES: Readonly<Record<(typeof CHAIN_TARGETS)[number], Wording>> = {
  ...TARGETS,
  frontmost: { en: 'the frontmost enemy', ko: '맨 앞의 적' },
  frontRow: { en: 'the frontmost enemy’s row', ko: '맨 앞의 적과 같은 줄의 적' },
  frontColumn: { en: 'the enemies’ front line', ko: '맨 앞 열의 적' },
};

const SKILL = { en: 'At chain 1/2/3: {does}.', ko: '1/2/3체인: {does}.' };
const FOLLOW_UP = { en: 'After a 3-chain, {name}: {does}.', ko: '3체인 후 연계기 {name}: {does}.' };

function effectOf(content: Content, skill: ChainSkill, shortestChain: number): string {
  const { target, powers } = withDefaults(content, skill);
  const text = wordsOfEffect(content.declared('effects', skill.effect) as EffectDefinition, target);
  const turns = content.rows(statusesTable).find(({ id }) => id === skill.status)?.turns ?? 0;
  return say(text, {
    target: say(TARGET_NAMES[target]),
    power: powers.slice(shortestChain - 1).join('/'),
    status: say(content.nameOf('statuses', skill.status ?? '') ?? { en: '' }),
    turns,
    duration: say(durationOf(turns)),
  });
}

/** A sentence for the skill with this label, and one for its follow-up. A replay may name one that the table lacks. */
export function describeChainSkill(content: Content, label: string): string[] {
  const rows = content.rows(chainSkillsTable);
  const skill = rows.find(({ id }) => `${chainSkillsTable.name}:${id}` === label);
  if (!skill) return [];
  const own = say(SKILL, { does: effectOf(content, skill, 1) });
  const followUp = rows.find(({ id }) => id === skill.followUp);
  if (!followUp) return [own];
  const name = say(content.nameOf(chainSkillsTable.name, followUp.id) ?? { en: followUp.id });
  return [own, say(FOLLOW_UP, { name, does: effectOf(content, followUp, LONGEST_CHAIN) })];
}
