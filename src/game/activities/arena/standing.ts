import type { Game, League } from '../../game.ts';
import type { Save } from '../../state/save.ts';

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
