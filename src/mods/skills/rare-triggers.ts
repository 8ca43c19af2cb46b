import {
  ATTACK,
  defineActions,
  defineBattleComponent,
  defineMod,
  defineSystem,
  Health,
  Hit,
  lowestBit,
  NONE,
  state,
  withoutLowestBit,
  zeroUnless,
} from '../../core-api.ts';
import { StringTurn } from '../attack-string.ts';
import { Shield } from '../hits/components.ts';
import { Passives } from './passives.ts';
import { foesOnly } from './triggers.ts';

const BeforeHit = defineBattleComponent('BeforeHit', { hpBefore: state(), shieldBefore: state() });

/** What a hit has done, for the systems at `afterHit`. */
export const HitOutcome = defineActions('hit outcome', (world) => {
  const { hpBefore, shieldBefore } = world.use(BeforeHit);
  const { target, kind, missed, absorbed, damage } = world.use(Hit);
  const { hp, maxHp } = world.use(Health);
  const { isFinisher } = world.use(StringTurn);
  const hasSurvived = (hit: number): boolean => missed[hit] === 0 && world.isAlive(target[hit]);

  return {
    /** Whether it took its target from above this percent of max HP to that or below. */
    droppedTo(hit: number, percent: number): boolean {
      const mark = maxHp[target[hit]] * percent;
      return hasSurvived(hit) && hpBefore[hit] * 100 > mark && hp[target[hit]] * 100 <= mark;
    },
    brokeShield: (hit: number): boolean =>
      hasSurvived(hit) && shieldBefore[hit] > 0 && absorbed[hit] >= shieldBefore[hit],
    wasFinisher: (hit: number): boolean => kind[hit] === ATTACK && missed[hit] === 0 && isFinisher[hit] === 1,
    /** The damage beyond its target's last HP. */
    overkill: (hit: number): number => Math.max(0, damage[hit] - absorbed[hit] - hpBefore[hit]),
  };
});

const noteTarget = defineSystem({
  name: 'rare-triggers-note',
  before: 'shield',
  each(world) {
    const { hpBefore, shieldBefore } = world.use(BeforeHit);
    const { target } = world.use(Hit);
    const { hp } = world.use(Health);
    const { shield } = world.use(Shield);
    return (hit) => {
      hpBefore[hit] = hp[target[hit]];
      shieldBefore[hit] = shield[target[hit]];
    };
  },
});

/** Low HP and a broken shield answer any hit, a burn included. */
const fireRare = defineSystem({
  name: 'rare-triggers',
  after: 'status-shatter',
  before: 'skills-hit',
  each(world) {
    const { source, target } = world.use(Hit);
    const { droppedTo, brokeShield, wasFinisher } = world.use(HitOutcome);
    const { fire, slotsWith, thresholdOf } = world.use(Passives);
    const [lowHp, shieldBroken, finisher] = [slotsWith('lowHp'), slotsWith('shieldBroken'), slotsWith('finisher')];
    const ifFoe = foesOnly(world);

    return (hit) => {
      const defender = target[hit];
      const attacker = ifFoe(defender, source[hit]);
      let due = zeroUnless(brokeShield(hit), shieldBroken(defender));
      for (let rest = lowHp(defender); rest !== 0; rest = withoutLowestBit(rest)) {
        due |= +droppedTo(hit, thresholdOf(defender, lowestBit(rest))) << lowestBit(rest);
      }
      if (attacker !== NONE && wasFinisher(hit)) fire(attacker, finisher(attacker), defender);
      fire(defender, due, attacker);
    };
  },
});

/** Active only where a unit has a skill with one of `RARE_TRIGGERS`. */
export const rareTriggers = defineMod({
  name: 'rare-triggers',
  version: '1',
  requires: ['skills', 'attack-string'],
  onlyWhenRequired: true,
  components: [BeforeHit],
  actions: [HitOutcome],
  systems: [noteTarget, fireRare],
});
