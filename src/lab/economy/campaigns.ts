import { InputError, quote, within } from '../../content/problems.ts';
import { createCampaignGame, type LongCampaign, playLongCampaign } from '../../game/bot/campaign.ts';
import type { Game } from '../../game/game.ts';
import { type Habits, playersTable } from '../../game/tables/players.ts';
import type { Lab } from '../lab.ts';
import type { Settings } from '../questions.ts';
import { readSettings, ruleEdit, unknownKey } from '../settings.ts';

/** All that decides a campaign, but its seed. */
export interface CampaignSetup {
  readonly set: Settings;
  readonly isAfter: boolean;
  readonly player: string;
  readonly days: number;
  /** Bundled activities to leave out. */
  readonly without: readonly string[];
}

/** The game builds its own battles, so a rule has to be set in the table, and a unit's field cannot be set at all. */
export function gameOf(lab: Lab, { set, isAfter, without }: CampaignSetup): Game {
  const base = lab.engineWith({}, isAfter);
  const { rules, units, unknown } = readSettings(base, set);
  if (unknown.length > 0) throw unknownKey(base.content, unknown[0], []);
  if (units.length > 0) {
    const advice = `set a cell of a table instead, such as heroes.warrior.${units[0].field}`;
    throw InputError.at(
      '',
      `the key ${quote(units[0].key)} names a unit of one battle, and a campaign has many; ${advice}`,
    );
  }
  const edited = lab.engineWith(set, isAfter);
  const edits = Object.entries(rules).flatMap(([rule, value]) =>
    value === undefined ? [] : ruleEdit(edited.content, rule, String(value)),
  );
  return createCampaignGame(edits.length > 0 ? within('set', () => edited.edited(edits)) : edited, without);
}

export function habitsOf({ content }: Game, player: string): Habits {
  const rows = content.rows(playersTable);
  const habits = rows.find(({ id }) => id.toLowerCase() === player.toLowerCase());
  if (habits) return habits;
  const ids = rows.map(({ id }) => id);
  throw InputError.at(
    'player',
    `expected one row of players.csv (${ids.join(', ') || 'it has none'}), got ${quote(player)}`,
  );
}

/** The seeds follow one another, so `campaign --seed` can play any of them alone. */
export function playCampaigns(
  lab: Lab,
  setup: CampaignSetup,
  seed: number,
  from: number,
  runs: number,
): LongCampaign[] {
  const game = gameOf(lab, setup);
  const habits = habitsOf(game, setup.player);
  return Array.from({ length: runs }, (_, run) =>
    playLongCampaign(game, (seed + from + run) >>> 0, habits, setup.days),
  );
}
