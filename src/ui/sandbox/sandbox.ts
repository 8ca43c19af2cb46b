import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Wording } from '../../content/wording.ts';
import type { Biome } from '../../render/contracts.ts';
import type { Engine } from '../../sim/engine.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { say } from '../language.ts';
import { playSound } from '../sound/sound.ts';
import { hrefWith, openingOf } from './address.ts';
import {
  isSameSpot,
  type Spot,
  terrainAt,
  unitAt,
  withRecruit,
  withTerrain,
  withUnit,
  withUnitsSwapped,
} from './edits.ts';
import { type Limits, limitsOf } from './limits.ts';
import { nameIn, spotName, unitName } from './names.ts';
import { openingsOf, problemWith } from './openings.ts';

/** Something that can be put on a cell: a table row from the shelf, or what is already on the board. */
export type Piece =
  | { readonly kind: 'recruit'; readonly id: string; readonly from?: undefined }
  | { readonly kind: 'unit'; readonly from: Spot }
  | { readonly kind: 'terrain'; readonly id: string; readonly from?: Spot };

export interface Refusal {
  readonly heading: Wording;
  /** The file that was refused, if it was one. */
  readonly name?: string;
  readonly error: unknown;
}

const UNDO_STEPS = 100;
const BAD_LINK = { en: 'This link could not be read', ko: '링크를 읽을 수 없습니다' };

/** The battle being set up, and what the player is doing with it. */
export class Sandbox {
  readonly engine: Engine;
  readonly limits: Limits;
  readonly battle: Signal<BattleFile>;
  readonly biome: Signal<Biome>;
  readonly selected = signal<Spot>({ side: 'heroes', cell: 1 });
  readonly held = signal<Piece | undefined>(undefined);
  /** The cell under a dragged piece. */
  readonly over = signal<Spot | undefined>(undefined);
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly announcement = signal('');
  readonly earlier = signal<readonly BattleFile[]>([]);
  readonly problem = computed(() => problemWith(this.engine, this.battle.value));
  /** The battle as it would be if the dragged piece were let go now. */
  readonly shown = computed(() => {
    const over = this.over.value;
    return over && this.held.value ? this.withPiece(this.held.value, over) : this.battle.value;
  });
  /** The units as the battle has them, whatever is being dragged. */
  readonly settled = computed(() => openingsOf(this.engine, this.battle.value));
  readonly openings = computed(() =>
    this.over.value ? openingsOf(this.engine, this.shown.value) : this.settled.value,
  );
  private readonly parameters: URLSearchParams;

  constructor(engine: Engine, parameters: URLSearchParams) {
    const { battle, biome, refusal } = openingOf(engine, parameters);
    this.engine = engine;
    this.parameters = parameters;
    this.limits = limitsOf(engine);
    this.battle = signal(battle);
    this.biome = signal(biome);
    if (refusal !== undefined) this.refusal.value = { heading: BAD_LINK, error: refusal };
  }

  hrefTo(page: string): string {
    return hrefWith(this.engine, page, this.battle.value, this.biome.value, this.parameters);
  }

  announce(wording: Wording, values?: Readonly<Record<string, string>>): void {
    this.announcement.value = say(wording, values);
  }

  change(battle: BattleFile): void {
    this.earlier.value = [...this.earlier.value, this.battle.value].slice(-UNDO_STEPS);
    this.show(battle);
  }

  undo(): void {
    const battle = this.earlier.value.at(-1);
    if (!battle) return;
    this.earlier.value = this.earlier.value.slice(0, -1);
    this.show(battle);
    this.announce({ en: 'Undone.', ko: '되돌렸습니다.' });
  }

  /** The unit on a cell, or else its terrain. */
  pieceOn(spot: Spot): Piece | undefined {
    if (unitAt(this.battle.value, spot)) return { kind: 'unit', from: spot };
    const id = terrainAt(this.battle.value, spot);
    return id === undefined ? undefined : { kind: 'terrain', id, from: spot };
  }

  nameOf(piece: Piece): string {
    const { content } = this.engine;
    if (piece.kind === 'terrain') return nameIn(content, 'terrain', piece.id);
    const unit = piece.kind === 'unit' ? unitAt(this.battle.value, piece.from) : { unit: piece.id };
    return unitName(content, unit ?? {});
  }

  pickUp(piece: Piece): void {
    this.held.value = piece;
    if (piece.from) this.selected.value = piece.from;
    const name = this.nameOf(piece);
    this.announce({ en: 'Holding {name}. Choose a cell.', ko: '{name} 선택. 놓을 칸을 고르세요.' }, { name });
    playSound('click');
  }

  putBack(): void {
    if (!this.held.value) return;
    this.announce(
      { en: '{name} put back.', ko: '{name} 선택을 취소했습니다.' },
      { name: this.nameOf(this.held.value) },
    );
    this.over.value = undefined;
    this.held.value = undefined;
  }

  /** Puts down what is held. Otherwise a tap only reads the cell, and a key picks up what is there. */
  activate(spot: Spot, isByKey = false): void {
    const held = this.held.value;
    const piece = this.pieceOn(spot);
    this.selected.value = spot;
    if (held && isSameSpot(held.from, spot)) this.putBack();
    else if (held) this.putDown(held, spot);
    else if (piece && isByKey) this.pickUp(piece);
  }

  remove(piece: Piece): void {
    if (!piece.from) return;
    const edit = piece.kind === 'terrain' ? withTerrain : withUnit;
    this.announce({ en: '{name} removed.', ko: '{name} 제거.' }, { name: this.nameOf(piece) });
    this.change(edit(this.battle.value, piece.from, undefined));
    playSound('click');
  }

  private putDown(piece: Piece, spot: Spot): void {
    const other = this.pieceOn(spot);
    const name = this.nameOf(piece);
    if (piece.from && other?.kind === piece.kind) {
      const wording = { en: '{name} swapped with {other}.', ko: '{name}, {other} 자리를 바꿨습니다.' };
      this.announce(wording, { name, other: this.nameOf(other) });
    } else {
      this.announce(
        { en: '{name} placed: {spot}.', ko: '{name}: {spot}에 놓았습니다.' },
        { name, spot: spotName(spot) },
      );
    }
    this.change(this.withPiece(piece, spot));
    playSound('click');
  }

  private withPiece(piece: Piece, spot: Spot): BattleFile {
    const battle = this.battle.value;
    if (piece.kind === 'recruit') return withRecruit(battle, spot, piece.id);
    if (piece.kind === 'unit') return withUnitsSwapped(battle, piece.from, spot, this.limits.unitKeys);
    const vacated = piece.from ? withTerrain(battle, piece.from, terrainAt(battle, spot)) : battle;
    return withTerrain(vacated, spot, piece.id);
  }

  private show(battle: BattleFile): void {
    batch(() => {
      this.battle.value = battle;
      this.held.value = undefined;
      this.over.value = undefined;
      this.refusal.value = undefined;
    });
  }
}
