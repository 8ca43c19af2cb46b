import { signal } from '@preact/signals';
import type { Activity } from '../../game/activities/activity.ts';
import type { Game } from '../../game/game.ts';
import type { Client } from '../clients/client.ts';
import { partsOf } from '../clients/installed.ts';
import { recall, remember } from '../preferences.ts';
import { route } from '../route.ts';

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
  const isHere = ({ entry = 'town' }: Activity): boolean =>
    hasStages(game) ? entry === place || entry === 'both' : place === 'title';
  return [...game.activities.values()]
    .filter(({ key, feature, definition }) => key === feature && isHere(definition))
    .map(({ key }) => key);
}

/** The activity that the page's address leads to, and the text that it carries for that. */
export function linkedActivity(game: Game): { id: string; text: string } | undefined {
  const { parameters } = route.value;
  const id = parameters.get('activity') ?? '';
  return game.activities.get(id)?.feature === id ? { id, text: parameters.get('with') ?? '' } : undefined;
}

export function menuScreens(): (NonNullable<Client['screens']>[number] & { id: string; mod: string })[] {
  return partsOf((client) => client.screens).map(({ mod, part }, index) => ({ ...part, mod, id: `${mod} ${index}` }));
}

/** What `hintsSeen` remembers a visited feature by. */
export const hintOfFeature = (feature: string): string => `feature:${feature}`;

/** Every feature is, but an activity that is only on the title screen. */
export const isFoundInTown = (game: Game, feature: string): boolean =>
  !game.activities.has(feature) || activitiesIn(game, 'town').includes(feature);
