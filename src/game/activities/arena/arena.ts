import { randomBits, scrambleText } from '../../../ecs/math.ts';
import { ensureOpen } from '../../features.ts';
import type { Game, League, Rival } from '../../game.ts';
import { searchEnemyFormation, shuffled } from '../../heroes/formation-search.ts';
import { isUsable, levelCap } from '../../heroes/heroes.ts';
import { ALL_CELLS, membersOf, partySize, unitOfMember } from '../../heroes/party.ts';
import { noGains } from '../../items/carried-loot.ts';
import { award } from '../../items/prizes.ts';
import { action, addCount, countOf, ensure, pay, snapshotOf } from '../../state/action.ts';
import { type Champion, championsSchema, type Save } from '../../state/save.ts';
import { face } from '../facing.ts';
import { enemiesOfChampions } from './champions.ts';

/** Rivals change with the week, and not with the save's rolls, so looking at one costs no luck. */
const keyOf = (save: Save, rival: Rival): number => randomBits(save.seed ^ scrambleText(rival.id), save.weeks.last);

/** This week's party of a rival. It has the grades and levels of the player's best heroes, so benching them gains nothing. */
export function rivalParty(game: Game, save: Save, rival: Rival): Champion[] {
  const key = keyOf(save, rival);
  const best = Object.values(save.heroes)
    .filter((hero) => isUsable(game, hero))
    .sort((a, b) => b.grade - a.grade || b.level - a.level || b.skillLevel - a.skillLevel);
  const classes = shuffled(game.classes.all, key);
  const colours = shuffled(game.colours, key + 1);
  return shuffled(ALL_CELLS, key + 2)
    .slice(0, partySize(game))
    .map((cell, index) => {
      const { grade, level, skillLevel } = best[index % best.length];
      const looks = { class: String(classes[index % classes.length].id), palette: colours[index % colours.length].id };
      return { ...looks, grade, level, skillLevel, enhance: 0, cell, bonuses: {} };
    });
}

/** The rival lines up against the party as it stands now. The player may then answer with another formation. */
export const challengeRival = action((game, draft, rivalId: string) => {
  ensureOpen(game, draft, 'arena');
  const rival = game.rivals.find(rivalId);
  ensure(rival && !isRivalBeaten(draft, rivalId), {
    en: 'That rival will fight again tomorrow.',
    ko: '이 상대와는 내일 다시 겨룰 수 있습니다.',
  });
  const save = snapshotOf(draft);
  const party = rivalParty(game, save, rival);
  const battle = {
    heroes: membersOf(game, save).map(unitOfMember),
    enemies: enemiesOfChampions(game, party, rival.strength),
  };
  const cells = searchEnemyFormation(game, battle, rival.tries, keyOf(save, rival));
  face(draft, {
    mode: 'arena',
    rival: rivalId,
    party: party.map((champion, index) => ({ ...champion, cell: cells[index] })),
  });
});

/** Whether today's tables can make units of these heroes. */
export function areKnownChampions(game: Game, party: readonly Champion[]): boolean {
  return party.every(
    (champion) => game.classes.find(champion.class) && champion.level <= levelCap(game, champion.grade),
  );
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

/** A bout for its own sake: it pays nothing and counts for nothing. */
export const challengeFriend = action((game, draft, party: readonly Champion[]) => {
  ensureOpen(game, draft, 'arena');
  face(draft, { mode: 'friend', party: checkedChampions(game, party) });
});

/** Nothing below the lowest league's points. */
export function leagueAt(game: Game, points: number): League | undefined {
  return game.leagues.findLast((league) => league.points <= points);
}

/**
 * The rank's prize of a week that is over waits for the player to come to the arena, however long that takes. If the
 * clock goes back into that week before it is claimed, the week goes on.
 */
export function settleArenaWeeks(game: Game, draft: Save): void {
  const { thisWeek, leaguesDue } = draft;
  if (thisWeek.league?.isClaimed === false) {
    const due = leaguesDue.indexOf(thisWeek.league.id);
    if (due >= 0) leaguesDue.splice(due, 1);
    delete thisWeek.league;
  }
  for (const [number, week] of Object.entries(draft.otherWeeks)) {
    const league = week.arenaPoints > 0 ? leagueAt(game, week.arenaPoints) : undefined;
    if (!league || week.league || Number(number) > draft.weeks.last) continue;
    week.league = { id: league.id, isClaimed: false };
    leaguesDue.push(league.id);
  }
}

export const isRivalBeaten = ({ today }: Save, id: string): boolean => today.isSpent ?? today.rivalsBeaten.includes(id);

export const claimLeagues = action((game, draft) => {
  ensureOpen(game, draft, 'arena');
  const due = draft.leaguesDue.flatMap((id) => game.leagues.find((league) => league.id === id) ?? []);
  ensure(due.length > 0, { en: 'There is nothing to claim.', ko: '받을 보상이 없습니다.' });
  const gains = noGains();
  for (const league of due) award(game, draft, gains, league);
  draft.leaguesDue = draft.leaguesDue.filter((id) => !due.some((league) => league.id === id));
  for (const { league } of Object.values(draft.otherWeeks)) {
    if (league && !draft.leaguesDue.includes(league.id)) league.isClaimed = true;
  }
  draft.report = { kind: 'prize', source: 'league', gains };
});

export function stockLeft(game: Game, save: Save, id: string): number {
  if (save.thisWeek.isSpent) return 0;
  return Math.max(0, (game.medalShop.find(id)?.weekly ?? 0) - countOf(save.thisWeek.bought, id));
}

export const buyWithMedals = action((game, draft, id: string) => {
  ensureOpen(game, draft, 'arena');
  ensure(stockLeft(game, draft, id) > 0, { en: 'Sold out until next week.', ko: '다음 주까지 품절입니다.' });
  const offer = game.medalShop.get(id);
  pay(draft, 'medals', offer.price);
  addCount(draft.thisWeek.bought, id, 1);
  const gains = noGains();
  award(game, draft, gains, offer);
  draft.report = { kind: 'prize', source: 'medals', gains };
});
