import { Died, Struck } from '../../combat/events.ts';
import { isEvent } from '../../ecs/events/events.ts';
import type { RecordedBattle } from '../../sim/engine.ts';
import type { Game } from '../game.ts';
import type { Save } from '../state/save.ts';
import type { FEATS } from '../tables/town-tables.ts';
import { ownedTreasure } from './bonuses.ts';

function featsIn({ combatants, events, result }: RecordedBattle): Record<(typeof FEATS)[number], number> {
  const sideOf = new Map(combatants.map(({ id, side }) => [id, side]));
  const slain = combatants.filter(
    ({ id, side, kind }) =>
      side === 'enemies' && kind === 'listed' && events.some((event) => isEvent(event, Died) && event.unit === id),
  );
  return {
    victories: Number(result.victory),
    flawless: Number(result.victory && result.dead.length === 0),
    kills: slain.length,
    bosses: slain.filter(({ fields }) => fields.boss).length,
    criticals: events.filter(
      (event) => isEvent(event, Struck) && event.critical && sideOf.get(event.source ?? '') === 'heroes',
    ).length,
  };
}

export function countFeats(game: Game, draft: Save, battle: RecordedBattle): void {
  const feats = featsIn(battle);
  for (const { id, feat } of game.treasures.all) {
    const owned = ownedTreasure(draft, id);
    if (owned) owned.feats += feats[feat];
  }
}
