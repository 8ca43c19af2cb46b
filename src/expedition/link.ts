import type { Outset } from './moves.ts';

/** A run as text for a link: the seed, the difficulty and any guests, as in `81726354.2.mage.ember`. */
export function codeOf({ seed, difficulty, guests }: Outset): string {
  const kinds = guests.flatMap((guest) => [guest.class, guest.palette]);
  return [seed, difficulty, ...kinds.map((id) => encodeURIComponent(id).replaceAll('.', '%2E'))].join('.');
}

const CODE = /^(\d{1,10})\.([1-9]\d{0,2})((?:\.[^.]{1,200}){0,18})$/;

/** Nothing for text that is no such code. */
export function readCode(code: string): Outset | undefined {
  const [, seed, difficulty, rest = ''] = code.match(CODE) ?? [];
  // This decodes as `decodeURIComponent` does, but never throws.
  const ids = rest
    .split('.')
    .slice(1)
    .map((id) => String(new URLSearchParams(`id=${id}`).get('id')));
  if (seed === undefined || Number(seed) >= 2 ** 32 || ids.length % 2 === 1) return undefined;
  const guests = ids.flatMap((id, index) => (index % 2 === 0 ? { class: id, palette: ids[index + 1] } : []));
  return { seed: Number(seed), difficulty: Number(difficulty), guests, day: undefined };
}
