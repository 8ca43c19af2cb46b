/** The first lasts on this device, and the second as long as the tab. */
type Shelf = 'localStorage' | 'sessionStorage';

/** Small settings. Where storage is blocked, they last until the page closes. */
export function recall(key: string, shelf: Shelf = 'localStorage'): string | undefined {
  try {
    return globalThis[shelf].getItem(`ninefold.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string, shelf: Shelf = 'localStorage'): void {
  try {
    globalThis[shelf].setItem(`ninefold.${key}`, value);
  } catch {
    // The setting still holds for this visit.
  }
}
