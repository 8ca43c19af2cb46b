import { BowArrow, ChessKnight, type LucideIcon, MoveUpRight, Sword, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Patch } from '../../slingshot/field/field.ts';
import type { Point, Shape } from '../../slingshot/field/shapes.ts';
import type { Settings, Troop } from '../../slingshot/tables.ts';
import { SIDE_COLORS } from './scenery.ts';
import { lookOf, outlineOf } from './terrain-looks.ts';

export const LAND_COLORS: Readonly<Record<string, string>> = { forest: '#6fae4c', desert: '#dcb470', snow: '#dbe7f2' };

const STYLE_ICONS: Readonly<Record<Troop['style'], LucideIcon>> = {
  bump: Sword,
  ride: ChessKnight,
  shoot: BowArrow,
  cast: WandSparkles,
};

export function TroopIcon({
  troop,
  ...box
}: {
  troop: Troop;
  size?: number | string;
  x?: number;
  y?: number;
}): JSX.Element {
  const Icon = troop.reach > 0 ? MoveUpRight : STYLE_ICONS[troop.style];
  return <Icon size="1em" strokeWidth={2.6} aria-hidden="true" {...box} />;
}

export const pointsOf = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');

export const Outline = ({ shape, ...rest }: { shape: Shape; class?: string; fill?: string }): JSX.Element => (
  <polygon points={pointsOf(outlineOf(shape))} {...rest} />
);

const LAYERS = ['zone', 'water', 'bridge', 'solid'];

interface Props {
  readonly settings: Settings;
  readonly biome: string;
  readonly patches: readonly Patch[];
  readonly units: readonly (Point & { readonly side: keyof typeof SIDE_COLORS })[];
  /** Units are drawn this many times their size. */
  readonly growth?: number;
}

/** The field from above, in its own units, for inside an SVG. */
export function FlatField({
  settings: { width, length, radius },
  biome,
  patches,
  units,
  growth = 1,
}: Props): JSX.Element {
  const layerOf = ({ terrain }: Patch): number => LAYERS.indexOf(terrain?.kind ?? '');
  return (
    <>
      <rect width={width} height={length} fill={LAND_COLORS[biome]} />
      {patches
        .toSorted((a, b) => layerOf(a) - layerOf(b))
        .map(
          ({ index, terrain, shape }) => terrain && <Outline key={index} shape={shape} fill={lookOf(terrain).color} />,
        )}
      {units.map(({ x, y, side }, index) => (
        <circle
          key={index}
          cx={x}
          cy={y}
          r={radius * growth}
          fill={SIDE_COLORS[side]}
          stroke="#fff"
          stroke-width={radius / 3}
        />
      ))}
    </>
  );
}

/** The attributes of an SVG that holds a whole field, and of the group inside it. Upright, the heroes are at the bottom. */
export function frameOf({ width, length }: Settings, isSideways: boolean): { viewBox: string; transform: string } {
  return isSideways
    ? { viewBox: `0 0 ${length} ${width}`, transform: 'matrix(0 1 1 0 0 0)' }
    : { viewBox: `0 0 ${width} ${length}`, transform: `matrix(1 0 0 -1 0 ${length})` };
}
