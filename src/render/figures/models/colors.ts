import { Color } from 'three';

export const INK = '#241c33';
export const WHITE = '#ffffff';
export const BONE = '#fff3d9';
export const STEEL = '#cbd6e6';
export const IRON = '#565d73';
export const GOLD = '#ffc83d';
export const LEATHER = '#70452b';
export const WOOD = '#a66d3a';
export const PALE_WOOD = '#e0a85c';
export const MOUTH = '#7d2238';
export const ICE = '#9fe8ff';

export function mix(color: string, other: string, share: number): string {
  return `#${new Color(color).lerp(new Color(other), share).getHexString()}`;
}

export function darker(color: string): string {
  return mix(color, INK, 0.5);
}
