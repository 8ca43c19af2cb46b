import { download } from '../share.ts';

export function datedName(stem: string, extension: string): string {
  // Swedish dates are written year first, and this one is the player's own day, not UTC's.
  return `ninefold-${stem}-${new Date().toLocaleDateString('sv')}.${extension}`;
}

/** Offers a save exactly as it is. This needs no code that is yet to be fetched, and no sound save. */
export function exportText(text: string): void {
  download(datedName('save', 'json'), text);
}
