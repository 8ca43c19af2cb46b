import type { Challenge, Game } from '../../game/index.ts';
import { nameIn } from '../adventure/names.tsx';
import { say } from '../language.ts';

export const floorName = (floor: number): string => say({ en: 'Floor {floor}', ko: '{floor}층' }, { floor });
export const tierName = (tier: number): string => say({ en: 'Tier {tier}', ko: '{tier}단계' }, { tier });

export function bossOfWave(game: Game, wave: string): string | undefined {
  return game.waves.get(wave).enemies.find(({ unit }) => game.monsters.get(unit).boss)?.unit;
}

/** The monster that gives a wave its face: its boss, or else its first. */
export function headOfWave(game: Game, wave: string): string {
  return bossOfWave(game, wave) ?? game.waves.get(wave).enemies[0].unit;
}

/** A stored battle may name rows that today's tables lack. */
export function titleOf(game: Game, challenge: Challenge): { title: string; tag: string } {
  const feature = (id: string): string => nameIn(game, 'features', id);
  switch (challenge.mode) {
    case 'tower':
      return { title: feature('tower'), tag: floorName(challenge.floor) };
    case 'dungeon':
      return { title: nameIn(game, 'dungeons', challenge.dungeon), tag: tierName(challenge.tier) };
    case 'raid': {
      const raid = game.raids.find(challenge.raid);
      return {
        title: raid ? nameIn(game, 'monsters', headOfWave(game, raid.wave)) : challenge.raid,
        tag: feature('raid'),
      };
    }
    case 'arena':
      return { title: nameIn(game, 'rivals', challenge.rival), tag: feature('arena') };
    case 'friend':
      return { title: say({ en: 'A friend’s party', ko: '친구의 파티' }), tag: feature('arena') };
  }
}
