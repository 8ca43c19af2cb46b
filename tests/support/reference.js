/**
 * The core rules in plain objects, sharing nothing with the engine, not even its tables.
 * The tests compare the engine with it, and the benchmarks use it as their baseline.
 */

const DEFAULT_RULES = {
  elementPercent: 30,
  minDamage: 1,
  roundLimit: 10,
  atRoundLimit: 'overtime',
  overtimePercent: 10,
  maxRounds: 30,
  expPerLevel: 10,
};

const BEATS = { water: 'fire', fire: 'earth', earth: 'water' };
const ROWS_TO_TRY = [
  [0, 1, 2],
  [1, 0, 2],
  [2, 1, 0],
];

const isAlive = (unit) => unit.hp > 0;

function byCell(units) {
  return units
    .map((unit) => ({
      file: unit,
      cell: unit.cell,
      element: unit.element ?? 'none',
      attack: unit.attack,
      defense: unit.defense,
      hp: unit.hp ?? unit.maxHp,
      dealt: 0,
    }))
    .sort((a, b) => a.cell - b.cell);
}

function findTarget(actor, foes) {
  for (const row of ROWS_TO_TRY[(actor.cell - 1) % 3]) {
    for (const foe of foes) {
      if (foe.hp > 0 && (foe.cell - 1) % 3 === row) return foe;
    }
  }
}

function advantage(actor, target) {
  if (BEATS[actor.element] === target.element) return 1;
  return BEATS[target.element] === actor.element ? -1 : 0;
}

function playRounds(lines, rules, log) {
  const turns = 2 * Math.max(lines[0].length, lines[1].length);
  for (let round = 1; ; round++) {
    const overtime = 100 + Math.max(0, round - rules.roundLimit) * rules.overtimePercent;
    for (let turn = 0; turn < turns; turn++) {
      const side = turn % 2;
      const actor = lines[side][turn >> 1];
      if (!actor || actor.hp === 0) continue;
      const target = findTarget(actor, lines[1 - side]);
      const bonus = advantage(actor, target) * rules.elementPercent;
      const base = Math.max(1, actor.attack - target.defense);
      const damage = Math.max(rules.minDamage, Math.floor((base * (100 + bonus) * overtime) / 10000));
      target.hp = Math.max(0, target.hp - damage);
      actor.dealt += damage;
      log?.push({
        round,
        actorId: actor.file.id,
        targetId: target.file.id,
        damage,
        elementBonus: bonus === 0 ? 0 : bonus / 100,
        targetDied: target.hp === 0,
      });
      if (target.hp === 0 && !lines[1 - side].some(isAlive)) {
        return { outcome: side === 0 ? 'victory' : 'defeat', rounds: round };
      }
    }
    if (round === rules.roundLimit && rules.atRoundLimit !== 'overtime')
      return { outcome: rules.atRoundLimit, rounds: round };
    if (round === rules.maxRounds && rules.atRoundLimit === 'overtime') return { outcome: 'draw', rounds: round };
  }
}

function rulesOf(battle) {
  return battle.rules ? { ...DEFAULT_RULES, ...battle.rules } : DEFAULT_RULES;
}

/** Only the outcome and the rounds: the same answer as `runBatch`. */
export function referenceOutcome(battle) {
  return playRounds([byCell(battle.heroes).filter(isAlive), byCell(battle.enemies).filter(isAlive)], rulesOf(battle));
}

/** The whole result, apart from drops, which depend on the engine's rolls. */
export function referenceResult(battle) {
  const rules = rulesOf(battle);
  const [heroes, enemies] = [byCell(battle.heroes), byCell(battle.enemies)];
  const lines = [heroes.filter(isAlive), enemies.filter(isAlive)];
  const log = [];
  const { outcome, rounds } = playRounds(lines, rules, log);

  const sum = (units, amount) => units.reduce((total, unit) => total + amount(unit), 0);
  const idOf = (unit) => unit.file.id;
  const paying = outcome === 'victory' ? lines[1] : [];
  const survivors = heroes.filter(isAlive);
  const exp = sum(paying, (enemy) => (enemy.file.level ?? 1) * rules.expPerLevel);
  return {
    outcome,
    victory: outcome === 'victory',
    rounds,
    survivors: survivors.map(idOf),
    dead: heroes.filter((hero) => !isAlive(hero)).map(idOf),
    hp: Object.fromEntries([...heroes, ...enemies].map((unit) => [idOf(unit), unit.hp])),
    expGained: Object.fromEntries(
      heroes.map((hero) => [idOf(hero), isAlive(hero) ? Math.floor(exp / survivors.length) : 0]),
    ),
    goldGained: sum(paying, (enemy) => enemy.file.gold ?? 0),
    totalDamage: sum(heroes, (hero) => hero.dealt),
    mvp: idOf(lines[0].reduce((best, hero) => (hero.dealt > best.dealt ? hero : best))),
    log,
  };
}
