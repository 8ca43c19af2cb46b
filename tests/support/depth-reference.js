/**
 * A second, plain implementation of skills, statuses, criticals and speed, written from docs/combat.md. It knows the default
 * rules and nothing of terrain, bosses or chain mode.
 */

const percentOf = (value, percent) => Math.floor((value * percent) / 100);
const rowOf = ({ cell }) => (cell - 1) % 3;
const columnOf = ({ cell }) => Math.floor((cell - 1) / 3);
const CELLS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const STRIDES = { push: 3, pull: -3 };
const ROWS_SEARCHED = [
  [0, 1, 2],
  [1, 0, 2],
  [2, 1, 0],
];

function mix(bits) {
  const first = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

function streamOf(name, seed) {
  let key = name.length;
  for (const letter of name) key = mix(key ^ letter.charCodeAt(0));
  const start = mix(seed ^ key);
  let rolls = 0;
  const fraction = () => (mix((start + Math.imul(++rolls, 0x9e3779b9)) | 0) >>> 0) / 2 ** 32;
  return {
    passes: (percent) => percent >= 100 || (percent > 0 && fraction() * 100 < percent),
    oneOf: (list) => (list.length < 2 ? list : [list[Math.floor(fraction() * list.length)]]),
  };
}

/** The first of those with the highest score, as a list of one or none. */
function highest(units, score) {
  return units.length === 0 ? [] : [units.reduce((best, unit) => (score(unit) > score(best) ? unit : best))];
}

const standing = (unit) => (unit?.isAlive ? [unit] : []);
const isStopped = (unit) => unit.held.some(({ row }) => row.control === 'skip' || row.control === 'interrupt');
const controlled = (unit, control) => unit.held.some(({ row }) => row.control === control);
const isAfflicted = (unit) => unit.held.some(({ row }) => row.harmful);
const canAct = (unit) => unit.isAlive && !isStopped(unit);
const foeOrNobody = (unit, other) => (other?.side === unit.side ? undefined : other);
const isHealable = (_, target) => target.hp < target.maxHp && !target.isDoomed;
const isAnother = (owner, target) => target !== owner;

const CONDITIONS = {
  hpBelow: (owner, _, percent) => owner.hp * 100 <= owner.maxHp * percent,
  hpAbove: (owner, _, percent) => owner.hp * 100 >= owner.maxHp * percent,
  targetHpBelow: (_, target, percent) => target.hp * 100 <= target.maxHp * percent,
  targetHpAbove: (_, target, percent) => target.hp * 100 >= target.maxHp * percent,
  targetAfflicted: (_, target) => isAfflicted(target),
  fromRound: (_owner, _target, first, round) => round >= first,
  inFront: (owner) => columnOf(owner) === 0,
  inBack: (owner) => columnOf(owner) === 2,
};

/** Whom an effect can work on at all. */
const WORKS_ON = {
  strike: isAnother,
  focus: isAnother,
  execute: isAnother,
  heal: isHealable,
  lifesteal: isHealable,
  cleanse: (_, target) => isAfflicted(target),
  status: (_, target, { status }) => !target.immune.includes(status),
};

class Battle {
  round = 1;
  lines = [[], []];
  queue = [];
  traps = [];
  hits = [];
  accepted = 0;
  depth = 0;

  constructor(tables, rules, file) {
    Object.assign(this, { tables, rules });
    this.rolls = Object.fromEntries(['skills', 'critical', 'evasion'].map((name) => [name, streamOf(name, file.seed)]));
    for (const [side, units] of [file.heroes, file.enemies].entries()) {
      for (const unit of units.toSorted((a, b) => a.cell - b.cell)) this.add(side, unit, true);
    }
  }

  row(table, id) {
    return this.tables.get(table).find((row) => row.id === id);
  }

  add(side, { skills = [], statuses = [], immune = [], critChance = 0, ...stats }, isListed) {
    const known = skills.map((entry) => {
      const [id, level = 1] = typeof entry === 'string' ? entry.split(':') : [entry.id, entry.level];
      return { row: this.row('skills', id), level: Number(level), readyAt: 0 };
    });
    const boosts = { attack: 0, defense: 0, reduction: 0, dodge: 0, critChance, attackSpeed: 0 };
    const unit = { ...stats, hp: stats.maxHp, shield: 0, isAlive: true, held: [], savedSpeed: 0 };
    this.lines[side].push(Object.assign(unit, { side, isListed, skills: known, statuses, immune, boosts }));
    return unit;
  }

  living(side) {
    return this.lines[side].filter(({ isAlive }) => isAlive);
  }

  inTurnOrder() {
    return CELLS.flatMap((_, place) => this.lines.flatMap((line) => standing(line[place])));
  }

  get outcome() {
    const [hasHeroes, hasEnemies] = [0, 1].map((side) => this.living(side).some(({ isListed }) => isListed));
    if (hasHeroes) return hasEnemies ? undefined : 'victory';
    return hasEnemies ? 'defeat' : 'draw';
  }

  usualTarget(unit, foes = this.living(1 - unit.side)) {
    const rank = (foe) => ROWS_SEARCHED[rowOf(unit)].indexOf(rowOf(foe)) * 3 + columnOf(foe);
    return highest(foes, (foe) => -rank(foe))[0];
  }

  give(unit, id, giver, turns) {
    const row = this.row('statuses', id);
    if (unit.immune.includes(id)) return;
    let held = unit.held.find((other) => other.row === row);
    if (!held) {
      held = { row, turns: 0, stacks: 0, damage: 0, ticks: 0, shield: 0 };
      const order = this.tables.get('statuses');
      unit.held = [...unit.held, held].sort((a, b) => order.indexOf(a.row) - order.indexOf(b.row));
    }
    Object.assign(held, { giver, isCounting: false, turns: Math.max(held.turns, turns ?? row.turns) });
    if (held.stacks < row.maxStacks) {
      held.stacks++;
      if (row.stat) unit.boosts[row.stat] += row.amount;
    }
    if (row.damage > 0) held.damage = Math.max(held.damage, 1, percentOf((giver ?? unit).attack, row.damage));
    const shield = percentOf(unit.maxHp, row.shield);
    unit.shield = Math.max(0, unit.shield - held.shield) + shield;
    held.shield = shield;
  }

  end(unit, isEnding) {
    for (const { row, stacks, shield } of unit.held.filter(isEnding)) {
      if (row.stat) unit.boosts[row.stat] -= row.amount * stacks;
      unit.shield = Math.max(0, unit.shield - shield);
    }
    unit.held = unit.held.filter((held) => !isEnding(held));
  }

  heal(unit, amount) {
    if (amount <= 0 || (unit.isDoomed && unit.hp > 0)) return;
    unit.isDoomed = false;
    unit.hp = Math.min(unit.maxHp, unit.hp + amount);
  }

  enqueue(hit) {
    const isCapped = this.depth >= this.rules.maxTriggerDepth || this.accepted >= this.rules.maxHitsPerTurn;
    if (isCapped || hit.amount <= 0) return;
    this.accepted++;
    this.queue.push({ ...hit, depth: this.depth + 1 });
    if (hit.isFinishing) hit.target.isDoomed = true;
  }

  isFree(unit, cell) {
    return CELLS.includes(cell) && !this.living(unit.side).some((other) => other.cell === cell);
  }

  slide(unit, stride, cells) {
    for (let gone = 0; gone < cells && this.isFree(unit, unit.cell + stride); gone++) unit.cell += stride;
  }

  /** The nearest in its row: behind it, or else ahead. */
  rowMateOf(unit) {
    const cells = [3, 6, -3, -6].map((stride) => unit.cell + stride);
    return cells.map((cell) => this.living(unit.side).find((other) => other.cell === cell)).find(Boolean);
  }

  canMove({ effect }, unit) {
    if (effect === 'swap') return this.rowMateOf(unit) !== undefined;
    return !(effect in STRIDES) || this.isFree(unit, unit.cell + STRIDES[effect]);
  }

  candidates(name, owner, other, isEligible) {
    const [allies, foes] = [owner.side, 1 - owner.side].map((side) => this.living(side).filter(isEligible));
    const around = (isNear) =>
      (other ? this.living(other.side) : []).filter(
        (unit) =>
          unit !== other && isNear(Math.abs(rowOf(unit) - rowOf(other)), Math.abs(columnOf(unit) - columnOf(other))),
      );
    const wounds = (unit) => -unit.hp / unit.maxHp;
    const pickers = {
      self: () => standing(owner),
      other: () => standing(other),
      row: () => around((rows) => rows === 0),
      column: () => around((_, columns) => columns === 0),
      adjacent: () => around((rows, columns) => rows + columns === 1),
      allies: () => allies,
      opponents: () => foes,
      weakestAlly: () => highest(allies, wounds),
      weakestOpponent: () => highest(foes, wounds),
      strongestOpponent: () => highest(foes, ({ attack }) => attack),
      backOpponent: () => highest(foes, columnOf),
      frontOpponent: () => standing(this.usualTarget(owner, foes)),
      randomOpponent: () => this.rolls.skills.oneOf(foes),
    };
    return pickers[name]().filter(isEligible);
  }

  isOfUse({ effect }, power, owner, target) {
    if (['strike', 'followUp', 'guard'].includes(effect)) return canAct(owner);
    if (effect === 'execute') return target.hp * 100 <= target.maxHp * power && !target.isDoomed;
    if (effect === 'revive') return target.hp === 0;
    if (effect === 'focus') return this.hit.target !== target;
    if (effect === 'aura') return target === owner || target.isListed;
    if (effect !== 'trap') return true;
    return !this.traps.some(
      ({ side, cell, source }) => side === target.side && cell === target.cell && source === owner,
    );
  }

  apply(row, power, source, target) {
    const { hit } = this;
    const share = percentOf(source.attack, power);
    const effects = {
      strike: () => this.enqueue({ kind: 'strike', source, target, amount: power }),
      followUp: () => this.enqueue({ kind: 'strike', source, amount: power }),
      damage: () => this.enqueue({ kind: 'direct', source, target, amount: share }),
      reflect: () => this.enqueue({ kind: 'direct', source, target, amount: percentOf(hit.damage, power) }),
      execute: () => this.enqueue({ kind: 'direct', source, target, isFinishing: true }),
      empower: () => Object.assign(hit, { amount: hit.amount + power }),
      pierce: () => Object.assign(hit, { defense: percentOf(hit.defense, Math.max(0, 100 - power)) }),
      focus: () => Object.assign(hit, { target }),
      guard: () => Object.assign(hit, { target: source }),
      trap: () => this.traps.push({ side: target.side, cell: target.cell, source, amount: Math.max(1, share) }),
      heal: () => this.heal(target, share),
      lifesteal: () => this.heal(target, percentOf(hit.damage, power)),
      revive: () => this.heal(target, Math.max(1, percentOf(target.maxHp, power))),
      shield: () => Object.assign(target, { shield: target.shield + share }),
      status: () => this.give(target, row.status, source, row.turns),
      cleanse: () => this.end(target, (held) => held.row.harmful),
      aura: () => Object.assign(target.boosts, { [row.stat]: target.boosts[row.stat] + power }),
      cooldown: () => {
        for (const skill of target.skills) if (skill.readyAt > this.round) skill.readyAt += power;
      },
      summon: () => this.summon(this.row('monsters', row.unit), power, source),
      push: () => this.slide(target, STRIDES.push, power),
      pull: () => this.slide(target, STRIDES.pull, power),
      swap: () => {
        const mate = this.rowMateOf(target);
        [target.cell, mate.cell] = [mate.cell, target.cell];
      },
    };
    effects[row.effect]();
  }

  summon(row, power, owner) {
    const cell = CELLS.find((free) => !this.living(owner.side).some((unit) => unit.cell === free));
    const stats = Object.fromEntries(
      ['maxHp', 'attack', 'defense'].map((stat) => [stat, percentOf(owner[stat], power)]),
    );
    const unit = this.add(owner.side, { ...row, ...stats, id: undefined, cell }, false);
    this.fire(unit, 'always');
    this.fire(unit, 'battleStart');
  }

  /** `trigger` is a name, or a test of a row. With a sign of -1 it takes auras back. */
  fire(owner, trigger, other, sign = 1) {
    const isDue = typeof trigger === 'string' ? (row) => row.trigger === trigger : trigger;
    for (const skill of owner.skills) {
      if (!isDue(skill.row) || skill.readyAt > this.round) continue;
      for (let row = skill.row; row; row = this.row('skills', row.also)) {
        const power = (row.power ?? 0) + row.powerPerLevel * (skill.level - 1);
        const isLucky = this.rolls.skills.passes(row.chance + row.chancePerLevel * (skill.level - 1));
        const isEligible = (unit) => (WORKS_ON[row.effect]?.(owner, unit, row) ?? true) && this.canMove(row, unit);
        const targets = (isLucky ? this.candidates(row.target, owner, other, isEligible) : [])
          .filter((unit) => CONDITIONS[row.condition]?.(owner, unit, row.threshold, this.round) ?? true)
          .filter((unit) => this.isOfUse(row, power, owner, unit));
        if (row === skill.row && targets.length === 0) break;
        if (row === skill.row) skill.readyAt = row.once ? Number.POSITIVE_INFINITY : this.round + row.cooldown;
        for (const target of targets) this.apply(row, power * sign, owner, target);
      }
    }
  }

  aim(hit) {
    const { source, kind } = hit;
    if (kind === 'attack' && controlled(source, 'charm')) {
      hit.target = this.living(source.side).find((ally) => ally !== source);
      return;
    }
    hit.target = this.usualTarget(source);
    if (!hit.target) return;
    if (kind === 'attack') this.fire(source, 'aiming', hit.target);
    const taunting = this.living(1 - source.side).filter((foe) => controlled(foe, 'taunt'));
    if (!taunting.includes(hit.target)) hit.target = taunting[0] ?? hit.target;
    const ally = hit.target;
    for (const guard of kind === 'attack' ? this.living(ally.side) : []) {
      if (guard !== ally && hit.target === ally) this.fire(guard, 'allyTargeted', ally);
    }
  }

  weigh(hit) {
    const { source, target } = hit;
    const { critCap, defaultCritDamage, elementPercent, roundLimit, overtimePercent, minDamage } = this.rules;
    let attack = Math.max(0, source.attack + percentOf(source.attack, source.boosts.attack));
    hit.isCritical = this.rolls.critical.passes(Math.min(critCap, source.boosts.critChance));
    if (hit.isCritical) attack = percentOf(attack, defaultCritDamage);
    hit.defense = target.defense;
    if (hit.kind === 'attack' && source.side !== target.side) this.fire(source, 'attacking', target);
    const defense = percentOf(hit.defense, Math.max(0, 100 + target.boosts.defense));
    const beats = (a, b) => Number(this.row('elements', a.element ?? 'none').beats === (b.element ?? 'none'));
    const element = 100 + elementPercent * (beats(source, target) - beats(target, source));
    const overtime = 100 + Math.max(0, this.round - roundLimit) * overtimePercent;
    const damage = percentOf(Math.floor((Math.max(1, attack - defense) * element * overtime) / 10_000), hit.amount);
    return Math.max(minDamage, percentOf(damage, Math.max(0, 100 - target.boosts.reduction)));
  }

  fell(unit, killer) {
    unit.isAlive = false;
    this.fire(unit, 'always', undefined, -1);
    this.fire(unit, 'death', killer);
    for (const ally of this.living(unit.side)) this.fire(ally, 'allyDeath', killer);
    if (killer?.isAlive) this.fire(killer, 'kill', unit);
  }

  resolve(hit) {
    this.hit = hit;
    if (!hit.target) this.aim(hit);
    const { source, target, kind } = hit;
    if (!target) return;
    const foe = foeOrNobody(target, source);
    if (kind !== 'direct' && this.rolls.evasion.passes(target.boosts.dodge)) {
      this.hits.push([source.id, target.id, 0, target.hp]);
      if (kind === 'attack') this.fire(target, 'dodge', foe);
      return;
    }
    hit.damage = kind === 'direct' ? (hit.amount ?? target.hp + target.shield) : this.weigh(hit);
    const before = { ...target };
    const absorbed = Math.min(target.shield, hit.damage);
    target.shield -= absorbed;
    target.hp = Math.max(0, target.hp - hit.damage + absorbed);
    this.hits.push([source?.id, target.id, hit.damage, target.hp]);
    if (target.hp === 0) this.fire(target, 'lethal', foe);
    if (target.hp === 0) this.fell(target, foe);
    if (kind !== 'direct' && target.isAlive) this.end(target, ({ row }) => row.endsWhenHit);
    const isLow = (unit, percent) => unit.hp * 100 <= unit.maxHp * percent;
    const isSetOff = ({ trigger, threshold }) =>
      (trigger === 'lowHp' && !isLow(before, threshold) && isLow(target, threshold)) ||
      (trigger === 'shieldBroken' && before.shield > 0 && absorbed === before.shield);
    if (target.isAlive) this.fire(target, isSetOff, foe);
    if (kind !== 'attack') return;
    if (foe) this.fire(source, 'hit', target);
    if (foe && hit.isCritical) this.fire(source, 'critical', target);
    if (target.isAlive) this.fire(target, 'hurt', foe);
  }

  resolveQueue() {
    while (this.queue.length > 0) {
      const hit = this.queue.shift();
      if (hit.isFinishing && !hit.target.isDoomed) continue;
      if (hit.isFinishing) hit.target.isDoomed = false;
      if (hit.target?.isAlive === false || (hit.kind === 'strike' && !hit.source.isAlive)) continue;
      this.depth = hit.depth;
      this.resolve(hit);
    }
    this.depth = 0;
  }

  takeTurn(unit) {
    this.accepted = 0;
    const shareOfHp = (percent) => (percent > 0 ? Math.max(1, percentOf(unit.maxHp, percent)) : 0);
    for (const held of unit.held) {
      const { hpLoss = [0], heal } = held.row;
      held.isCounting = true;
      const amount = (held.damage + shareOfHp(hpLoss[held.ticks++] ?? hpLoss.at(-1))) * held.stacks;
      this.enqueue({ kind: 'direct', source: held.giver, target: unit, amount });
      this.heal(unit, shareOfHp(heal) * held.stacks);
    }
    const isUnder = ({ side, cell }) => side === unit.side && cell === unit.cell;
    for (const trap of this.traps.filter(isUnder)) this.enqueue({ ...trap, kind: 'direct', target: unit });
    this.traps = this.traps.filter((trap) => !isUnder(trap));
    const isFree = !isStopped(unit);
    if (isFree) this.fire(unit, 'turnStart');
    this.resolveQueue();
    if (this.outcome) return;
    if (isFree && unit.isAlive) this.resolve({ kind: 'attack', source: unit, amount: 100 });
    this.resolveQueue();
    for (const held of unit.held) held.turns -= Number(held.isCounting);
    this.end(unit, ({ turns }) => turns === 0);
  }

  turnsOfRound() {
    const passes = [[], [], [], []];
    for (const unit of this.inTurnOrder()) {
      unit.savedSpeed += Math.min(400, Math.max(25, 100 + unit.boosts.attackSpeed));
      for (let pass = 0; unit.savedSpeed >= 100; unit.savedSpeed -= 100) passes[pass++].push(unit);
    }
    return passes.flat();
  }

  fight() {
    const listed = this.inTurnOrder();
    for (const unit of listed) for (const id of new Set(unit.statuses)) this.give(unit, id);
    for (const unit of listed) for (const trigger of ['always', 'battleStart']) this.fire(unit, trigger);
    this.resolveQueue();
    for (; !this.outcome; this.round++) {
      for (const unit of this.turnsOfRound()) {
        if (unit.isAlive) this.takeTurn(unit);
        if (this.outcome) return this.outcome;
      }
      if (this.round === this.rules.maxRounds) return 'draw';
    }
    return this.outcome;
  }
}

/** Each hit is its source, its target, its damage and the HP left. Summons have no ids. */
export function fightInDepth({ content, rules }, file) {
  const battle = new Battle(content.tables, rules, file);
  return { outcome: battle.fight(), rounds: battle.round, hits: battle.hits };
}
