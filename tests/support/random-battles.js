/** Seeded battles for the tests and the benchmarks. */

const ELEMENTS = ['none', 'water', 'fire', 'earth'];

export function createDice(seed) {
  let state = (Math.imul(seed, 2654435761) + 1) >>> 0 || 1;
  const between = (low, high) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return low + Math.floor(((state >>> 0) / 2 ** 32) * (high - low + 1));
  };
  return {
    between,
    oneIn: (count) => between(1, count) === 1,
    pick: (list) => list[between(0, list.length - 1)],
    take: (list) => list.splice(between(0, list.length - 1), 1)[0],
  };
}

function party(dice, prefix, size) {
  const cells = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  return Array.from({ length: size }, (_, index) => ({
    id: prefix + index,
    cell: dice.take(cells),
    element: dice.pick(ELEMENTS),
    maxHp: dice.between(80, 200),
    attack: dice.between(20, 50),
    defense: dice.between(5, 20),
  }));
}

/** Four against four under the default rules: about 45 attacks. */
export function typicalBattle(dice) {
  return { heroes: party(dice, 'h', 4), enemies: party(dice, 'e', 4) };
}

export function mixedSizeBattle(dice) {
  return { heroes: party(dice, 'h', dice.between(1, 4)), enemies: party(dice, 'e', dice.between(1, 4)) };
}

function varyRules(dice, maxParty) {
  const roundLimit = dice.pick([1, 2, 10, 25]);
  const choices = {
    elementPercent: dice.pick([0, 30, 55, 100]),
    minDamage: dice.pick([0, 1, 25]),
    atRoundLimit: dice.pick(['overtime', 'draw', 'defeat']),
    overtimePercent: dice.pick([0, 10, 100]),
    expPerLevel: dice.pick([0, 7, 1000]),
  };
  const chosen = Object.entries(choices).filter(() => dice.oneIn(2));
  return { maxParty, roundLimit, maxRounds: roundLimit + dice.pick([0, 1, 40]), ...Object.fromEntries(chosen) };
}

function varyUnit(dice, unit, isHero, mustLive) {
  if (dice.oneIn(12)) Object.assign(unit, { maxHp: dice.between(1, 1e9), attack: dice.between(0, 1e6) });
  if (dice.oneIn(8)) unit.defense = dice.between(0, 90);
  if (dice.oneIn(3)) unit.hp = !mustLive && dice.oneIn(2) ? 0 : dice.between(1, unit.maxHp);
  if (dice.oneIn(2)) unit.level = dice.between(1, 1000);
  if (dice.oneIn(2)) unit.role = dice.pick(['attack', 'defense', 'utility']);
  if (isHero && dice.oneIn(3)) unit.luck = dice.between(0, 100);
  if (!isHero && dice.oneIn(2)) unit.gold = dice.pick([5, 1e9]);
  if (!isHero && dice.oneIn(3))
    unit.drops = ['gem', 'bone'].map((item) => ({ item, chance: dice.between(0, 200) / 2 }));
}

/** Every core field and rule, out to the ends of their ranges. */
export function variedBattle(dice) {
  const largest = dice.pick([4, 4, 9]);
  const heroes = party(dice, 'h', dice.between(1, largest));
  const enemies = party(dice, 'e', dice.between(1, largest));
  for (const side of [heroes, enemies]) {
    for (const unit of side) varyUnit(dice, unit, side === heroes, unit === side[0]);
  }
  const rules = largest > 4 || dice.oneIn(2) ? { rules: varyRules(dice, largest) } : {};
  return { seed: dice.between(0, 2 ** 32 - 1), ...rules, heroes, enemies };
}

export function generate(count, seed, make) {
  const dice = createDice(seed);
  return Array.from({ length: count }, () => make(dice));
}

function skillIds(content, test = () => true) {
  return content.tables
    .get('skills')
    .filter((row) => row.trigger !== undefined && test(row))
    .map(({ id }) => id);
}

/** A typical battle in which every unit has criticals, a skill that gives a status, and one other skill. */
export function fullDepthBattles(content) {
  const giving = skillIds(content, ({ effect }) => effect === 'status');
  const others = skillIds(content, ({ effect }) => effect !== 'status');
  return (dice) => {
    const battle = { seed: dice.between(0, 2 ** 32 - 1), ...typicalBattle(dice) };
    for (const unit of [...battle.heroes, ...battle.enemies]) {
      Object.assign(unit, { critChance: dice.between(5, 30), skills: [dice.pick(giving), dice.pick(others)] });
    }
    return battle;
  };
}

/** Any mix of every bundled mod's fields and rules. */
export function wildBattles(content) {
  const idsIn = (table) => content.tables.get(table).map(({ id }) => id);
  const skills = skillIds(content);
  const several = (dice, most, make) => Array.from({ length: dice.between(0, most) }, make);
  const fields = {
    skills: (dice) => several(dice, 4, () => `${dice.pick(skills)}:${dice.between(1, 10)}`),
    statuses: (dice) => several(dice, 3, () => dice.pick(idsIn('statuses'))),
    immune: (dice) => several(dice, 3, () => dice.pick(idsIn('statuses'))),
    boss: (dice) => dice.pick(idsIn('bosses')),
    dodgeFirst: () => true,
    accuracy: (dice) => dice.pick([0, 100, 1e6]),
    avoid: (dice) => dice.pick([1, 60]),
    dodgeMelee: (dice) => dice.pick([12.5, 100]),
    attackMax: () => 1e6,
    attackBonus: (dice) => dice.pick([-1e6, 5]),
    attackPercent: (dice) => dice.pick([-100, 1000]),
    critChance: (dice) => dice.pick([30, 1000]),
    critEvery: (dice) => dice.between(1, 3),
    critDamage: (dice) => dice.pick([0, 1000]),
    damageReductionPercent: (dice) => dice.pick([35, 100]),
    shield: (dice) => dice.pick([40, 1e9]),
  };
  return (dice) => {
    const battle = variedBattle(dice);
    for (const unit of [...battle.heroes, ...battle.enemies]) {
      for (const [key, make] of Object.entries(fields)) {
        if (key === 'skills' ? !dice.oneIn(4) : dice.oneIn(14)) unit[key] = make(dice);
      }
    }
    battle.rules = { ...battle.rules, positionBonus: dice.oneIn(2), combo: dice.oneIn(2), synergy: dice.oneIn(2) };
    battle.terrain = ['heroes', 'enemies'].flatMap((side) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((cell) => {
        const { id: type, obstacleHp } = dice.pick(content.tables.get('terrain'));
        const fits = obstacleHp === 0 || !battle[side].some((unit) => unit.cell === cell);
        return fits && dice.oneIn(3) ? [{ side, cell, type }] : [];
      }),
    );
    return battle;
  };
}

/** A battle of the size of the game's: skills, statuses, terrain and a boss, and in half of them chain mode with taps. */
export function steeredBattles(content) {
  const idsIn = (table) => content.tables.get(table).map(({ id }) => id);
  const skills = skillIds(content);
  const signatures = content.tables.get('chain-skills').flatMap(({ signature }) => signature ?? []);
  const anyMix = wildBattles(content);
  return (dice) => {
    const battle = { seed: dice.between(0, 2 ** 32 - 1), ...typicalBattle(dice) };
    for (const unit of [...battle.heroes, ...battle.enemies]) {
      const known = Array.from({ length: 3 }, () => `${dice.pick(skills)}:${dice.between(1, 10)}`);
      unit.skills = signatures.length > 0 && dice.oneIn(2) ? [dice.pick(signatures), ...known] : known;
      unit.role = dice.pick(['attack', 'defense', 'utility']);
      unit.critChance = dice.between(0, 30);
      if (dice.oneIn(4)) unit.statuses = [dice.pick(idsIn('statuses'))];
      if (dice.oneIn(6)) unit.immune = [dice.pick(idsIn('statuses'))];
      if (dice.oneIn(6)) Object.assign(unit, { dodgeMelee: 30, attackMax: unit.attack + 20 });
    }
    if (dice.oneIn(3)) Object.assign(battle.enemies[0], { maxHp: 600, boss: dice.pick(idsIn('bosses')) });
    const { rules, terrain } = anyMix(dice);
    const { positionBonus, combo, synergy } = rules;
    battle.terrain = terrain.filter(({ side, cell, type }) => {
      const isObstacle = content.tables.get('terrain').find(({ id }) => id === type).obstacleHp > 0;
      return !isObstacle || !battle[side].some((unit) => unit.cell === cell);
    });
    battle.rules = { positionBonus, combo, synergy, chain: dice.oneIn(2) };
    if (battle.rules.chain && dice.oneIn(2)) {
      battle.rules.chainManual = true;
      battle.commands = Array.from({ length: 24 }, (_, turn) => [
        { turn, name: 'chain-tap', value: dice.between(1 + turn, 4 + 2 * turn) },
        {
          turn,
          name: dice.pick(['chain-follow-up', 'chain-follow-up', 'chain-auto', 'reseed']),
          value: dice.between(0, 1),
        },
      ]).flat();
    }
    return battle;
  };
}

/** A battle of the game's size with cards on both sides, speeds, strings, guarding and advancing. */
export function cardBattles(content) {
  const cards = content.tables.get('cards').flatMap(({ id, trigger }) => (trigger ? id : []));
  const steered = steeredBattles(content);
  const hand = (dice, most) => Array.from({ length: dice.between(0, most) }, () => dice.pick(cards));
  return (dice) => {
    const { commands: _, ...battle } = steered(dice);
    for (const unit of [...battle.heroes, ...battle.enemies]) {
      unit.maxHp *= 2;
      if (dice.oneIn(4)) unit.attackSpeed = dice.between(25, 400);
      if (dice.oneIn(4)) unit.attackString = Array.from({ length: dice.between(1, 3) }, () => dice.between(50, 200));
    }
    const rules = {
      ...battle.rules,
      chain: false,
      chainManual: false,
      advance: dice.oneIn(3),
      guardInput: dice.oneIn(3),
    };
    return { ...battle, rules, cards: hand(dice, 32), enemyCards: hand(dice, 8) };
  };
}
