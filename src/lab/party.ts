import { foldCase } from '../content/draft.ts';
import { InputError, quote, unknownName } from '../content/problems.ts';
import type { Row } from '../content/table.ts';
import type { Game } from '../game/game.ts';
import { levelCap } from '../game/heroes/heroes.ts';
import { partySize, type Recruit } from '../game/heroes/party.ts';
import { ALL_CELLS } from '../modes/grid/cells.ts';
import type { Level } from './questions.ts';

export type Strength = Pick<Recruit, 'grade' | 'level'>;

const LARGEST_ROSTER = 32;

export function strengthOf(game: Game, grade: number, level: Level): Strength {
  if (!Number.isInteger(grade) || grade < 1 || grade > game.topGrade) {
    throw InputError.at('grade', `expected a whole number from 1 to ${game.topGrade}, got ${quote(grade)}`);
  }
  const cap = levelCap(game, grade);
  if (level === 'max') return { grade, level: cap };
  if (Number.isInteger(level) && level >= 1 && level <= cap) return { grade, level };
  throw InputError.at('level', `expected max or 1 to ${cap}, the cap of grade ${grade}, got ${quote(level)}`);
}

/** By its id, or by its name in either language. */
export function idIn({ content }: Game, table: string, noun: string, text: string): string {
  const isNamedSo = ({ name, nameKo }: Row): boolean => [name, nameKo].map(foldCase).includes(foldCase(text));
  const id = content.names.find(table, text) ?? (content.tables.get(table)?.find(isNamedSo)?.id as string | undefined);
  if (id === undefined) throw InputError.at('', unknownName(noun, text, content.names.idsOf(table)));
  return id;
}

/** A starter's own colour, or else the first of the class's element. */
function usualPalette(game: Game, heroClass: string): string {
  const { element } = game.classes.get(heroClass);
  const starter = game.starters.find((row) => row.class === heroClass);
  return starter?.palette ?? (game.colours.find((row) => row.element === element) ?? game.colours[0]).id;
}

function readMember(game: Game, entry: string): { class: string; palette: string; cell?: number } {
  const [, name, palette, cell] = entry.match(/^([^:@]+)(?::([^:@]+))?(?:@([1-9]))?$/) ?? [];
  if (name === undefined) {
    throw InputError.at('', `expected class, class:palette or class:palette@cell (1 to 9), got ${quote(entry)}`);
  }
  const heroClass = idIn(game, 'heroes', 'hero class', name);
  return {
    class: heroClass,
    palette: palette === undefined ? usualPalette(game, heroClass) : idIn(game, 'palettes', 'palette', palette),
    cell: cell === undefined ? undefined : Number(cell),
  };
}

/** Reads `warrior,mage:ember@5`. A hero with no cell takes that of the starter of its class, or else the next free. */
export function readParty(game: Game, text: string | undefined, strength: Strength, isRoster = false): Recruit[] {
  const entries = text?.split(/[\s,;|]+/).filter(Boolean);
  const members = entries?.map((entry) => readMember(game, entry)) ?? game.starters;
  const most = isRoster ? LARGEST_ROSTER : partySize(game);
  if (members.length === 0 || members.length > most) {
    throw InputError.at('', `expected 1 to ${most} heroes, got ${members.length}`);
  }
  const cells = members.map(({ cell }) => cell);
  const repeated = cells.find((cell, index) => cell !== undefined && cells.indexOf(cell) < index);
  if (repeated && !isRoster) throw InputError.at('', `cell ${repeated} is used twice`);

  const firstFree = (wanted: readonly number[]): number | undefined => wanted.find((cell) => !cells.includes(cell));
  members.forEach((member, index) => {
    cells[index] ??= firstFree(game.starters.filter((row) => row.class === member.class).map(({ cell }) => cell));
  });
  return members.map(({ class: heroClass, palette }, index) => {
    cells[index] ??= firstFree([...game.starters.map(({ cell }) => cell), ...ALL_CELLS]);
    return { class: heroClass, palette, ...strength, cell: cells[index] ?? ALL_CELLS[0] };
  });
}

/** As `readParty` reads it. */
export function writeParty(party: readonly Recruit[]): string {
  return party.map((hero) => `${hero.class}:${hero.palette}@${hero.cell}`).join(',');
}
