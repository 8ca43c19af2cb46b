import { Battle, DIRECT, Element, Health, Hit, Rules, Stats, Tally } from '../combat/components.ts';
import { Struck } from '../combat/events.ts';
import { int32, zeroUnless } from '../ecs/bits.ts';
import { NONE } from '../ecs/entity.ts';
import { percentOf } from '../ecs/math.ts';
import { defineSystem, type RunList } from '../ecs/mods/mod.ts';
import type { World } from '../ecs/mods/world.ts';
import { compiledApart } from '../ecs/schedule/apart.ts';
import { DAMAGE_STAGES } from '../ecs/schedule/moments.ts';
import { keepIf } from '../ecs/storage/entity-list.ts';
import { advantageIn, matchupsOf } from './matchups.ts';

const LARGEST_INT32 = 0x7fff_ffff;

/** The damage formula. Whole numbers below 2⁵³ are exact, so it rounds only once. */
export const formulaDamage = (
  attack: number,
  defense: number,
  elementPercent: number,
  overtimePercent: number,
): number => {
  const product = Math.max(1, attack - defense) * elementPercent * overtimePercent;
  // Both round down. The first divides in integers, which is faster where the product allows it.
  return product <= LARGEST_INT32 ? (product / 10_000) | 0 : Math.floor(product / 10_000);
};

const isWhole = (damage: number, absorbed: number): boolean =>
  (damage | 0) === damage && (absorbed | 0) === absorbed && absorbed >= 0 && absorbed <= damage;

/** The steps of one hit. Mods' systems run between them, and adjust the columns of Hit. */
interface Steps {
  advantageOver(attacker: number, defender: number): number;
  multiply(battle: number, attack: number, defense: number, advantage: number): number;
  raiseToLeast(battle: number, damage: number): number;
  /** Returns 1 if that was the unit's last HP, else 0. */
  takeHp(unit: number, amount: number): number;
}

function createSteps(world: World): Steps {
  const { element } = world.use(Element);
  const { hp } = world.use(Health);
  const { elementPercent, minDamage } = world.use(Rules);
  const { overtime } = world.use(Battle);
  const matchups = world.derive(matchupsOf);
  return {
    advantageOver: (attacker, defender) => advantageIn(matchups.current, element[attacker], element[defender]),
    multiply: (battle, attack, defense, advantage) =>
      formulaDamage(attack, defense, (100 + advantage * elementPercent[battle]) | 0, overtime[battle]),
    raiseToLeast: (battle, damage) => Math.max(minDamage[battle], damage),
    takeHp(unit, amount) {
      const left = hp[unit] - amount;
      // Whether a hit is lethal is hard to predict, so it is multiplied in instead of branched on.
      const survives = +(left > 0);
      hp[unit] = Math.imul(left, survives);
      return survives ^ 1;
    },
  };
}

const stepsByColumn = new WeakMap<object, Steps>();

/** One set for each world: V8 compiles these for their own arrays only while no second copy exists. */
function stepsOf(world: World): Steps {
  const { hp } = world.use(Health);
  const steps = stepsByColumn.get(hp) ?? createSteps(world);
  stepsByColumn.set(hp, steps);
  return steps;
}

/** For a policy that plans ahead: the formula's damage with no roll, boost or skill. `edge` adds to the elements' advantage. */
export function createDamageEstimate(world: World): (source: number, target: number, edge?: number) => number {
  const { attack, defense } = world.use(Stats);
  const { advantageOver, multiply, raiseToLeast } = stepsOf(world);
  const { battleOf } = world;
  return (source, target, edge = 0) => {
    const battle = battleOf(source);
    return raiseToLeast(
      battle,
      multiply(battle, attack[source], defense[target], advantageOver(source, target) + edge),
    );
  };
}

function createReporter(world: World): RunList {
  const hit = world.use(Hit);
  const { hp } = world.use(Health);
  const { elementPercent } = world.use(Rules);
  const { overtime } = world.use(Battle);
  const emit = world.use(Struck);
  return (start, end) => {
    for (const battle of world.handed.subarray(start, end)) {
      const usedFormula = hit.kind[battle] !== DIRECT && hit.missed[battle] === 0;
      emit(battle, {
        source: hit.source[battle],
        target: hit.target[battle],
        kind: hit.kind[battle],
        cause: hit.cause[battle],
        missed: hit.missed[battle],
        critical: hit.critical[battle],
        attack: usedFormula ? hit.attack[battle] : 0,
        defense: usedFormula ? hit.defense[battle] : 0,
        element: hit.kind[battle] === DIRECT ? 0 : (hit.advantage[battle] * elementPercent[battle]) | 0,
        overtime: usedFormula ? overtime[battle] : 100,
        power: hit.power[battle],
        damage: hit.damage[battle],
        absorbed: hit.absorbed[battle],
        hp: hp[hit.target[battle]],
      });
    }
  };
}

/** Called from a list, each step is compiled by itself, with room to take in the small functions that it calls. */
function runInOrder(steps: readonly RunList[], start: number, end: number): void {
  for (let index = 0; index < steps.length; index++) steps[index](start, end);
}

function createDamage(world: World): RunList {
  const { source, target, kind, power, missed, attack, defense, advantage, damage, absorbed, finishing } =
    world.use(Hit);
  const { hp } = world.use(Health);
  const { attack: attackOf, defense: defenseOf } = world.use(Stats);
  const { dealt } = world.use(Tally);
  const { advantageOver, multiply, raiseToLeast, takeHp } = stepsOf(world);
  const [atHit, atAttack, atDefense, atMultiply, atAbsorb, atApply, atLethal] = DAMAGE_STAGES.map(world.stage);
  const { handed, sideOf, isModded, isLogging } = world;
  const report = createReporter(world);
  const landing = world.reserveList();
  const lethal = world.reserveList();

  /** With no mod to run between the steps and no log to fill, each hit takes them all in one go. */
  const resolveAtOnce = compiledApart(function resolveAtOnce(start: number, end: number): number {
    let lethalEnd = lethal;
    for (let index = int32(start); index < end; index++) {
      const hit = handed[index];
      const attacker = source[hit];
      const defender = target[hit];
      const formula = multiply(hit, attackOf[attacker], defenseOf[defender], advantageOver(attacker, defender));
      const amount = raiseToLeast(hit, formula);
      dealt[attacker] += amount;
      handed[lethalEnd] = hit;
      lethalEnd += takeHp(defender, amount);
    }
    return lethalEnd;
  });

  const readStats: RunList = (start, end) => {
    for (let index = int32(start); index < end; index++) {
      const hit = handed[index];
      const attacker = source[hit];
      const defender = target[hit];
      attack[hit] = attackOf[attacker];
      defense[hit] = defenseOf[defender];
      advantage[hit] = advantageOver(attacker, defender);
    }
  };

  const applyFormula: RunList = (start, end) => {
    for (let index = int32(start); index < end; index++) {
      const hit = handed[index];
      damage[hit] = percentOf(multiply(hit, attack[hit], defense[hit], advantage[hit]), power[hit]);
    }
  };

  const applyLeast: RunList = (start, end) => {
    for (let index = start; index < end; index++) {
      const hit = handed[index];
      damage[hit] = raiseToLeast(hit, damage[hit]);
    }
  };

  /** Mods may leave any number in a column, and HP must stay whole and never rise from a hit. */
  function makeWhole(hit: number): void {
    if (!Number.isFinite(damage[hit] + absorbed[hit])) {
      throw new RangeError('a system at a damage stage left a column of Hit that is not a finite number');
    }
    damage[hit] = Math.max(0, Math.floor(damage[hit]));
    absorbed[hit] = Math.min(damage[hit], Math.max(0, Math.floor(absorbed[hit])));
  }

  /** Lists the hits that took a last HP from `lethal` on, and returns the list's end. */
  const lowerHp = compiledApart(function lowerHp(start: number, end: number): number {
    let lethalEnd = lethal;
    for (let index = int32(start); index < end; index++) {
      const hit = handed[index];
      const attacker = source[hit];
      const defender = target[hit];
      if (!isWhole(damage[hit], absorbed[hit])) makeWhole(hit);
      if (finishing[hit] === 1) damage[hit] = hp[defender] + absorbed[hit];
      const amount = damage[hit];
      handed[lethalEnd] = hit;
      lethalEnd += takeHp(defender, amount - absorbed[hit]);
      dealt[attacker] += amount * zeroUnless(attacker !== NONE, sideOf(attacker) ^ sideOf(defender));
    }
    return lethalEnd;
  });

  const forEveryAttack = [readStats, atHit];
  const forAttacksThatLand = [atAttack, atDefense, applyFormula, atMultiply, applyLeast];
  const forAllThatLand = [atAbsorb, atApply];

  function resolveInStages(start: number, end: number): number {
    let attacksEnd = landing;
    for (let index = start; index < end; index++) {
      const hit = handed[index];
      attacksEnd = keepIf(handed, attacksEnd, hit, kind[hit] !== DIRECT);
    }
    runInOrder(forEveryAttack, landing, attacksEnd);

    let landedEnd = landing;
    for (let index = landing; index < attacksEnd; index++) {
      const hit = handed[index];
      landedEnd = keepIf(handed, landedEnd, hit, missed[hit] === 0);
    }
    runInOrder(forAttacksThatLand, landing, landedEnd);

    for (let index = start; index < end; index++) {
      const hit = handed[index];
      landedEnd = keepIf(handed, landedEnd, hit, kind[hit] === DIRECT);
    }
    runInOrder(forAllThatLand, landing, landedEnd);
    return lowerHp(landing, landedEnd);
  }

  return (start, end) => {
    const lethalEnd = isModded() || isLogging() ? resolveInStages(start, end) : resolveAtOnce(start, end);
    if (isLogging()) report(start, end);
    atLethal(lethal, lethalEnd);
  };
}

export const damage = defineSystem({ name: 'damage', at: 'damage', run: createDamage });
