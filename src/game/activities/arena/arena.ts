import type { ValueType } from '../../../content/values.ts';
import { reference } from '../../../content/values.ts';
import type { Game } from '../../game.ts';
import { isUsable, levelCap } from '../../heroes/heroes.ts';
import { roomFor } from '../../heroes/party.ts';
import { ensure } from '../../state/action.ts';
import { type Champion, championsSchema } from '../../state/save.ts';
import type { Opposition } from '../activity.ts';
import { defineActivity } from '../activity.ts';
import { enemiesOfChampions } from './champions.ts';

/** Whether today's tables can make units of these heroes. */
function areKnownChampions(game: Game, party: readonly Champion[]): boolean {
  return party.every((champion) => isUsable(game, champion) && champion.level <= levelCap(game, champion.grade));
}

/** Someone else's party, if it can be fought here. */
export function checkedChampions(game: Game, party: readonly Champion[]): Champion[] {
  const { data } = championsSchema.safeParse(party);
  ensure(data && areKnownChampions(game, data), {
    en: 'That party has heroes that this game does not know.',
    ko: '이 게임에 없는 영웅이 들어 있는 파티입니다.',
  });
  return data;
}

const champions: ValueType<Champion[]> = { schema: () => championsSchema, fromCell: (cell) => cell };

function bout(game: Game, party: readonly Champion[], strength?: number): Opposition[] {
  const enemies = enemiesOfChampions(game, checkedChampions(game, party), strength);
  return [{ rules: roomFor(game, enemies.length), enemies }];
}

export const arena = defineActivity({
  name: 'arena',
  plan: { rival: reference('rivals'), party: champions },
  isWeekly: true,
  battles: ({ game }, { rival, party }) => bout(game, party, game.rivals.get(rival).strength),
  prize: ({ game }, { rival }) => ({ medals: game.rivals.get(rival).medals }),
  afterBattle({ game, save }, { plan, isWon }) {
    if (!isWon) return;
    save.today.rivalsBeaten.push(plan.rival);
    save.thisWeek.arenaPoints += game.rivals.get(plan.rival).points;
  },
});

/** A bout for its own sake: it pays nothing and counts for nothing. */
export const friendlyBout = defineActivity({
  name: 'friend',
  plan: { party: champions },
  isPractice: true,
  battles: ({ game }, { party }) => bout(game, party),
});
