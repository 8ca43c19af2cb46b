import { partyLimit } from '../../../combat/party-limits.ts';
import { randomBits, scrambleText } from '../../../ecs/math.ts';
import { ALL_CELLS } from '../../../modes/grid/cells.ts';
import { ensureOpen } from '../../features.ts';
import type { Game, Rival } from '../../game.ts';
import { searchEnemyFormation, shuffled } from '../../heroes/formation-search.ts';
import { isUsable } from '../../heroes/heroes.ts';
import { membersOf, unitOfMember } from '../../heroes/party.ts';
import { slotOf } from '../../items/gear.ts';
import { sellPriceOf } from '../../items/shop.ts';
import { ensure, snapshotOf } from '../../state/action.ts';
import type { Champion, Hero, Save } from '../../state/save.ts';
import { GEAR_SLOTS } from '../../tables/gear-tables.ts';
import type { ProgressDraft } from '../activity.ts';
import { asAction } from '../draft.ts';
import { arena, checkedChampions, friendlyBout } from './arena.ts';
import { enemiesOfChampions, summedBonuses } from './champions.ts';

/** Rivals change with the week, and not with the save's rolls, so looking at one costs no luck. */
const keyOf = (save: Save, rival: Rival): number => randomBits(save.seed ^ scrambleText(rival.id), save.weeks.last);

/** The dearest pieces that the player owns, worn or not: the first of each slot, then the second, and so on. */
function bestGear(game: Game, { gear }: Save, rank: number): Hero['gear'] {
  const priceOf = (id: string): number => sellPriceOf(game, gear[id].item, gear[id].rarity);
  const dearestFirst = Object.keys(gear).sort((a, b) => priceOf(b) - priceOf(a));
  const pieces = GEAR_SLOTS.map((slot) => [
    slot,
    dearestFirst.filter((id) => slotOf(game, gear[id].item) === slot)[rank],
  ]);
  return Object.fromEntries(pieces.filter(([, id]) => id !== undefined));
}

/**
 * This week's party of a rival. It has all that the player's best heroes have, and the best gear, so benching or
 * undressing them gains nothing.
 */
export function rivalParty(game: Game, save: Save, rival: Rival): Champion[] {
  const key = keyOf(save, rival);
  const best = Object.values(save.heroes)
    .filter((hero) => isUsable(game, hero))
    .sort((a, b) => b.grade - a.grade || b.level - a.level || b.skillLevel - a.skillLevel);
  const classes = shuffled(game.classes.all, key);
  const colours = shuffled(game.colours, key + 1);
  return shuffled(ALL_CELLS, key + 2)
    .slice(0, partyLimit(game.engine.rules, 'enemies'))
    .map((cell, index) => {
      const model = { ...best[index % best.length], gear: bestGear(game, save, index) };
      const { grade, level, skillLevel, enhance } = model;
      const looks = { class: String(classes[index % classes.length].id), palette: colours[index % colours.length].id };
      return { ...looks, grade, level, skillLevel, enhance, cell, bonuses: summedBonuses(game, save, model) };
    });
}

export const isRivalBeaten = ({ today }: Save, id: string): boolean => today.isSpent ?? today.rivalsBeaten.includes(id);

/** The rival lines up against the party as it stands now. The player may then answer with another formation. */
export function faceRival(draft: ProgressDraft, rivalId: string): void {
  const { game } = draft;
  const save = snapshotOf(draft.save);
  ensureOpen(game, save, 'arena');
  const rival = game.rivals.find(rivalId);
  ensure(rival && !isRivalBeaten(save, rivalId), {
    en: 'That rival will fight again tomorrow.',
    ko: '이 상대와는 내일 다시 겨룰 수 있습니다.',
  });
  const party = rivalParty(game, save, rival);
  const battle = {
    heroes: membersOf(game, save).map(unitOfMember),
    enemies: enemiesOfChampions(game, party, rival.strength),
  };
  const cells = searchEnemyFormation(game, battle, rival.tries, keyOf(save, rival));
  draft.face(arena, { rival: rivalId, party: party.map((champion, index) => ({ ...champion, cell: cells[index] })) });
}

export const challengeRival = asAction(faceRival);

export function faceFriend(draft: ProgressDraft, party: readonly Champion[]): void {
  draft.face(friendlyBout, { party: checkedChampions(draft.game, party) });
}

export const challengeFriend = asAction(faceFriend);
