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
