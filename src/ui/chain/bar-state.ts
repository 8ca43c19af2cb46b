import type { BattleState } from '../../client-api.ts';
import type { Tables } from '../../mod-api.ts';
import { type BattleEvent, isEvent } from '../../mod-api.ts';
import { BlockAdded, BlockRemoved, FollowUpOffered, GaugeChanged } from '../../mods/chain/components.ts';
import { BAR_LENGTH, groupAt, WILD } from '../../mods/chain/groups.ts';
import { statusesTable, stopsBearer } from '../../mods/statuses/table.ts';

export interface Block {
  readonly id: number;
  /** Null for a wild block. */
  readonly hero: string | null;
  /** A label, such as `chain-skills:slash`. */
  readonly skill: string;
}

export interface Offer {
  readonly hero: string | null;
  readonly skill: string;
  readonly turns: number;
  /** Its event's position in the replay. */
  readonly at: number;
}

export interface BarState {
  readonly blocks: readonly Block[];
  readonly gauge: number;
  readonly offer?: Offer;
}

/** The bar after `played` events. */
export function barAt(events: readonly BattleEvent[], played: number): BarState {
  let blocks: Block[] = [];
  let gauge = 0;
  let offer: Offer | undefined;
  for (const [at, event] of events.slice(0, played).entries()) {
    if (isEvent(event, BlockAdded) && blocks.length < BAR_LENGTH)
      blocks.push({ id: event.block, hero: event.unit, skill: event.skill });
    if (isEvent(event, BlockRemoved)) blocks = blocks.filter(({ id }) => id !== event.block);
    if (isEvent(event, GaugeChanged)) gauge = event.gauge;
    if (isEvent(event, FollowUpOffered))
      offer = event.turns > 0 ? { hero: event.unit, skill: event.skill, turns: event.turns, at } : undefined;
  }
  return { blocks, gauge, offer };
}

/** What a tap at a place would spend, and whose skill it would cast: null for wild blocks alone. */
export function chainAt(blocks: readonly Block[], place: number): { spent: readonly Block[]; hero: string | null } {
  const owners = blocks.map(({ hero }) => (hero === null ? WILD : blocks.findIndex((first) => first.hero === hero)));
  const { start, length, owner } = groupAt(owners, blocks.length, place);
  return { spent: blocks.slice(start, start + length), hero: owner === WILD ? null : blocks[owner].hero };
}

/** The label of a status that keeps this hero from casting. */
export function hindranceOf(tables: Tables, { units }: BattleState, hero: string | null): string | undefined {
  return tables
    .rows(statusesTable)
    .filter(stopsBearer)
    .map(({ id }) => `statuses:${id}`)
    .find((label) => hero !== null && units.get(hero)?.statuses.has(label));
}
