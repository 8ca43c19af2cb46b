import {
  type Area,
  ATTACK,
  DIRECT,
  defineSystem,
  Hit,
  lowestBit,
  NONE,
  sideMask,
  Turn,
  type World,
  withoutLowestBit,
} from '../../core-api.ts';
import { Guards } from '../guard.ts';
import { HitOutcome } from '../skills/rare-triggers.ts';
import { foesOnly } from '../skills/triggers.ts';
import { Statuses } from '../statuses/actions.ts';
import { CardPlayer } from './player.ts';
import type { CardTrigger } from './vocabulary.ts';

/** The systems that find the moments within a hit at which cards act. As for skills, most need a turn's own attack. */

/** Returns a function that plays a trigger for each living ally of a unit, or only for its neighbours. */
function forAlliesOf(world: World, trigger: CardTrigger, area?: Area): (unit: number, other: number) => void {
  const { line } = world.use(Turn);
  const play = world.use(CardPlayer).playing(trigger);
  const { battleOf, sideOf, slotOf, unitInSlot, around } = world;
  return (unit, other) => {
    const battle = battleOf(unit);
    const allies = area ? around(unit, area) : sideMask(sideOf(unit)) & ~(1 << slotOf(unit));
    for (let rest = allies & line[battle]; rest !== 0; rest = withoutLowestBit(rest)) {
      play(unitInSlot(battle, lowestBit(rest)), other);
    }
  };
}

/** Returns a test of whether a hit is an attack or a strike between the two sides. */
function blowTestOf(world: World): (hit: number) => boolean {
  const { source, target, kind } = world.use(Hit);
  const { sideOf } = world;
  return (hit) => kind[hit] !== DIRECT && target[hit] !== NONE && sideOf(source[hit]) !== sideOf(target[hit]);
}

const onAim = defineSystem({
  name: 'cards-aim',
  after: 'skills-aim',
  before: 'status-targeting',
  each(world) {
    const { source, target, kind } = world.use(Hit);
    const { isCharmed } = world.use(Statuses);
    const aiming = world.use(CardPlayer).playing('aiming');
    return (hit) => {
      if (kind[hit] === ATTACK && !isCharmed(source[hit])) aiming(source[hit], target[hit]);
    };
  },
});

const onTargeted = defineSystem({
  name: 'cards-guard',
  after: 'skills-guard',
  each(world) {
    const { target, kind } = world.use(Hit);
    const isBlow = blowTestOf(world);
    const neighbourTargeted = forAlliesOf(world, 'neighbourTargeted', 'adjacent');
    const allyTargeted = forAlliesOf(world, 'allyTargeted');
    return (hit) => {
      const ally = target[hit];
      if (kind[hit] !== ATTACK || !isBlow(hit) || world.isObstacle(ally)) return;
      neighbourTargeted(ally, ally);
      if (target[hit] === ally) allyTargeted(ally, ally);
    };
  },
});

const onAttack = defineSystem({
  name: 'cards-attack',
  after: 'skills-attack',
  each(world) {
    const { source, target, kind } = world.use(Hit);
    const isBlow = blowTestOf(world);
    const attacking = world.use(CardPlayer).playing('attacking');
    return (hit) => {
      if (kind[hit] === ATTACK && isBlow(hit)) attacking(source[hit], target[hit]);
    };
  },
});

const onDefend = defineSystem({
  name: 'cards-defend',
  after: 'reduction',
  each(world) {
    const { source, target } = world.use(Hit);
    const isBlow = blowTestOf(world);
    const defending = world.use(CardPlayer).playing('defending');
    return (hit) => {
      if (isBlow(hit)) defending(target[hit], source[hit]);
    };
  },
});

const onLethal = defineSystem({
  name: 'cards-lethal',
  after: 'skills-lethal',
  before: 'death',
  each(world) {
    const { source, target } = world.use(Hit);
    const lethal = world.use(CardPlayer).playing('lethal');
    const ifFoe = foesOnly(world);
    return (hit) => lethal(target[hit], ifFoe(target[hit], source[hit]));
  },
});

const onDeath = defineSystem({
  name: 'cards-death',
  after: 'skills-death',
  each(world) {
    const { source } = world.use(Hit);
    const { playing, settleAuras } = world.use(CardPlayer);
    const [death, kill, allyDeath] = [playing('death'), playing('kill'), forAlliesOf(world, 'allyDeath')];
    const ifFoe = foesOnly(world);
    return (unit) => {
      const battle = world.battleOf(unit);
      settleAuras(battle);
      if (world.isObstacle(unit)) return;
      const killer = ifFoe(unit, source[battle]);
      death(unit, killer);
      allyDeath(unit, killer);
      if (world.isAlive(killer)) kill(killer, unit);
    };
  },
});

const onHit = defineSystem({
  name: 'cards-hit',
  after: 'skills-hit',
  each(world) {
    const { source, target, kind, missed, critical: isCritical } = world.use(Hit);
    const { playing } = world.use(CardPlayer);
    const { brokeShield, wasFinisher } = world.use(HitOutcome);
    const { wasGuarded, wasPerfect } = world.use(Guards);
    const [landed, critical, finisher, extraHit] = (['hit', 'critical', 'finisher', 'extraHit'] as const).map(playing);
    const [hurt, dodge, lowHp, shieldBroken] = (['hurt', 'dodge', 'lowHp', 'shieldBroken'] as const).map(playing);
    const [guarded, perfectGuard] = [playing('guarded'), playing('perfectGuard')];
    const neighbourHit = forAlliesOf(world, 'neighbourHit', 'adjacent');
    const neighbourHurt = forAlliesOf(world, 'neighbourHurt', 'adjacent');
    const isBlow = blowTestOf(world);
    const ifFoe = foesOnly(world);
    const { isAlive } = world;

    function afterAttack(hit: number, attacker: number, defender: number): void {
      landed(attacker, defender);
      if (isCritical[hit] === 1) critical(attacker, defender);
      if (wasFinisher(hit)) finisher(attacker, defender);
      neighbourHit(attacker, defender);
      if (isAlive(defender)) hurt(defender, attacker);
      neighbourHurt(defender, attacker);
    }

    function afterBlow(hit: number, attacker: number, defender: number): void {
      if (wasGuarded(hit) && isAlive(defender)) guarded(defender, attacker);
      if (wasPerfect(hit)) perfectGuard(defender, attacker);
      if (kind[hit] === ATTACK && missed[hit] === 1) dodge(defender, attacker);
      else if (kind[hit] === ATTACK) afterAttack(hit, attacker, defender);
      else if (missed[hit] === 0) extraHit(attacker, defender);
    }

    return (hit) => {
      const defender = target[hit];
      const attacker = ifFoe(defender, source[hit]);
      if (brokeShield(hit)) shieldBroken(defender, attacker);
      lowHp(defender, attacker);
      if (isBlow(hit)) afterBlow(hit, attacker, defender);
    };
  },
});

export const HIT_TRIGGERS = [onAim, onTargeted, onAttack, onDefend, onLethal, onDeath, onHit];
