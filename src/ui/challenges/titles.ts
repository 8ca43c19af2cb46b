import type { Game } from '../../game/index.ts';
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
