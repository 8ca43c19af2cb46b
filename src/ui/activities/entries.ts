import { signal } from '@preact/signals';
import type { Game } from '../../game/game.ts';
import type { Client } from '../clients/client.ts';
import { partsOf } from '../clients/installed.ts';
import { recall, remember } from '../preferences.ts';

/** These two last as long as the tab, so that a reload comes back to the same place. */
export const isPlaying = signal(recall('playing', 'sessionStorage') === 'yes');
export const openedScreen = signal(recall('screen', 'sessionStorage') || undefined);

/** False leads to the title. */
export function setPlaying(isOn: boolean): void {
  remember('playing', isOn ? 'yes' : 'no', 'sessionStorage');
  isPlaying.value = isOn;
}

/** An activity by its key, or one of `menuScreens`. */
export function openScreen(id: string | undefined): void {
  remember('screen', id ?? '', 'sessionStorage');
  openedScreen.value = id;
}

export const hasStages = (game: Game): boolean => game.activities.has('stages');

/** The keys of the activities that are entered here. A game without stages has no town. */
export function activitiesIn(game: Game, place: 'town' | 'title'): string[] {
  return [...game.activities.values()]
    .filter(
      ({ key, feature, definition }) =>
        key === feature && place === (hasStages(game) ? (definition.entry ?? 'town') : 'title'),
    )
    .map(({ key }) => key);
}

export function menuScreens(): (NonNullable<Client['screens']>[number] & { id: string; mod: string })[] {
  return partsOf((client) => client.screens).map(({ mod, part }, index) => ({ ...part, mod, id: `${mod} ${index}` }));
}
