import type { RecordedBattle } from '../../sim/engine.ts';
import type { Game } from '../game.ts';
import { restoreHeroes } from '../heroes/party.ts';
import { award } from '../items/prizes.ts';
import { addCount } from '../state/action.ts';
import type { Challenge, ChallengeFight, Gains, Save } from '../state/save.ts';
import { challengeBattles } from './challenge-battles.ts';
import { dungeonPrize } from './dungeons/dungeons.ts';
import { settleRaid } from './raid/raid.ts';

function payForVictory(game: Game, draft: Save, gains: Gains, challenge: Challenge): void {
  if (challenge.mode === 'tower') {
    draft.towerFloor = challenge.floor;
    award(game, draft, gains, game.tower.get(challenge.floor));
  } else if (challenge.mode === 'dungeon') {
    addCount(draft.today.dungeonWins, challenge.dungeon, 1);
    award(game, draft, gains, dungeonPrize(game, game.dungeons.get(challenge.dungeon), game.tiers.get(challenge.tier)));
  } else if (challenge.mode === 'arena') {
    const { id, medals, points } = game.rivals.get(challenge.rival);
    draft.today.rivalsBeaten.push(id);
    draft.thisWeek.arenaPoints += points;
    award(game, draft, gains, { medals });
  }
}

/** Wounds carry to the next wave. A challenge is fought in town, so when it ends they heal and nothing is lost. */
export function settleChallenge(
  game: Game,
  draft: Save,
  gains: Gains,
  fight: ChallengeFight,
  battle: RecordedBattle,
): void {
  const { challenge, wave } = fight;
  const { victory } = battle.result;
  if (victory && wave + 1 < challengeBattles(game, challenge, []).length) {
    draft.fight = { ...fight, wave: wave + 1 };
    return;
  }
  restoreHeroes(draft, draft.party);
  if (challenge.mode === 'raid') settleRaid(game, draft, gains, battle);
  else if (victory) payForVictory(game, draft, gains, challenge);
}
