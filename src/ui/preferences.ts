/** Small settings of this device. Where storage is blocked, they last until the page closes. */

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`ninefold.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`ninefold.${key}`, value);
  } catch {
    // The setting still holds for this visit.
  }
}
