import {
  Bomb,
  CloudFog,
  Fence,
  Flag,
  Flame,
  type LucideIcon,
  MountainSnow,
  Shapes,
  Skull,
  Snowflake,
  TriangleAlert,
  Waves,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Content } from '../../content/content.ts';
import { terrainTable } from '../../mods/terrain/table.ts';
import { say } from '../language.ts';
import { idIn, nameIn } from './names.ts';

const TILES = new Map<string, [LucideIcon, string]>([
  ['high-ground', [MountainSnow, '#d9b98a']],
  ['fog', [CloudFog, '#d3d6e4']],
  ['swamp', [Waves, '#8fa06a']],
  ['ice', [Snowflake, '#a8e4ff']],
  ['fire', [Flame, '#ff9a5c']],
  ['poison', [Skull, '#c796ee']],
  ['banner', [Flag, '#ffd75e']],
  ['trap', [TriangleAlert, '#b9b2a6']],
  ['barricade', [Fence, '#c8935c']],
  ['keg', [Bomb, '#f0786a']],
]);

export function TerrainTile({ type }: { type: string }): JSX.Element {
  const [Icon, background] = TILES.get(type) ?? [Shapes, '#c9c3e6'];
  return (
    <span class="sandbox-terrain" style={{ background }}>
      <Icon aria-hidden="true" />
    </span>
  );
}

/** What a terrain does, put into words from its row. */
export function describeTerrain(content: Content, type: string): string {
  const row = content.rows(terrainTable).find(({ id }) => id === idIn(content, 'terrain', type));
  if (!row) return '';
  const { stat, amount, wholeSide, status, chance, trap, obstacleHp, blast } = row;
  const values = {
    stat: nameIn(content, 'stats', stat ?? ''),
    amount: amount > 0 ? `+${amount}` : amount,
    status: nameIn(content, 'statuses', status ?? ''),
    chance,
    trap,
    obstacleHp,
    blast,
  };
  const clauses = [
    stat && { en: '{amount} {stat}', ko: '{stat} {amount}' },
    wholeSide && { en: 'for the whole side', ko: '진영 전체에 적용' },
    status && { en: '{status} each turn ({chance}%)', ko: '턴마다 {status} ({chance}%)' },
    trap > 0 && { en: 'Takes {trap}% of max HP, once', ko: '최대 HP의 {trap}% 피해, 한 번' },
    obstacleHp > 0 && { en: 'An obstacle with {obstacleHp}% of average HP', ko: '평균 HP의 {obstacleHp}%인 장애물' },
    blast > 0 && { en: 'bursts for {blast}% of max HP', ko: '폭발하면 최대 HP의 {blast}% 피해' },
  ];
  return clauses.flatMap((clause) => (clause ? [say(clause, values)] : [])).join(', ');
}
