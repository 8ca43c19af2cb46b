import { ATTACK, Battle, type Drop, Health, OUTCOMES, type Outcome, Reward, VICTORY } from '../../combat/components.ts';
import { Died, Dropped, Struck } from '../../combat/events.ts';
import { HEROES } from '../../combat/sides.ts';
import type { Simulator } from '../../combat/simulator.ts';
import { type BattleEvent, isEvent } from '../../ecs/events/events.ts';
import type { Setup } from '../input/read-battle.ts';

export interface LogEntry {
  round: number;
  /** Null for damage that no unit dealt, such as that of terrain. */
  actorId: string | null;
  targetId: string;
  damage: number;
  elementBonus: number;
  targetDied: boolean;
  /** These three are present in battles where a mod is active. */
  missed?: boolean;
  critical?: boolean;
  absorbed?: number;
  /** What added the hit, when it is not the turn's own attack. */
  cause?: string;
}

/** A battle's result without its log. */
export interface Summary {
  combatId?: string;
  outcome: Outcome;
  victory: boolean;
  rounds: number;
  survivors: string[];
  dead: string[];
  hp: Record<string, number>;
  expGained: Record<string, number>;
  goldGained: number;
  itemsDropped: string[];
  totalDamage: number;
  mvp: string;
}

export interface Result extends Summary {
  log: LogEntry[];
}

/** Plain assignment would treat the id `__proto__` as an order to change the prototype. */
function setOwn(record: Record<string, number>, id: string, value: number): void {
  if (id === '__proto__')
    Object.defineProperty(record, id, { value, enumerable: true, writable: true, configurable: true });
  else record[id] = value;
}

function itemsDropped(setup: Setup, events: readonly BattleEvent[]): string[] {
  return events.flatMap((event) => {
    if (!isEvent(event, Dropped)) return [];
    const drops = setup.units.find(({ id }) => id === event.unit)?.fields.drops as readonly Drop[];
    return [drops[event.entry].item];
  });
}

export type SummaryReader = (battle: number, setup: Setup, events: readonly BattleEvent[]) => Summary;

/** Returns a function that reads a finished battle from its lane. */
export function createSummaryReader({ world, parts }: Simulator): SummaryReader {
  const { outcome, round } = world.use(Battle);
  const { exp, gold, totalDamage, mvp } = world.use(Reward);
  const { hp } = world.use(Health);
  const { unitInSlot, isAlive } = world;
  return (battle, setup, events) => {
    const summary: Summary = {
      outcome: OUTCOMES[outcome[battle] - 1],
      victory: outcome[battle] === VICTORY,
      rounds: round[battle],
      survivors: [],
      dead: [],
      hp: {},
      expGained: {},
      goldGained: gold[battle],
      itemsDropped: itemsDropped(setup, events),
      totalDamage: totalDamage[battle],
      mvp: '',
    };
    for (const { id, side, slot } of setup.units) {
      const unit = unitInSlot(battle, slot);
      setOwn(summary.hp, id, hp[unit]);
      if (side !== HEROES) continue;
      (isAlive(unit) ? summary.survivors : summary.dead).push(id);
      setOwn(summary.expGained, id, isAlive(unit) ? exp[battle] : 0);
      if (unit === mvp[battle]) summary.mvp = id;
    }
    if (setup.mode !== 0) {
      const units = new Map(setup.units.map(({ id, slot }) => [id, unitInSlot(battle, slot)]));
      Object.assign(summary, parts.spaces.resultOf(battle, units), { ...summary });
    }
    return setup.combatId === undefined ? summary : { combatId: setup.combatId, ...summary };
  };
}

export function attackLog(events: readonly BattleEvent[], isModded: boolean): LogEntry[] {
  const log: LogEntry[] = [];
  for (const event of events) {
    const last = log.at(-1);
    if (isEvent(event, Died) && last?.targetId === event.unit) last.targetDied = true;
    if (!isEvent(event, Struck)) continue;
    const { round, source, target, damage, element, missed, critical, absorbed, kind, cause } = event;
    const entry: LogEntry = {
      round,
      actorId: source,
      targetId: target ?? '',
      damage,
      elementBonus: element / 100,
      targetDied: false,
    };
    if (isModded) Object.assign(entry, { missed, critical, absorbed });
    if (kind !== ATTACK) entry.cause = cause;
    log.push(entry);
  }
  return log;
}
