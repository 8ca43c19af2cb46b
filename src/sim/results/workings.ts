import { Hit, Presence, Stats } from '../../combat/components.ts';
import { EVERYONE } from '../../combat/sides.ts';
import { SOLO_LANE } from '../../combat/simulator.ts';
import type { EcsParts } from '../../ecs/parts.ts';
import type { Moment } from '../../ecs/schedule/moments.ts';
import { DAMAGE_STAGES } from '../../ecs/schedule/moments.ts';
import { Armor, Critical, HitRules, Might } from '../../mods/hits/components.ts';
import { boostedAttack, boostedDefense, hits } from '../../mods/hits/index.ts';
import { Speed, speedWith } from '../../mods/speed.ts';
import { runBatchIn } from '../batch/runner.ts';
import type { AnyBattleFile } from '../input/battle-file.ts';
import type { Internals } from '../internals.ts';

/** A unit's figures as its next hit would use them, with statuses, auras, terrain and formation. */
export interface PresentStats {
  readonly attack: number;
  readonly attackMax: number;
  readonly defense: number;
  readonly critChance: number;
  readonly damageReductionPercent: number;
  readonly attackSpeed: number;
}

/** A hit's damage after one system. */
export interface DamageStep {
  readonly system: string;
  readonly mod: string;
  readonly moment: Moment;
  readonly damage: number;
}

/** What lies behind a battle's events. Positions are those of `record(battle).events`. */
export interface Workings {
  /** Of the unit at this position among the `combatants`, after so many events. Nothing while they are its file's. */
  statsAfter(events: number, combatant: number): PresentStats | undefined;
  /** Of the hit whose `struck` event is the `nth`, from 0: each system from `multiply` on, in order. */
  stepsOf(nth: number): readonly DamageStep[];
}

const AFTER_FORMULA: readonly Moment[] = ['multiply', 'absorb', 'apply'];

function createStatsReader({ storage }: EcsParts): (unit: number) => PresentStats {
  const { attack, defense } = storage.storeOf(Stats);
  const { attackMax, attackBonus, attackPercent, speedBonus } = storage.storeOf(Might);
  const { attackSpeed } = storage.storeOf(Speed);
  const { defensePercent, damageReduction, damageReductionPercent } = storage.storeOf(Armor);
  const { critChance } = storage.storeOf(Critical);
  const { critCap } = storage.storeOf(HitRules);
  return (unit) => ({
    attack: boostedAttack(attack[unit], attackBonus[unit], attackPercent[unit]),
    attackMax: boostedAttack(Math.max(attack[unit], attackMax[unit]), attackBonus[unit], attackPercent[unit]),
    defense: boostedDefense(defense[unit], defensePercent[unit], damageReduction[unit]),
    critChance: Math.max(0, Math.min(critChance[unit], critCap[storage.battleOf[unit]])),
    damageReductionPercent: Math.min(100, damageReductionPercent[unit]),
    attackSpeed: speedWith(attackSpeed[unit], speedBonus[unit]),
  });
}

/** Fights a battle again, and looks at its columns after every system. */
export function workingsOf({ simulator, read, pack }: Internals, battle: AnyBattleFile): Workings {
  const { ecs } = simulator.parts;
  const setup = read(battle);
  const hasBoosts = setup.mods.indexes.some((index) => ecs.catalog.mods[index].original === hits);
  const statsOf = createStatsReader(ecs);
  const { damage } = ecs.storage.storeOf(Hit);
  const { arrival } = ecs.storage.storeOf(Presence);
  const countEvents = ecs.log.counter(SOLO_LANE);
  const changes = new Map<number, { events: number; stats: PresentStats }[]>();
  const steps: DamageStep[][] = [[]];

  function noteStats(): void {
    for (const unit of simulator.world.unitsIn(SOLO_LANE, EVERYONE)) {
      const listed = setup.units.findIndex(({ slot }) => slot === ecs.storage.slotOf[unit]);
      const combatant = listed >= 0 ? listed : setup.units.length + arrival[unit] - 1;
      const known = changes.get(combatant) ?? [];
      const stats = statsOf(unit);
      if (JSON.stringify(stats) !== JSON.stringify(known.at(-1)?.stats)) known.push({ events: countEvents(), stats });
      changes.set(combatant, known);
    }
  }

  runBatchIn(simulator, pack([setup]), {
    log: 'all',
    inspect({ definition, mod, moment }) {
      if (moment === 'damage') steps.push([]);
      if (AFTER_FORMULA.includes(moment))
        steps.at(-1)?.push({ system: definition.name, mod: mod.name, moment, damage: damage[SOLO_LANE] });
      // The stages of a hit are many, and change no stat.
      if (hasBoosts && !(DAMAGE_STAGES as readonly Moment[]).includes(moment)) noteStats();
    },
    finish() {},
  });
  return {
    statsAfter: (events, combatant) => changes.get(combatant)?.findLast((change) => change.events <= events)?.stats,
    stepsOf: (nth) => steps[nth] ?? [],
  };
}
