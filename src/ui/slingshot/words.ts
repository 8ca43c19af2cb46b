import { say } from '../../client-api.ts';

interface Named {
  readonly id: string;
  readonly name?: string;
  readonly nameKo?: string;
}

export const nameOf = ({ id, name = id, nameKo }: Named): string => say({ en: name, ko: nameKo ?? name });

/** A gap such as `{amount}` is filled from the row's own cell. */
export function aboutOf(row: { readonly about: string; readonly aboutKo?: string }): string {
  const cells = Object.entries(row).filter(([, value]) => typeof value === 'number');
  return say({ en: row.about, ko: row.aboutKo ?? row.about }, Object.fromEntries(cells));
}
