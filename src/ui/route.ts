import { signal } from '@preact/signals';

/** `#/sandbox?seed=3` is the page `sandbox` with the parameter `seed`. */
export interface Route {
  readonly page: string;
  readonly parameters: URLSearchParams;
}

export function routeInAddress(): Route {
  const [, page = '', query = ''] = location.hash.match(/^#\/?([^?]*)\??(.*)$/) ?? [];
  // Parameters before the # count too, and those after it win.
  const parameters = new URLSearchParams(location.search);
  for (const [key, value] of new URLSearchParams(query)) parameters.set(key, value);
  return { page, parameters };
}

export const route = signal(routeInAddress());

window.addEventListener('hashchange', () => {
  route.value = routeInAddress();
});

export function hrefOf(page: string, parameters: Readonly<Record<string, string>> = {}): string {
  const query = new URLSearchParams(parameters).toString();
  return `#/${page}${query && `?${query}`}`;
}
