/** A turn: someone is asked for a flick, and it is played out. */

import {
  ATTACK,
  Battle,
  Critical,
  decimal,
  defineQuestion,
  defineSystem,
  ENEMIES,
  flag,
  HEROES,
  Health,
  Hit,
  hasBit,
  NONE,
  percentOf,
  RefusedCommand,
  Roster,
  Statuses,
  sideMask,
  Turn,
  UNDECIDED,
  unitId,
  type World,
} from '../../mod-api.ts';
import { createPolicy } from '../ai/policy.ts';
import { edgeOver } from '../field/field.ts';
import { playFlick } from '../field/flick.ts';
import { lengthOf } from '../field/shapes.ts';
import { Minds, Order, optionalFlag, Slips, Standing } from './components.ts';
import { Flicked, Held, TacticUsed, Woke } from './events.ts';
import { Rulebook, withKnackOf } from './rulebook.ts';
import { Survey } from './survey.ts';
import { Umpires } from './umpire.ts';

const pull = decimal(-1000, 1000);

/** `waiting` is the mask of the units that may be flicked now. */
export const FlickQuestion = defineQuestion('flick', {
  about: { isHeroes: 'flag', waiting: 'number' },
  answer: {
    unit: unitId(),
    dx: pull,
    dy: pull,
    skill: optionalFlag(flag()),
    march: optionalFlag(flag()),
    trial: optionalFlag(flag()),
  },
  policy: createPolicy,
});

/** A squad wakes for good once one of it is hurt, or a hero is near. */
function createWaker(world: World): (battle: number) => void {
  const { x, y, squad, isAwake } = world.use(Standing);
  const { hp, maxHp } = world.use(Health);
  const { living, fighters } = world.use(Roster);
  const book = world.use(Rulebook);
  const emitWoke = world.use(Woke);
  return (battle) => {
    const enemies = world.unitsIn(battle, fighters[battle] & sideMask(ENEMIES));
    const sleepers = enemies.filter((unit) => !isAwake[unit]);
    if (sleepers.length === 0) return;
    const { wakeRange, radius } = book.current.settings;
    const heroes = world.unitsIn(battle, living[battle] & sideMask(HEROES));
    const isRoused = (unit: number): boolean =>
      hp[unit] < maxHp[unit] ||
      heroes.some((hero) => lengthOf(x[hero] - x[unit], y[hero] - y[unit]) - 2 * radius <= wakeRange);
    const roused = sleepers.filter(isRoused).map((unit) => squad[unit]);
    for (const unit of sleepers.filter((sleeper) => roused.includes(squad[sleeper]))) {
      isAwake[unit] = 1;
      emitWoke(battle, { unit });
    }
  };
}

/** The heroes go first, in any order, and then the enemies. */
const chooseFlick = defineSystem({
  name: 'slingshot-choose',
  replaces: 'turn-order',
  shares: true,
  each(world) {
    const { waiting } = world.use(Turn);
    const order = world.use(Order);
    const { heroWits, enemyWits, slip } = world.use(Minds);
    const { readyTacticOf } = world.use(Survey);
    const { fraction } = world.use(Slips);
    const book = world.use(Rulebook);
    const ask = world.use(FlickQuestion);
    const wake = createWaker(world);

    function faultOf(unit: number, allowed: number, usesSkill: number): string | undefined {
      if (unit === NONE || !world.isAlive(unit)) return 'is not standing';
      if (!world.isWaiting(unit)) return 'has already been flicked in this round';
      if (!hasBit(allowed, world.slotOf(unit))) return 'cannot be flicked yet: the heroes go first';
      return usesSkill && !readyTacticOf(unit) ? 'has no tactic that is ready' : undefined;
    }

    return (battle) => {
      wake(battle);
      const heroes = waiting[battle] & sideMask(HEROES);
      const allowed = heroes || waiting[battle];
      // Rolled whoever answers, so that an answer never shifts a later slip.
      const { wobble } = book.current.wits[(heroes ? heroWits : enemyWits)[battle] - 1];
      slip[battle] = wobble > 0 ? 2 * fraction(battle) - 1 : 0;
      const turn = ++order.turn[battle];
      const flick = ask(battle, { isHeroes: Number(heroes !== 0), waiting: allowed });
      const fault = faultOf(flick.unit, allowed, flick.skill);
      if (fault) throw new RefusedCommand({ name: FlickQuestion.name, turn }, 'unit', fault);
      order.dx[battle] = flick.dx;
      order.dy[battle] = flick.dy;
      order.skill[battle] = flick.skill;
      order.march[battle] = flick.march;
      order.trial[battle] = flick.trial;
      world.startTurn(battle, world.slotOf(flick.unit));
    };
  },
});

/** It takes the place of the turn's attack, once statuses and skills have had their say. */
const playTurn = defineSystem({
  name: 'slingshot-flick',
  after: 'skills-turn',
  each(world) {
    const { dx, dy, skill, march, trial } = world.use(Order);
    const { readyAt } = world.use(Standing);
    const { skipped } = world.use(Turn);
    const { round } = world.use(Battle);
    const { verdict } = world.use(Roster);
    const { canAct, isCharmed } = world.use(Statuses);
    const { fieldOf, readyTacticOf } = world.use(Survey);
    const { umpireOf } = world.use(Umpires);
    const book = world.use(Rulebook);
    const emitFlicked = world.use(Flicked);
    const emitHeld = world.use(Held);
    const emitUsed = world.use(TacticUsed);

    return (unit) => {
      const battle = world.battleOf(unit);
      const hasLostTurn = skipped[battle] === 1;
      world.skipAttack(unit);
      world.landQueued(battle);
      if (verdict[battle] !== UNDECIDED) return;
      const isFree = !hasLostTurn && canAct(unit) && !isCharmed(unit);
      const tactic = isFree && skill[battle] ? readyTacticOf(unit) : undefined;
      if (tactic) {
        readyAt[unit] = round[battle] + tactic.cooldown;
        emitUsed(battle, { unit, tactic: book.current.labels.get(tactic) ?? 0, readyAt: readyAt[unit] });
      }
      if (tactic?.use === 'instant') {
        tactic.step?.take(unit);
        world.landQueued(battle);
      }

      const field = fieldOf(battle);
      const actor = field.pieces.find((piece) => piece.unit === unit);
      if (!actor) return;
      const moves = isFree && tactic?.use !== 'instant' && (dx[battle] !== 0 || dy[battle] !== 0);
      const flick = { dx: moves ? dx[battle] : 0, dy: moves ? dy[battle] : 0, march: march[battle] === 1 };
      if (moves) emitFlicked(battle, { unit, dx: flick.dx, dy: flick.dy, march: march[battle] });
      else emitHeld(battle, { unit });
      if (tactic) actor.knacks = withKnackOf(actor.knacks, tactic);
      playFlick(field, umpireOf(battle, field, actor, tactic), actor, flick, trial[battle] === 1);
    };
  },
});

/** The troops' advantage adds to the elements', and a well-aimed arrow is critical. */
const weighBlow = defineSystem({
  name: 'slingshot-blow',
  after: 'critical',
  each(world) {
    const { source, target, kind, advantage, attack, critical } = world.use(Hit);
    const { troop } = world.use(Standing);
    const { critDamage } = world.use(Critical);
    const { isAimed } = world.use(Umpires);
    const book = world.use(Rulebook);
    return (hit) => {
      const { troops } = book.current;
      advantage[hit] += edgeOver(troops[troop[source[hit]] - 1], troops[troop[target[hit]] - 1]);
      if (kind[hit] !== ATTACK || critical[hit] || !isAimed()) return;
      critical[hit] = 1;
      attack[hit] = percentOf(attack[hit], Math.max(0, critDamage[source[hit]]));
    };
  },
});

export const TURN_SYSTEMS = [chooseFlick, playTurn, weighBlow];
