import { InputError, within } from '../content/problems.ts';
import type { Game } from '../game/game.ts';
import type { Recruit } from '../game/heroes/recruits.ts';
import { claimId } from '../sim/input/line-up.ts';
import { strengthOf } from './party.ts';
import type { Subject } from './scenarios.ts';
import type { Changes } from './settings.ts';
import { isSlingshot } from './slingshot.ts';

/** In a stage these are the hero's own, and its stats are worked out from them. */
const OF_A_RECRUIT = ['level', 'grade', 'palette'];

type PartySubject = Exclude<Subject, { kind: 'battle' }>;

/** Puts `warrior.level` and its like into the party itself, before its stats are worked out. */
export function withPartyChanges(game: Game, subject: PartySubject, { units }: Changes): PartySubject {
  if (subject.kind === 'stage' && subject.fight?.heroes) return subject;
  const taken = new Set<string>();
  const party = subject.party.map((recruit) => {
    const id = claimId(recruit.class, taken);
    const own = units.filter((change) => change.id === id && OF_A_RECRUIT.includes(change.field));
    const changed: Recruit = { ...recruit, ...Object.fromEntries(own.map(({ field, value }) => [field, value])) };
    if (own.length > 0) within(own[0].key, () => strengthOf(game, changed.grade, changed.level));
    return changed;
  });
  const enemyLevel = units.find(
    ({ id, field }) => field === 'level' && !taken.has(id) && game.monsters.find(id.replace(/-\d+$/, '')),
  );
  if (enemyLevel) {
    const cell = isSlingshot(subject) ? 'slingshot-stages.ID.level' : 'stages.ID.level, or tower.FLOOR.level';
    throw InputError.at(
      enemyLevel.key,
      `it would change no stat, as a stage's enemies take their level from the stage; set ${cell}`,
    );
  }
  return { ...subject, party };
}
