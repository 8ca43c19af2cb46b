import { createEngine } from 'ninefold';
import { hitsOf, rounds, unit } from './battles.ts';

/** 1000 HP and 100 attack, so that its damage reads as a percent. */
export function fighter(id, cell, fields = {}) {
  return unit(id, cell, { maxHp: 1000, attack: 100, ...fields });
}

/** 1000 HP and 10 attack. */
export function dummy(id, cell, fields = {}) {
  return unit(id, cell, { maxHp: 1000, ...fields });
}

/** The fields of a unit that every attack and strike misses. */
export const UNTOUCHABLE = { dodgeMelee: 100, dodgeRanged: 100 };

/** A row of the skills table, less its id. */
export function skill(trigger, target, effect, cells = {}) {
  return { ...(trigger && { trigger }), target, effect, ...cells };
}

/** An engine with more rows, given by table and then by id. */
export function engineWith(tables) {
  const rowsOf = (byId) => Object.entries(byId).map(([id, cells]) => ({ id, name: id, ...cells }));
  const rows = Object.fromEntries(Object.entries(tables).map(([table, byId]) => [table, rowsOf(byId)]));
  return createEngine({ mods: [{ name: 'test', rows }] });
}

/** Ways to fight short battles on `engine`. */
export function battlesOn(engine) {
  function battleOf(heroes, enemies, roundLimit = 1, { rules = {}, ...rest } = {}) {
    return { heroes, enemies, ...rounds(roundLimit, { maxParty: 9, ...rules }), ...rest };
  }

  /** One battle's result and events, with short ways to read them. */
  function play(...setup) {
    const { result, events, combatants } = engine.record(battleOf(...setup));
    const attacksOf = (id) => result.log.filter(({ actorId, cause }) => actorId === id && !cause);
    const eventsOf = (type) => events.filter((event) => event.type === type);
    return {
      ...result,
      combatants,
      eventsOf,
      attacksOf,
      hits: hitsOf(result),
      damageOf: (id) => attacksOf(id).map(({ damage }) => damage),
      targetsOf: (id) => attacksOf(id).map(({ targetId }) => targetId),
      roundsOf: (id) => attacksOf(id).map(({ round }) => round),
      causedBy: (id) => result.log.filter(({ cause }) => cause?.endsWith(`:${id}`)),
      skillsUsed: eventsOf('skillUsed').map((event) => event.skill.replace('skills:', '')),
    };
  }

  /** The logs of one battle under the seeds from 0. */
  function sample(trials, ...setup) {
    const battles = Array.from({ length: trials }, (_, seed) => ({ ...battleOf(...setup), seed }));
    return engine.runAll(battles, { log: true }).map((result) => {
      if (result instanceof Error) throw result;
      return result.log;
    });
  }

  return { play, sample };
}

export function pluck(entries, key) {
  return entries.map((entry) => entry[key]);
}

export function count(items, holds) {
  return items.filter(holds).length;
}

/** Direct damage, which shows in the log when a skill fired and whom it reached. */
export const zap = (trigger, target, cells = {}) => skill(trigger, target, 'damage', { power: 10, ...cells });
