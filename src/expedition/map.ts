import { createLuck, type Luck } from '../mod-api.ts';
import { actOf, type Realm, type RunView } from './run.ts';
import { actsTable, CAMP, eventsTable, type FightKind, fightsTable, type PlaceKind, WIDEST_FLOOR } from './tables.ts';

export interface Place {
  readonly kind: PlaceKind;
  /** Its fight or its event. A shop has none. */
  readonly row?: string;
  /** The places on the next floor that it leads to. */
  readonly next: readonly number[];
}

/**
 * Paths go straight on or to the next lane, and never cross. Two lanes are joined one way on one floor and the other way
 * on the next, so no lane goes long without a choice. Floors of different widths are joined every way.
 */
function pathsFrom(floor: number, slants: readonly number[], width: number, nextWidth: number): number[][] {
  const lanes = (count: number): number[] => Array.from({ length: count }, (_, lane) => lane);
  if (width !== nextWidth) return lanes(width).map(() => lanes(nextWidth));
  const paths = lanes(width).map((lane) => [lane]);
  for (const lane of lanes(width - 1)) {
    if ((floor + slants[lane]) % 2 === 0) paths[lane].push(lane + 1);
    else paths[lane + 1].unshift(lane);
  }
  return paths;
}

/** Returns a function that deals these in a shuffled order, and starts again once all have been dealt. */
function dealerOf(luck: Luck, ids: readonly string[]): () => string | undefined {
  const shuffled = luck.several(ids.toSorted(), ids.length);
  let dealt = 0;
  return () => shuffled[dealt++ % shuffled.length];
}

/** The floors of the present act. No event comes in two acts, as long as there are enough. */
export function floorsOf(realm: Realm, run: RunView): Place[][] {
  const { content } = realm;
  const { id: act, floors } = actOf(realm, run);
  const luck = createLuck(run.seed, `map ${run.act}`);
  const fights = content.rows(fightsTable).filter((fight) => fight.act === act);
  const fightsOf = (kind: FightKind): string[] => fights.filter((fight) => fight.kind === kind).map(({ id }) => id);

  const events = content.rows(eventsTable).map(({ id }) => id);
  const event = dealerOf(
    createLuck(run.seed, 'events'),
    events.filter((id) => id !== CAMP),
  );
  const earlier = content
    .rows(actsTable)
    .slice(0, run.act)
    .flatMap((each) => each.floors.flat());
  for (const kind of earlier) if (kind === 'event') event();

  const dealers: Readonly<Record<PlaceKind, () => string | undefined>> = {
    battle: dealerOf(luck, fightsOf('battle')),
    elite: dealerOf(luck, fightsOf('elite')),
    boss: dealerOf(luck, fightsOf('boss')),
    event,
    camp: () => events.find((id) => id === CAMP),
    shop: () => undefined,
  };

  const slants = Array.from({ length: WIDEST_FLOOR }, () => luck.between(0, 1));
  return floors.map((kinds, floor) => {
    const paths = pathsFrom(floor, slants, kinds.length, floors[floor + 1]?.length ?? 0);
    return luck.several(kinds, kinds.length).map((kind, lane) => ({ kind, row: dealers[kind](), next: paths[lane] }));
  });
}

/** The places on the next floor that the party can go to. */
export function waysOn(map: readonly (readonly Place[])[], { path }: RunView): readonly number[] {
  return path.length === 0 ? [...map[0].keys()] : map[path.length - 1][path[path.length - 1]].next;
}
