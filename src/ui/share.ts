/** Offers text as a file to save. */
export function download(fileName: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Copies the full address of a route. False when the browser does not allow it. */
export async function copyLink(href: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(new URL(href, location.origin + location.pathname).href);
    return true;
  } catch {
    return false;
  }
}
