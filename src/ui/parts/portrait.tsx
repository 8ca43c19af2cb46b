import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Look } from '../../render/contracts.ts';
import { snapshotOf } from '../../render/figures/snapshot.ts';
import { partAwaited } from '../../render/figures/wardrobe.ts';

const FILL_PARENT = { display: 'block', width: '100%', height: '100%', objectFit: 'contain' };

const pictures = new Map<string, string>();

function discOf(color: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="${color}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function draw(look: Look): string {
  try {
    return snapshotOf(look) ?? discOf(look.palette.main);
  } catch {
    // A portrait is decoration, so a failing graphics driver must not take the page down with it.
    return discOf(look.palette.main);
  }
}

function keyOf(look: Look): string {
  const { main, trim, hair, skin, emblem } = look.palette;
  return [look.model, look.fromFile, look.grade, look.variant, main, trim, hair, skin, emblem].join();
}

/** Whether its portrait can be shown without a render. */
export function isDrawn(look: Look): boolean {
  return pictures.has(keyOf(look));
}

export function Portrait({ look }: { look: Look }): JSX.Element {
  const key = keyOf(look);
  const [, redraw] = useState<unknown>();
  const awaited = pictures.has(key) ? undefined : partAwaited(look);
  useEffect(() => void awaited?.then(() => redraw(key), console.warn), [key]);
  const picture = awaited ? discOf(look.palette.main) : (pictures.get(key) ?? draw(look));
  if (!awaited) pictures.set(key, picture);
  return <img class="portrait" alt="" src={picture} draggable={false} style={FILL_PARENT} />;
}
