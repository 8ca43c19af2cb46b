import {
  type BattleEnd,
  type BattleEvent,
  type BattleFile,
  CardActed,
  CardHeld,
  Healed,
  isEvent,
  ShieldChanged,
  Struck,
} from '../mod-api.ts';
import type { Realm, Run, RunView } from './run.ts';

/** What each card did in a battle. */

export type Deeds = RunView['deeds'][string];

export const NO_DEEDS: Deeds = { acts: 0, damage: 0, healing: 0, worth: 0 };

/** From the log. Healing includes shields. */
function deedsIn(events: readonly BattleEvent[], card: string, isOurs: (unit: string | null) => boolean): Deeds {
  const label = `cards:${card}`;
  const deeds = { ...NO_DEEDS };
  for (const event of events) {
    if ((isEvent(event, CardActed) || isEvent(event, CardHeld)) && event.card === label && isOurs(event.unit))
      deeds.acts++;
    if (event.cause !== label) continue;
    if (isEvent(event, Struck) && !isOurs(event.target)) deeds.damage += event.damage;
    if ((isEvent(event, Healed) || isEvent(event, ShieldChanged)) && isOurs(event.unit)) deeds.healing += event.amount;
  }
  return deeds;
}

/**
 * By card: how much worse the battle goes without it, as a percent of the party's HP. It is fought `runs` times with all
 * the cards and then without each, on the same seeds. This also weighs what no log can, such as speed or a stun.
 */
export function worthOfCards({ engine }: Realm, battle: BattleFile, runs: number): Map<string, number> {
  const cards = battle.cards as readonly string[];
  const cells = Uint8Array.from(battle.heroes, ({ cell }) => cell);
  const marginWith = (held: readonly string[]): number =>
    engine.trials([{ ...battle, cards: held }]).score(cells, Number(battle.seed), 0, runs).margin[0] / (100 * runs);
  const whole = marginWith(cards);
  return new Map(cards.map((card) => [card, whole - marginWith(cards.filter((other) => other !== card))]));
}

/** Few enough for a phone to fight unnoticed. */
const RUNS_FOR_WORTH = 8;

/** Adds a battle to the run's tally. The heroes of `battle` stand as they fought it. */
export function tallyDeeds(
  realm: Realm,
  run: Run,
  battle: BattleFile,
  { events, combatants }: BattleEnd<unknown>['battle'],
): void {
  const isOurs = (unit: string | null): boolean => combatants.some(({ id, side }) => id === unit && side === 'heroes');
  for (const [card, worth] of worthOfCards(realm, battle, RUNS_FOR_WORTH)) {
    const before = Object.hasOwn(run.deeds, card) ? run.deeds[card] : NO_DEEDS;
    const { acts, damage, healing } = deedsIn(events, card, isOurs);
    run.deeds[card] = {
      acts: before.acts + acts,
      damage: before.damage + damage,
      healing: before.healing + healing,
      worth: Math.round(10 * (before.worth + worth)) / 10,
    };
  }
}
