import { type BattleEvent, type Content, isEvent, RoundStarted, type Row, TurnStarted } from '../../mod-api.ts';
import { Broke, Deployed, Jolted, Slid, TacticUsed, Woke } from '../../slingshot/battle/events.ts';
import { patchesIn } from '../../slingshot/battle/mode.ts';
import type { Patch } from '../../slingshot/field/field.ts';
import { remainsOf } from '../../slingshot/field/knocks.ts';
import { movedTo, type Point } from '../../slingshot/field/shapes.ts';
import {
  type PatchFile,
  type Tactic,
  type Troop,
  tacticsTable,
  terrainTable,
  troopsTable,
} from '../../slingshot/tables.ts';

export interface Token extends Point {
  readonly id: string;
  readonly troop: Troop;
  readonly tactic: Tactic | undefined;
  readonly readyAt: number;
  readonly isAwake: boolean;
  readonly hasActed: boolean;
}

/** A battle's ground as its file gives it. A replay may name terrain that today's tables lack, which is left out. */
export function groundOf(content: Content, battle: Row): Patch[] {
  const listed = (battle['ninefold:ground'] ?? battle.ground) as readonly PatchFile[] | undefined;
  const named = (Array.isArray(listed) ? listed : []).map((patch) => ({
    ...patch,
    type: content.names.find(terrainTable.name, String(patch.type)) ?? '',
  }));
  return patchesIn(content, named);
}

/** A trap stays hidden. */
export const isSeen = ({ terrain }: Patch): boolean => terrain !== undefined && !terrain.trap;

/** The field after some of a battle's events. It only repeats what they say. */
export class Picture {
  tokens = new Map<string, Token>();
  patches: Patch[] = [];
  private played = Number.POSITIVE_INFINITY;

  constructor(
    private readonly content: Content,
    private readonly replay: { readonly battle: Row; readonly events: readonly BattleEvent[] },
  ) {}

  /** Goes on to, or back to, the point after so many events. */
  at(played: number): this {
    const { events, battle } = this.replay;
    if (played < this.played) {
      this.played = 0;
      this.tokens = new Map();
      this.patches = groundOf(this.content, battle);
      // Everyone is on the field before the first event.
      for (const event of events.filter((each) => isEvent(each, Deployed)).toReversed()) this.apply(event);
    }
    while (this.played < played) this.apply(events[this.played++]);
    return this;
  }

  private change(id: string | null, change: Partial<Token>): void {
    const token = this.tokens.get(id ?? '');
    if (token) this.tokens.set(token.id, { ...token, ...change });
  }

  private apply(event: BattleEvent): void {
    const { content } = this;
    const patch = this.patches[Number(event.patch)];
    if (isEvent(event, Deployed)) {
      const troops = content.rows(troopsTable);
      const troop = troops.find(({ id }) => event.troop.endsWith(`:${id}`)) ?? troops[0];
      const tactic = content.rows(tacticsTable).find(({ id }) => event.tactic.endsWith(`:${id}`));
      const id = String(event.unit);
      this.tokens.set(id, { id, x: event.x, y: event.y, troop, tactic, readyAt: 0, isAwake: false, hasActed: false });
    } else if (isEvent(event, Slid)) this.change(event.unit, { x: event.x, y: event.y });
    else if (isEvent(event, Woke)) this.change(event.unit, { isAwake: true });
    else if (isEvent(event, TacticUsed)) this.change(event.unit, { readyAt: event.readyAt });
    else if (isEvent(event, TurnStarted)) this.change(event.unit, { hasActed: true });
    else if (isEvent(event, RoundStarted)) for (const id of this.tokens.keys()) this.change(id, { hasActed: false });
    else if (isEvent(event, Jolted) && patch) {
      this.patches[patch.index] = { ...patch, shape: movedTo(patch.shape, event), durability: event.durability };
    } else if (isEvent(event, Broke) && patch?.terrain) {
      const terrain = content.rows(terrainTable).find(({ id }) => id === patch.terrain?.leaves);
      const shape = remainsOf(patch.terrain, patch.shape);
      this.patches[patch.index] = { ...patch, terrain, shape, durability: terrain?.durability ?? 0 };
    }
  }
}
