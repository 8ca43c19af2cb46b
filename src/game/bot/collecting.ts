import { ALL_CELLS } from '../../modes/grid/cells.ts';
import { claimMilestones } from '../collection/codex.ts';
import { expToReach, spendExp } from '../collection/experience.ts';
import { fuse } from '../collection/fusion.ts';
import { summon } from '../collection/summon.ts';
import { isOpen } from '../features.ts';
import { arrange, partySize } from '../heroes/party.ts';
import { buyChest } from '../town/treasures.ts';
import type { Player } from './player.ts';
import { repeatedly } from './repeatedly.ts';

/** It buys a treasure chest for so many summons. */
const SUMMONS_A_CHEST = 5;

const isMain = ({ game, save }: Player, id: string): boolean =>
  game.legends.find(save.heroes[id].palette)?.kind === 'main';

/** The heroes whom it raises: the best by grade, with main heroes a grade ahead because they keep what they are given. */
export function favourites(player: Player): string[] {
  const { heroes } = player.save;
  const promiseOf = (id: string): number => heroes[id].grade + (isMain(player, id) ? 1.5 : 0);
  return ranked(player)
    .sort((a, b) => promiseOf(b) - promiseOf(a))
    .slice(0, partySize(player.game));
}

/** By grade and then level. Members win ties, so that the party does not churn. */
function ranked({ save, memberIds }: Player): string[] {
  const { heroes } = save;
  const ids = new Set([...memberIds, ...Object.keys(heroes)]);
  return [...ids].sort((a, b) => heroes[b].grade - heroes[a].grade || heroes[b].level - heroes[a].level);
}

function field(player: Player, ids: readonly string[]): void {
  const { party } = player.save;
  if (ids.length === party.length && party.every(({ hero }) => ids.includes(hero))) return;
  const staying = party.filter(({ hero }) => ids.includes(hero));
  const cells = new Set([...party, ...player.game.starters].map(({ cell }) => cell).concat(ALL_CELLS));
  const free = [...cells].filter((cell) => !staying.some((member) => member.cell === cell));
  const joining = ids.filter((id) => !staying.some(({ hero }) => hero === id));
  player.do(arrange, [...staying, ...joining.map((hero, index) => ({ hero, cell: free[index] }))]);
}

function fieldTheBest(player: Player): void {
  field(player, ranked(player).slice(0, partySize(player.game)));
}

/** The pair of a grade that is nearest to max level. One of the two is on the bench, so the party stays full. */
function pairToFuse(player: Player, grade: number): string[] | undefined {
  const { game, save, memberIds } = player;
  const lacks = (id: string): number => expToReach(game, save.heroes[id]);
  const ofGrade = Object.keys(save.heroes)
    .filter((id) => save.heroes[id].grade === grade && !isMain(player, id))
    .sort((a, b) => lacks(a) - lacks(b));
  const benched = ofGrade.find((id) => !memberIds.includes(id));
  const other = ofGrade.find((id) => id !== benched);
  if (benched === undefined || other === undefined) return undefined;
  return lacks(benched) + lacks(other) <= save.expPool ? [benched, other] : undefined;
}

function fuseUpwards(player: Player): void {
  for (let grade = 1; grade < player.game.topGrade; grade++) {
    for (let pair = pairToFuse(player, grade); pair; pair = pairToFuse(player, grade)) {
      const [first, second] = pair;
      const others = player.memberIds.filter((id) => id !== second);
      if (others.length === 0) return;
      player.tryTo(spendExp, pair);
      field(player, others);
      player.do(fuse, first, second, true);
      fieldTheBest(player);
    }
  }
}

/** No more heroes could then make it stronger, so the bot stops making them. */
const isPartyComplete = ({ game, save, memberIds }: Player): boolean =>
  memberIds.every((id) => save.heroes[id].grade >= game.topGrade);

function spendGems(player: Player): void {
  repeatedly(() => {
    if (isPartyComplete(player)) return player.tryTo(buyChest);
    if (!player.tryTo(summon, 1)) return false;
    if (player.save.summons % SUMMONS_A_CHEST === 0) player.tryTo(buyChest);
    return true;
  });
}

/** Turns gems and the experience pool into higher grades. */
export function buildCollection(player: Player): void {
  const { game } = player;
  player.tryTo(claimMilestones);
  spendGems(player);
  fieldTheBest(player);
  if (isOpen(game, player.save, 'fusion') && !isPartyComplete(player)) fuseUpwards(player);
  player.tryTo(spendExp, [...new Set([...favourites(player), ...player.memberIds])]);
  fieldTheBest(player);
}
