import {
  defineComponent,
  defineMod,
  defineSystem,
  field,
  lowestBit,
  state,
  Turn,
  whole,
  withoutLowestBit,
} from '../core-api.ts';
import { Might } from './hits/components.ts';

export const USUAL_SPEED = 100;
const SLOWEST = 25;
export const FASTEST = 400;

export const Speed = defineComponent('Speed', {
  attackSpeed: field(whole(SLOWEST, FASTEST), { default: USUAL_SPEED, about: 'Turns in every hundred rounds' }),
  /** Hundredths of a turn, left over from earlier rounds. */
  saved: state(),
});

/** Its own speed with every bonus, within the limits. */
export const speedWith = (own: number, bonus: number): number => Math.min(FASTEST, Math.max(SLOWEST, own + bonus));

/** A change of speed counts from the next round on. Turns that other mods give or take come on top. */
const allotTurns = defineSystem({
  name: 'speed',
  at: 'roundStart',
  each(world) {
    const { attackSpeed, saved } = world.use(Speed);
    const { speedBonus } = world.use(Might);
    const { line } = world.use(Turn);
    const { unitInSlot, turnsLeft, setTurns } = world;
    return (battle) => {
      for (let rest = line[battle]; rest !== 0; rest = withoutLowestBit(rest)) {
        const unit = unitInSlot(battle, lowestBit(rest));
        const earned = saved[unit] + speedWith(attackSpeed[unit], speedBonus[unit]);
        const turns = Math.floor(earned / USUAL_SPEED);
        saved[unit] = earned % USUAL_SPEED;
        if (turns !== 1) setTurns(unit, Math.max(0, turnsLeft(unit) + turns - 1));
      }
    };
  },
});

/** After r rounds, a unit has had r × `attackSpeed` / 100 turns, rounded down. */
export const speed = defineMod({
  name: 'speed',
  version: '1',
  requires: ['hits'],
  components: [Speed],
  systems: [allotTurns],
});
