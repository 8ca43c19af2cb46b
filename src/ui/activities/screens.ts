import type { Activity, Progress } from '../../game/activities/activity.ts';
import { activityOf, isKnownPlan } from '../../game/activities/facing.ts';
import type { Game } from '../../game/game.ts';
import type { Fight } from '../../game/state/save.ts';
import { biomeIn } from '../../game/tables/biomes.ts';
import type { Biome } from '../../render/contracts.ts';
import type { ActivityScreens } from '../clients/client.ts';
import { gamePropsOf } from '../clients/game-props.ts';
import { askMod } from '../clients/guarded.tsx';
import { partsOf } from '../clients/installed.ts';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import { FIELD_SCREENS } from './field-screens.tsx';

type Found = { readonly mod: string; readonly part: ActivityScreens };

/** Those of the field, and then the clients'. */
export function screensFor(activity: Activity | undefined): Found | undefined {
  const own = FIELD_SCREENS.map((part) => ({ mod: 'stages', part }));
  return [...own, ...partsOf((client) => client.activities)].findLast(({ part }) => part.activity === activity);
}

/** Nothing for a stored fight whose mod or rows are gone. */
export function screensOfFight(game: Game, fight: Fight): Found | undefined {
  return isKnownPlan(game, fight) ? screensFor(activityOf(game, fight)) : undefined;
}

/** Asks the screens of a fight's activity something. Nothing if there are none, or if they throw. */
export function askScreens<T>(
  session: Session,
  fight: Fight,
  ask: (screens: ActivityScreens, progress: Progress) => T,
): T | undefined {
  const found = screensOfFight(session.game, fight);
  return found && askMod(found.mod, () => ask(found.part, gamePropsOf(session).progress));
}

export function biomeOfFight(session: Session, fight: Fight, region = session.save.peek().place.region): Biome {
  const own = askScreens(session, fight, (screens, progress) => screens.biome?.(progress, fight.plan));
  const { engine, regions } = session.game;
  const { id } = biomeIn(engine.content, own);
  return id === own ? id : (regions.find(region)?.biome ?? id);
}

export const isInField = (game: Game, fight: Fight): boolean =>
  game.activities.get(fight.activity)?.definition.isInField === true;

export function featureName(game: Game, id: string): string {
  return say(game.features.find(id)?.name ?? { en: id });
}

export function aboutFeature(game: Game, id: string): string {
  return say(game.features.find(id)?.about ?? { en: '' });
}
