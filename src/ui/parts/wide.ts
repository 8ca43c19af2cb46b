import { signal } from '@preact/signals';

/** The same width as in the panels' style sheets. */
const query = matchMedia('(min-width: 52rem)');

/** Whether there is room for two panes side by side. */
export const isWide = signal(query.matches);

query.addEventListener('change', () => {
  isWide.value = query.matches;
});
