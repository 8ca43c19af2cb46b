import { needsCamp } from './activities/stages/field.ts';
import { isInTown } from './activities/stages/map.ts';
import { countStars, nextStage, STARS, starsOf } from './activities/stages/progress.ts';
import type { Game, Region, Stage } from './game.ts';
import { isUsable, powerOf, sheetOf } from './heroes/heroes.ts';
import { type Member, membersOf, partyHealth, partySize } from './heroes/party.ts';
import { booksOwned, booksToTrain } from './heroes/skill-training.ts';
import { upgradesFor } from './items/equipping.ts';
import { action } from './state/action.ts';
import { noteDeclined } from './state/declined.ts';
import type { Save } from './state/save.ts';

/** What the game suggests doing next. */
export type Suggestion =
  | { readonly kind: 'stage'; readonly stage: Stage }
  | { readonly kind: 'travel'; readonly region: Region }
  | { readonly kind: 'town'; readonly why: 'fallen' | 'wounded' | 'travel' }
  | { readonly kind: 'camp' }
  | { readonly kind: 'equip'; readonly gearIds: readonly string[] }
  | { readonly kind: 'train'; readonly heroId: string }
  /** Without `outId`, the party has room. */
  | { readonly kind: 'swap'; readonly inId: string; readonly outId?: string }
  /** Every stage has all its stars. */
  | { readonly kind: 'finished' };

/** A hero on the bench who outranks a member of the same role and is no weaker or less trained, or who would fill an empty place. */
function betterRecruit(game: Game, save: Save): { inId: string; outId?: string } | undefined {
  const bare = (id: string): number => powerOf(game, sheetOf(game, save.heroes[id]));
  const roleOf = (id: string): unknown => game.classes.get(save.heroes[id].class).role;
  const members = save.party.map(({ hero }) => hero).sort((a, b) => bare(a) - bare(b));
  const bench = Object.keys(save.heroes)
    .filter((id) => !members.includes(id) && isUsable(game, save.heroes[id]) && !save.declined.includes(`swap ${id}`))
    .sort((a, b) => save.heroes[b].grade - save.heroes[a].grade || save.heroes[b].level - save.heroes[a].level);
  if (bench.length > 0 && members.length < partySize(game)) return { inId: bench[0] };
  for (const inId of bench) {
    const { grade, skillLevel } = save.heroes[inId];
    const outId = members.find((id) => {
      const member = save.heroes[id];
      const isOutdone = member.grade < grade && member.skillLevel <= skillLevel && bare(id) <= bare(inId);
      return isOutdone && roleOf(id) === roleOf(inId);
    });
    if (outId !== undefined) return { inId, outId };
  }
  return undefined;
}

function trainee(game: Game, save: Save): string | undefined {
  const books = booksOwned(game, save);
  const members = save.party
    .map(({ hero }) => hero)
    .sort((a, b) => save.heroes[a].skillLevel - save.heroes[b].skillLevel);
  return members.find((id) => (booksToTrain(game, save.heroes[id]) ?? Number.POSITIVE_INFINITY) <= books);
}

export function isBadlyHurt(game: Game, members: readonly Member[]): boolean {
  return partyHealth(members) < game.settings.woundedPercent;
}

export function restNeeded(game: Game, save: Save): Suggestion | undefined {
  const members = membersOf(game, save);
  const standing = members.filter(({ hp }) => hp > 0);
  const isHurt = isBadlyHurt(game, standing);
  // Survivors camp before they carry the fallen home, since the way there has monsters too.
  if (isHurt && needsCamp(save) && save.supplies >= game.settings.campSupplies) return { kind: 'camp' };
  if (standing.length < members.length) return { kind: 'town', why: 'fallen' };
  return isHurt ? { kind: 'town', why: 'wounded' } : undefined;
}

/** What turning a suggestion down is remembered by: until the next battle, another book, new gear, or for that hero. */
function keysOf(game: Game, save: Save, suggestion: Suggestion): string[] {
  switch (suggestion.kind) {
    case 'camp':
    case 'town':
      return suggestion.kind === 'town' && suggestion.why === 'travel' ? [] : [`rest ${save.battles}`];
    case 'train':
      return [`train ${booksOwned(game, save)} ${save.party.map(({ hero }) => save.heroes[hero].skillLevel)}`];
    case 'equip':
      return suggestion.gearIds.map((id) => `equip ${id}`);
    case 'swap':
      return [`swap ${suggestion.inId}`];
    default:
      return [];
  }
}

/** The way to the next stage is no advice, and cannot be turned down. */
export const canDecline = (game: Game, save: Save, suggestion: Suggestion): boolean =>
  keysOf(game, save, suggestion).length > 0;

export const decline = action((game, draft, suggestion: Suggestion) => {
  for (const key of keysOf(game, draft, suggestion)) noteDeclined(draft, key);
});

function* adviceFor(game: Game, save: Save): Generator<Suggestion | undefined> {
  if (isInTown(game, save)) {
    const recruit = betterRecruit(game, save);
    yield recruit && { kind: 'swap', ...recruit };
  } else {
    yield restNeeded(game, save);
  }
  const members = save.party.map(({ hero }) => hero);
  yield { kind: 'equip', gearIds: upgradesFor(game, save, members).map(({ gearId }) => gearId) };
  const heroId = trainee(game, save);
  if (heroId !== undefined) yield { kind: 'train', heroId };
}

export function suggest(game: Game, save: Save): Suggestion {
  for (const advice of adviceFor(game, save)) {
    if (advice && keysOf(game, save, advice).some((key) => !save.declined.includes(key))) return advice;
  }

  const inTown = isInTown(game, save);
  const allStars = Object.keys(STARS).length;
  const stage = nextStage(game, save) ?? game.stages.all.find((each) => countStars(starsOf(save, each)) < allStars);
  if (!stage) return { kind: 'finished' };
  if (stage.region === save.place.region) return { kind: 'stage', stage };
  return inTown ? { kind: 'travel', region: game.regions.get(stage.region) } : { kind: 'town', why: 'travel' };
}
