import { Battle, Health, VICTORY } from '../../combat/components.ts';
import { ENEMIES } from '../../combat/sides.ts';
import type { Simulator } from '../../combat/simulator.ts';
import { sumOf } from '../../ecs/math.ts';
import type { Course } from './course.ts';

/**
 * How a run ended, from -100 to 100: after a victory the percent of the party's HP that is left, and otherwise minus that of
 * the enemies of all waves. So draws, such as those of the raid, are told apart as defeats are.
 */
export type MarginReader = (battle: number, wave: number, heroSlots: Uint8Array) => number;

/** Margins are added up in whole hundredths, so that a sum does not depend on the order in which runs end. */
export const hundredthsOf = (margin: number): number => Math.round(100 * margin);

export function createMarginReader({ world }: Simulator, { setups, maxHpsIn }: Course): MarginReader {
  const { outcome } = world.use(Battle);
  const { hp, maxHp } = world.use(Health);
  const { unitInSlot } = world;
  const enemySlots = setups.map(({ units }) =>
    Uint8Array.from(
      units.filter(({ side }) => side === ENEMIES),
      ({ slot }) => slot,
    ),
  );
  // A mod may change max HP once the battle has begun, so shares are never taken from the file's numbers.
  const waveHp = setups.length === 1 ? [0] : enemySlots.map((slots, wave) => sumOf(maxHpsIn(wave, slots)));
  const hpAfterWave = waveHp.map((_, wave) => sumOf(waveHp.slice(wave + 1)));
  const hpOfOtherWaves = waveHp.map((own) => sumOf(waveHp) - own);

  function percentLeft(battle: number, slots: Uint8Array, leftElsewhere: number, wholeElsewhere: number): number {
    let left = leftElsewhere;
    let whole = wholeElsewhere;
    for (let index = 0; index < slots.length; index++) {
      const unit = unitInSlot(battle, slots[index]);
      left += hp[unit];
      whole += maxHp[unit];
    }
    return (100 * left) / whole;
  }

  return (battle, wave, heroSlots) => {
    if (outcome[battle] === VICTORY) return percentLeft(battle, heroSlots, 0, 0);
    return -percentLeft(battle, enemySlots[wave], hpAfterWave[wave], hpOfOtherWaves[wave]);
  };
}
