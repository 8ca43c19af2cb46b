import { signal } from '@preact/signals';

/** Offers text as a file to save. */
export function download(fileName: string, text: string, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** False when the browser does not allow it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Text that the browser would not copy, shown for the player to copy instead. */
export const uncopied = signal<string | undefined>(undefined);

/** Call it within the tap, before any `await`: browsers allow copying only there. False if the text was shown instead. */
export async function copyOrShow(text: string): Promise<boolean> {
  const isCopied = await copyText(text);
  if (!isCopied) uncopied.value = text;
  return isCopied;
}

export const LINK_COPIED = { en: 'Link copied.', ko: '링크를 복사했습니다.' };

/** Copies the full address of a route. */
export function copyLink(href: string): Promise<boolean> {
  return copyOrShow(new URL(href, location.origin + location.pathname).href);
}
