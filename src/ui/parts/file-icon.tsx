import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

/** The addresses of the icons table's files, by their ids, as each is found to be sound. */
export const iconFiles = signal<ReadonlyMap<string, string>>(new Map());

/** The icon of this id from the icons table, or else what it holds. */
export function FileIcon({
  id,
  name = '',
  children,
}: {
  id: string;
  name?: string;
  children?: ComponentChildren;
}): ComponentChildren {
  const url = iconFiles.value.get(id);
  return url ? <img class="file-icon" src={url} alt={name} draggable={false} /> : children;
}
