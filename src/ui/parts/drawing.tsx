import type { JSX } from 'preact';

export const GOLD = '#ffcf4d';
export const OLD_GOLD = '#c98d1e';
export const WOOD = '#8a5530';
export const TIN = '#b9c4d6';
export const IVORY = '#fff6e0';

/** Shapes on a square of 48, from the back to the front. */
export type Drawing = readonly (readonly [path: string, fill: string])[];

export const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export function Picture({
  drawing,
  width,
  class: className,
}: {
  drawing: Drawing;
  width: string;
  class: string;
}): JSX.Element {
  return (
    <svg class={className} viewBox="0 0 48 48" width={width} aria-hidden="true">
      {drawing.map(([path, fill]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </svg>
  );
}
