import { Battle, DEFEAT, Presence, Roster, Turn, UNDECIDED, VICTORY } from '../combat/components.ts';
import type { Referee } from '../combat/parts.ts';
import { ENEMIES, HEROES, sideMask } from '../combat/sides.ts';
import type { Spaces } from '../combat/spaces.ts';
import { bitsOf, hasBit } from '../ecs/bits.ts';
import { NONE } from '../ecs/entity.ts';
import { defineSystem } from '../ecs/mods/mod.ts';
import type { Storage } from '../ecs/storage/storage.ts';

/** When a round ends, and who has won. The flow of a battle asks these between its moments. */
export function createReferee(storage: Storage, { isJudgedByMode, verdictOf }: Spaces): Referee {
  const { round } = storage.storeOf(Battle);
  const { living, fighters, verdict } = storage.storeOf(Roster);
  const { line, waiting, later, previous, granted } = storage.storeOf(Turn);
  const { laterTurns } = storage.storeOf(Presence);

  /** A side has lost when none of its listed units stands. If both have, it is a draw. */
  const verdictByFallen = (battle: number): number => {
    const standing = living[battle] & fighters[battle];
    const haveEnemiesFallen = (standing & sideMask(ENEMIES)) === 0;
    const haveHeroesFallen = (standing & sideMask(HEROES)) === 0;
    // VICTORY and DEFEAT are single bits, and DRAW is both.
    return (+haveEnemiesFallen * VICTORY) | (+haveHeroesFallen * DEFEAT);
  };

  /** Turns that were given between two rounds come in the later passes of the second. */
  function carryTurnsOver(battle: number): void {
    const given = (waiting[battle] | later[battle]) & line[battle];
    for (const slot of bitsOf(given)) {
      const unit = storage.unitInSlot(battle, slot);
      laterTurns[unit] = +hasBit(waiting[battle], slot) + (hasBit(later[battle], slot) ? laterTurns[unit] : 0);
    }
    later[battle] = given;
  }

  function startNextPass(battle: number): void {
    waiting[battle] = later[battle];
    for (const slot of bitsOf(later[battle])) {
      if (--laterTurns[storage.unitInSlot(battle, slot)] === 0) later[battle] &= ~(1 << slot);
    }
  }

  return {
    judge(battle) {
      const byFallen = verdictByFallen(battle);
      verdict[battle] = isJudgedByMode(battle) ? verdictOf(battle, byFallen) : byFallen;
      if (verdict[battle] === UNDECIDED) return;
      waiting[battle] = 0;
      later[battle] = 0;
    },

    /** A round is over when nobody has a turn left in it. */
    isRoundOver: (battle) => (waiting[battle] | later[battle]) === 0,

    openRound(battle) {
      if ((waiting[battle] | later[battle]) !== 0) carryTurnsOver(battle);
      waiting[battle] = line[battle];
      previous[battle] = NONE;
      granted[battle] = 0;
    },

    openPass(battle) {
      if (waiting[battle] === 0) startNextPass(battle);
    },

    countRound(battle) {
      round[battle]++;
    },
  };
}

/** Play has stopped, because the round is over or someone has won. A verdict becomes the battle's outcome. */
export const round = defineSystem({
  name: 'round',
  at: 'settle',
  run(world) {
    const { outcome } = world.use(Battle);
    const { verdict } = world.use(Roster);
    const { handed } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const battle = handed[index];
        if (outcome[battle] === UNDECIDED) outcome[battle] = verdict[battle];
      }
    };
  },
});
