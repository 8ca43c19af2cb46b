import { computed, signal } from '@preact/signals';
import type { SideName } from '../../../combat/sides.ts';
import { SIDE_NAMES } from '../../../combat/sides.ts';
import { messageOf } from '../../../content/problems.ts';
import { isObject } from '../../../content/values.ts';
import type { Engine } from '../../../sim/engine.ts';
import type { AnyBattleFile } from '../../../sim/input/battle-file.ts';
import { fielded, unitOfSoldier } from '../../../slingshot/campaign/stages.ts';
import type { Soldier } from '../../../slingshot/campaign/tables.ts';
import { contains, distanceBetween, type Point, shapeOf } from '../../../slingshot/field/shapes.ts';
import { MODE, MOST_ENEMIES, MOST_PATCHES, type PatchFile, settingsIn } from '../../../slingshot/tables.ts';
import { say } from '../../language.ts';
import { toast } from '../../parts/toast.tsx';

export type Unit = AnyBattleFile['heroes'][number];
export type FieldBattle = AnyBattleFile & { readonly ground?: readonly PatchFile[] };

/** A unit or a patch, by its place in the battle's file. */
export interface Thing {
  readonly list: SideName | 'ground';
  readonly index: number;
}

export const SHAPES = ['circle', 'rectangle', 'polygon'] as const;

/** What a press on the field does. */
export type Brush =
  | { readonly kind: 'move' | 'erase' }
  | { readonly kind: 'unit'; readonly side: SideName; readonly soldier: Soldier }
  | { readonly kind: 'terrain'; readonly type: string };

const MOST_UNDONE = 100;
const FULL = { en: 'There is room for only {most}.', ko: '{most}개까지만 놓을 수 있습니다.' };

export const pointOf = ({ x, y }: Unit): Point => ({ x: Number(x), y: Number(y) });

const isPlaced = (unit: unknown): boolean => isObject(unit) && Number.isFinite(unit.x) && Number.isFinite(unit.y);

function isPatch(patch: unknown): boolean {
  if (!isObject(patch) || typeof patch.type !== 'string') return false;
  const { points, radius, width, length } = patch;
  if (Array.isArray(points)) return points.length >= 6 && points.length <= 32 && points.every(Number.isFinite);
  return isPlaced(patch) && (radius === undefined ? [width, length] : [radius]).every(Number.isFinite);
}

/** A link may hold an unfinished setup, which a reload must not lose. It only has to be something that can be drawn. */
export function canBeDrawn(value: unknown): value is FieldBattle {
  if (!isObject(value) || value.mode !== MODE) return false;
  const isList = (list: unknown, most: number, fits: (entry: unknown) => boolean): boolean =>
    Array.isArray(list) && list.length <= most && list.every(fits);
  return (
    SIDE_NAMES.every((side) => isList(value[side], MOST_ENEMIES, isPlaced)) &&
    isList(value.ground ?? [], MOST_PATCHES, isPatch)
  );
}

/** The battle that is being painted, and the way back through its changes. */
export class Sketch {
  readonly battle;
  readonly earlier = signal<readonly FieldBattle[]>([]);
  readonly brush = signal<Brush>({ kind: 'move' });
  readonly shape = signal<(typeof SHAPES)[number]>('circle');
  /** Of a polygon that is not closed yet. */
  readonly corners = signal<readonly Point[]>([]);
  readonly chosen = signal<Thing | undefined>(undefined);
  /** Of the units that are painted from now on. */
  readonly level = signal(1);
  readonly settings;

  readonly problem = computed(() => {
    try {
      this.engine.pack([this.battle.value]);
      return undefined;
    } catch (error) {
      return messageOf(error).replaceAll('battles[0]: ', '');
    }
  });

  constructor(
    readonly engine: Engine,
    battle: FieldBattle,
  ) {
    this.battle = signal(battle);
    this.settings = settingsIn(engine.content);
    this.level.value = Number(battle.enemies[0]?.level) || 1;
  }

  /** The changes of one stroke are undone together, so all but its first are `isAmendment`s. */
  change(battle: FieldBattle, isAmendment = false): void {
    if (!isAmendment) this.earlier.value = [...this.earlier.value.slice(1 - MOST_UNDONE), this.battle.value];
    this.battle.value = battle;
  }

  open(battle: FieldBattle): void {
    this.chosen.value = undefined;
    this.change(battle);
    this.level.value = Number(battle.enemies[0]?.level) || 1;
  }

  undo(): void {
    this.chosen.value = undefined;
    this.battle.value = this.earlier.value.at(-1) ?? this.battle.value;
    this.earlier.value = this.earlier.value.slice(0, -1);
  }

  private listOf(list: Thing['list']): readonly object[] {
    return this.battle.value[list] ?? [];
  }

  /** Any commands would be about another battle, so they go with the first change. */
  private setList(list: Thing['list'], entries: readonly object[], isAmendment = false): void {
    const { commands: _, ...battle } = this.battle.value;
    this.change({ ...battle, [list]: entries } as FieldBattle, isAmendment);
  }

  entryOf({ list, index }: Thing): Record<string, unknown> | undefined {
    return this.listOf(list)[index] as Record<string, unknown> | undefined;
  }

  thingAt(point: Point): Thing | undefined {
    const { ground = [], ...battle } = this.battle.value;
    const units = SIDE_NAMES.flatMap((list) =>
      battle[list].map((unit, index) => ({ list, index, distance: distanceBetween(pointOf(unit), point) })),
    );
    const [nearest] = units.sort((a, b) => a.distance - b.distance);
    if (nearest?.distance <= 1) return { list: nearest.list, index: nearest.index };
    const index = ground.findLastIndex(
      (patch) => contains(shapeOf(patch), point) || distanceBetween(shapeOf(patch), point) < 0.8,
    );
    return index < 0 ? undefined : { list: 'ground', index };
  }

  add(list: Thing['list'], entry: object): Thing | undefined {
    const most = { heroes: this.settings.mostHeroes, enemies: MOST_ENEMIES, ground: MOST_PATCHES }[list];
    const index = this.listOf(list).length;
    if (index >= most) {
      toast(say(FULL, { most }));
      return undefined;
    }
    this.setList(list, [...this.listOf(list), entry]);
    this.chosen.value = { list, index };
    return this.chosen.value;
  }

  addUnit(side: SideName, soldier: Soldier, at: Point): Thing | undefined {
    const { content } = this.engine;
    return this.add(side, fielded(content, unitOfSoldier(content, soldier, this.level.value), soldier, { ...at }));
  }

  edit(thing: Thing, changes: object, isAmendment = false): void {
    this.setList(
      thing.list,
      this.listOf(thing.list).with(thing.index, { ...this.entryOf(thing), ...changes }),
      isAmendment,
    );
  }

  remove({ list, index }: Thing): void {
    this.chosen.value = undefined;
    this.setList(list, this.listOf(list).toSpliced(index, 1));
  }

  closePolygon(): void {
    const [brush, corners] = [this.brush.value, this.corners.value];
    this.corners.value = [];
    if (brush.kind === 'terrain' && corners.length >= 3)
      this.add('ground', { type: brush.type, points: corners.flatMap(({ x, y }) => [x, y]) });
  }
}
