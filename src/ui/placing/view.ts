import type { GameBattle } from '../../game/fighting/battles.ts';
import type { Game } from '../../game/game.ts';
import type { Place } from '../../render/battle-state.ts';
import type { Mark } from '../../render/contracts.ts';
import { isSamePlace, PLACES } from '../../render/diorama/layout.ts';
import type { Forecast, Prospect } from '../../render/forecast.ts';
import type { Vocabulary } from '../../sim/results/narration.ts';
import { placeOfUnit } from '../board/fit.ts';
import type { Hand } from './hand.ts';

/** What every part of the placing screen is given. */
export interface PlacingView {
  readonly game: Game;
  /** The wave on show, with a held hero on the cell that they are over. */
  readonly battle: GameBattle;
  readonly forecast: Forecast;
  /** As the party really stands. It is `forecast` itself unless a held hero is over another cell. */
  readonly settled: Forecast;
  readonly vocabulary: Vocabulary;
  readonly hand: Hand;
}

export function prospectOn({ prospects }: Forecast, place: Place | undefined): Prospect | undefined {
  return [...prospects.values()].find(({ unit }) => isSamePlace(placeOfUnit(unit), place));
}

/** Those whose first attack is on this unit. */
export function attackersOf({ prospects }: Forecast, { unit }: Prospect): Prospect[] {
  return [...prospects.values()].filter(({ attack }) => attack?.target === unit.combatant.id);
}

/** The unit whose lines are drawn. Until the player picks one, it is the first hero whose attack is wasted, or else the first. */
export function prospectInFocus({ forecast, hand }: PlacingView): Prospect | undefined {
  if (hand.focus) return prospectOn(forecast, hand.focus);
  const heroes = [...forecast.prospects.values()].filter(({ unit, turn }) => unit.combatant.side === 'heroes' && turn);
  const isBlocked = ({ attack }: Prospect): boolean =>
    forecast.prospects.get(attack?.target ?? '')?.unit.combatant.kind === 'obstacle';
  heroes.sort((a, b) => Number(a.turn) - Number(b.turn));
  return heroes.find(isBlocked) ?? heroes.find(({ attack }) => attack?.advantage === -1) ?? heroes[0];
}

export function marksOf(view: PlacingView): Mark[] {
  const { forecast, hand } = view;
  const prospect = prospectInFocus(view);
  const target = forecast.prospects.get(prospect?.attack?.target ?? '');
  const marked = (kind: Mark['kind'], places: readonly Place[] = []): Mark[] =>
    places.map((place) => ({ ...place, kind }));
  return [
    ...marked('free', hand.held.value && PLACES.filter(({ side }) => side === 'heroes')),
    ...marked('threat', forecast.threat?.places),
    ...marked('splash', prospect?.splash),
    ...marked('target', target && [placeOfUnit(target.unit)]),
    ...marked('focus', hand.focus && [hand.focus]),
  ];
}
