import { foldCase } from '../content/draft.ts';
import { InputError, quote, unknownName, within } from '../content/problems.ts';
import type { Row } from '../content/table.ts';
import type { Game } from '../game/game.ts';
import { isUsable, levelCap, newHero, powerOf } from '../game/heroes/heroes.ts';
import { partySize, sheetWearing } from '../game/heroes/party.ts';
import { type Recruit, recruitOf, recruitsOf } from '../game/heroes/recruits.ts';
import { canWear, slotOf } from '../game/items/gear.ts';
import { type Gear, MOST_BONUS, type Save } from '../game/state/save.ts';
import { BONUSES } from '../game/tables/gear-tables.ts';
import { ALL_CELLS } from '../modes/grid/cells.ts';
import { HIGHEST_SKILL_LEVEL } from '../mods/skills/table.ts';
import { checkWhole } from './checks.ts';
import type { Level } from './questions.ts';

export type Strength = Pick<Recruit, 'grade' | 'level'>;

/** For the heroes that give none of their own. What is left out is as in the save, or else 1. */
export interface Asked {
  readonly grade?: number;
  readonly level?: Level;
}

/** A hero who has no cell yet. */
type Member = Omit<Recruit, 'cell'> & { readonly cell?: number };

const LARGEST_ROSTER = 32;
const TRAITS = ['grade', 'level', 'skill', 'enhance', 'gear', ...BONUSES];
const NEW = { grade: 1, level: 1 };

export function strengthOf(game: Game, grade: number, level: Level): Strength {
  const cap = levelCap(game, checkWhole('grade', grade, 1, game.topGrade));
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

/** Splits `name+key=value+key=value`, which is how both a hero and a stage are given more detail. */
export function detailsOf(entry: string): [name: string, details: [key: string, value: string][]] {
  const [name, ...parts] = entry.split('+');
  const details = parts.map((part): [string, string] => {
    const [, key, value] = part.match(/^([^=]+)=(.+)$/s) ?? [];
    if (key === undefined) throw InputError.at(entry, `expected key=value after each +, got ${quote(part)}`);
    return [key, value];
  });
  return [name, details];
}

/** A starter's own colour, or else the first of the class's element. */
function usualPalette(game: Game, heroClass: string): string {
  const { element } = game.classes.get(heroClass);
  const starter = game.starters.find((row) => row.class === heroClass);
  return starter?.palette ?? (game.colours.find((row) => row.element === element) ?? game.colours[0]).id;
}

function newMember(game: Game, name: string, colour: string | undefined): Member {
  const heroClass = idIn(game, 'heroes', 'hero class', name);
  const palette = colour === undefined ? usualPalette(game, heroClass) : idIn(game, 'palettes', 'palette', colour);
  return { class: heroClass, palette, ...NEW };
}

/** By id, or the first of a class and colour that is not taken: the party's own, and then the strongest on the bench. */
function ownedMember(game: Game, save: Save, name: string, colour: string | undefined, taken: Member[]): Member {
  const isId = /^h\d+$/.test(name);
  const wanted = isId ? undefined : newMember(game, name, colour);
  const cellOf = (id: string): number | undefined => save.party.find(({ hero }) => hero === id)?.cell;
  const [best] = Object.entries(save.heroes)
    .filter(([id, hero]) => (wanted ? hero.class === wanted.class : id === name) && isUsable(game, hero))
    .filter(([, hero]) => colour === undefined || hero.palette === idIn(game, 'palettes', 'palette', colour))
    .filter(([id]) => !taken.some(({ hero }) => hero === id))
    .map(([id, hero]) => ({ id, cell: cellOf(id), power: powerOf(game, sheetWearing(game, save, hero)) }))
    .sort((a, b) => Number(b.cell !== undefined) - Number(a.cell !== undefined) || b.power - a.power);
  if (!best) throw InputError.at('', `the save has no such hero${taken.length > 0 ? ' besides those before it' : ''}`);
  return { ...recruitOf(save, best.id, 0), cell: undefined };
}

/** `iron-sword` or `iron-sword:rare`. It has no rolled options. */
function readGear(game: Game, member: Member, text: string): Gear {
  const [name, rarity] = game.content.names.find('items', text) ? [text] : text.split(/:(?=[^:]*$)/);
  const item = idIn(game, 'items', 'item', name);
  const piece = {
    item,
    rarity: rarity === undefined ? game.rarities.all[0].id : idIn(game, 'rarities', 'rarity', rarity),
    options: [],
  };
  if (!slotOf(game, item)) throw InputError.at('gear', `${quote(item)} is no gear`);
  if (!canWear(game, newHero(member), piece))
    throw InputError.at('gear', `a ${member.class} cannot use ${quote(item)}`);
  return piece;
}

function numberIn(key: string, text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw InputError.at(key, `expected a whole number, got ${quote(text)}`);
}

function withTrait(game: Game, member: Member, key: string, text: string): Member {
  if (key === 'skill') return { ...member, skillLevel: checkWhole(key, numberIn(key, text), 1, HIGHEST_SKILL_LEVEL) };
  if (key === 'enhance')
    return { ...member, enhance: checkWhole(key, numberIn(key, text), 0, game.enhancements.all.length) };
  if (key === 'gear') {
    const piece = readGear(game, member, text);
    const others = member.gear?.filter(({ item }) => slotOf(game, item) !== slotOf(game, piece.item)) ?? [];
    return { ...member, gear: [...others, piece] };
  }
  return { ...member, bonuses: { ...member.bonuses, [key]: checkWhole(key, numberIn(key, text), 0, MOST_BONUS) } };
}

function withStrength(game: Game, member: Member, { grade, level }: Asked): Member {
  if (grade === undefined && level === undefined) return member;
  return { ...member, ...strengthOf(game, grade ?? member.grade, level ?? member.level) };
}

function withDetails(game: Game, member: Member, details: readonly [string, string][], asked: Asked): Member {
  const strength = { ...asked };
  const seen = new Set<string>();
  let detailed = member;
  for (const [key, text] of details) {
    if (!TRAITS.includes(key))
      throw InputError.at('', `${unknownName('key', key, TRAITS)}; a hero takes ${TRAITS.join(', ')}`);
    if (key === 'grade') strength.grade = numberIn(key, text);
    else if (key === 'level') strength.level = text === 'max' ? text : numberIn(key, text);
    else detailed = withTrait(game, detailed, key, text);
    const place = key === 'gear' ? String(slotOf(game, detailed.gear?.at(-1)?.item ?? '')) : key;
    if (seen.has(place)) throw InputError.at('', `its ${place} is given twice`);
    seen.add(place);
  }
  return withStrength(game, detailed, strength);
}

function readMembers(game: Game, text: string, asked: Asked, save: Save | undefined): Member[] {
  const members: Member[] = [];
  for (const entry of text
    .split(/[\s,;|]+/)
    .filter(Boolean)
    .slice(0, LARGEST_ROSTER + 1)) {
    const [head, details] = detailsOf(entry);
    const [, name, colour, cell] = head.match(/^([^:@]+)(?::([^:@]+))?(?:@([1-9]))?$/) ?? [];
    if (name === undefined) {
      throw InputError.at('', `expected class, class:palette or class:palette@cell (1 to 9), got ${quote(entry)}`);
    }
    const plain = save
      ? within(head, () => ownedMember(game, save, name, colour, members))
      : newMember(game, name, colour);
    const member = within(head, () => withDetails(game, plain, details, asked));
    members.push({ ...member, cell: cell === undefined ? undefined : Number(cell) });
  }
  return members;
}

/** A hero with no cell takes its own in the save, or that of the starter of its class, or else the next free. */
function onCells(game: Game, members: readonly Member[], save: Save | undefined): Recruit[] {
  const cells = members.map(({ cell }) => cell);
  const firstFree = (wanted: readonly { cell: number }[]): number | undefined =>
    wanted.find(({ cell }) => !cells.includes(cell))?.cell;
  const usual = save?.party ?? game.starters;
  members.forEach((member, index) => {
    const own = save?.party.filter(({ hero }) => hero === member.hero);
    cells[index] ??= firstFree(own ?? game.starters.filter((row) => row.class === member.class));
  });
  return members.map((member, index) => {
    cells[index] ??= firstFree([...usual, ...ALL_CELLS.map((cell) => ({ cell }))]);
    return { ...member, cell: cells[index] ?? ALL_CELLS[0] };
  });
}

/**
 * Reads `warrior,mage:ember@5+level=8+gear=ash-staff`. With a save, each is one of its heroes. With no text, it is the save's
 * party, or else the starters.
 */
export function readParty(
  game: Game,
  text: string | undefined,
  asked: Asked,
  isRoster = false,
  save?: Save,
): Recruit[] {
  const usual: Member[] = save
    ? recruitsOf(save)
    : game.starters.map(({ class: heroClass, palette, cell }) => ({ class: heroClass, palette, ...NEW, cell }));
  const members =
    text === undefined
      ? usual.map((member) => withStrength(game, member, asked))
      : readMembers(game, text, asked, save);
  const most = isRoster ? LARGEST_ROSTER : partySize(game);
  if (members.length === 0 || members.length > most) {
    const count = members.length > LARGEST_ROSTER ? 'more' : members.length;
    throw InputError.at('', `expected 1 to ${most} heroes, got ${count}`);
  }
  const cells = members.map(({ cell }) => cell);
  const repeated = cells.find((cell, index) => cell !== undefined && cells.indexOf(cell) < index);
  if (repeated && !isRoster) throw InputError.at('', `cell ${repeated} is used twice`);
  return onCells(game, members, save);
}

function detailsOfHero({ grade, level, skillLevel = 1, enhance = 0, gear = [], bonuses = {} }: Recruit): string[] {
  return [
    `grade=${grade}`,
    `level=${level}`,
    ...(skillLevel > 1 ? [`skill=${skillLevel}`] : []),
    ...(enhance > 0 ? [`enhance=${enhance}`] : []),
    ...gear.map(({ item, rarity }) => `gear=${item}:${rarity}`),
    ...Object.entries(bonuses).map(([bonus, amount]) => `${bonus}=${amount}`),
  ];
}

/** Whether a party is more than classes on cells at one grade and level. */
export function isDetailed(party: readonly Recruit[]): boolean {
  const [{ grade, level }] = party;
  return party.some((hero) => detailsOfHero(hero).length > 2 || hero.grade !== grade || hero.level !== level);
}

/** As `readParty` reads it, except that gear loses its rolled options. */
export function writeParty(party: readonly Recruit[], hasDetails = isDetailed(party)): string {
  const entryOf = (hero: Recruit): string =>
    [`${hero.class}:${hero.palette}@${hero.cell}`, ...(hasDetails ? detailsOfHero(hero) : [])].join('+');
  return party.map(entryOf).join(',');
}

/** The mean of the heroes', to the nearest whole number. */
export function strengthOfParty(party: readonly Recruit[]): Strength {
  const meanOf = (key: keyof Strength): number =>
    Math.round(party.reduce((sum, hero) => sum + hero[key], 0) / party.length);
  return { grade: meanOf('grade'), level: meanOf('level') };
}
