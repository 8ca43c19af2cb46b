import { Color, Group, type InstancedBufferAttribute, MathUtils, MeshLambertMaterial } from 'three';
import type { BiomeParts } from '../contracts.ts';
import { noise, noiseBetween, TURN } from '../diorama/noise.ts';
import { Batch } from '../effects/batch.ts';
import type { FieldPicture, Point } from './contracts.ts';
import { distance, housesAt, isCoast, tileAt } from './layout.ts';
import { geometryOf, type Piece, paintOf, piecesOf } from './pieces.ts';
import { boundsOf, isInView, type View } from './view.ts';

/** More than the tiles that the largest view holds. */
export const MOST_TILES = 1200;
export const WATER_LEVEL = -0.12;
/** A tree or a cliff reaches this far into the view from outside it. */
const MARGIN_TILES = 2;
const FOG_SECONDS = 0.7;
const QUARTER = TURN / 4;
const WHITE = new Color();
const SHADOW_CASTERS = /tree|house/;

/** The tiles and their fog. Only what is in view is laid out, so the size of the map hardly matters. */
export class Land {
  readonly object = new Group();
  /** The water that is in view and out of the fog. */
  readonly pools: Point[] = [];
  private readonly solid = new MeshLambertMaterial({ vertexColors: true });
  private readonly vapour = new MeshLambertMaterial({ color: '#b0aca6' });
  private readonly tint = new Color();
  private batches = {} as Record<Piece, Batch>;
  private colors: Record<string, Color> = {};
  /** For each tile, 0 under the fog and 1 in the clear. */
  private clearness: number[][] = [];

  setBiome(biome: BiomeParts): void {
    for (const { mesh } of Object.values(this.batches)) {
      mesh.removeFromParent().geometry.dispose();
      mesh.dispose();
    }
    for (const [name, build] of Object.entries(piecesOf(biome))) {
      const batch = new Batch(geometryOf(build), 'solid', MOST_TILES);
      const { mesh } = batch;
      // A lit material takes shadows, and reads the batch's tints under three's own name for them.
      mesh.material = name === 'fog' ? this.vapour : this.solid;
      mesh.instanceColor = mesh.geometry.attributes.tint as InstancedBufferAttribute;
      mesh.castShadow = SHADOW_CASTERS.test(name);
      mesh.receiveShadow = name !== 'fog';
      this.batches[name as Piece] = batch;
      this.object.add(mesh);
    }
    for (const [name, color] of Object.entries(paintOf(biome))) this.colors[name] = new Color(color);
    this.vapour.emissive.copy(this.colors.fog).multiplyScalar(0.55);
  }

  /** Shows the fog as it is, with none of it still lifting. */
  settle({ tiles, isSeen }: FieldPicture): void {
    this.clearness = tiles.map((row, y) => row.map((_, x) => Number(isSeen(x, y))));
  }

  clearnessAt({ x, y }: Point): number {
    return this.clearness[y]?.[x] ?? 0;
  }

  /** Trees and houses shrink rather than hide one of `sights`. Returns whether any fog is still lifting. */
  lay({ tiles, isSeen }: FieldPicture, view: View, sights: readonly Point[], seconds: number): boolean {
    const batches = Object.values(this.batches);
    let isLifting = false;
    this.pools.length = 0;
    for (const batch of batches) batch.begin();
    const { from, to } = boundsOf(view, MARGIN_TILES);
    for (let y = from.y; y <= to.y; y++) {
      for (let x = from.x; x <= to.x; x++) {
        if (tileAt(tiles, x, y) === 'void' || !isInView(view, { x, y }, MARGIN_TILES)) continue;
        const clear = isSeen(x, y) ? Math.min(1, this.clearness[y][x] + seconds / FOG_SECONDS) : 0;
        this.clearness[y][x] = clear;
        isLifting ||= clear > 0 && clear < 1;
        this.layGround(tiles, x, y, clear);
        if (clear > 0) this.layCover(tiles, x, y, MathUtils.smoothstep(clear, 0, 0.7), sights);
      }
    }
    for (const batch of batches) batch.end();
    return isLifting;
  }

  private layGround(tiles: FieldPicture['tiles'], x: number, y: number, clear: number): void {
    const { ground, cliff, fog } = this.batches;
    const seed = x * 67 + y;
    const look = tiles[y][x];
    const shade = ((x + y) % 2 ? 0.92 : 1) - noise(seed) * 0.05;
    this.tint.lerpColors(this.colors.fog, this.colors[look], Math.min(1, clear * 3)).multiplyScalar(shade);
    if (look === 'water')
      ground
        .at(x, WATER_LEVEL, y)
        .size(1.09, 0.6, 1.09)
        .draw(this.colors[clear ? look : 'fog']);
    else ground.at(x, 0, y).draw(this.tint);
    if (isCoast(tiles, x, y)) {
      cliff.at(x, 0, y).size(1, noiseBetween(0.85, 1.15, seed, 1), 1);
      cliff.turn(0, QUARTER * (seed % 4), 0).draw(WHITE);
    }
    const size = noiseBetween(0.85, 1.2, seed, 2) * (1 - clear * clear);
    fog.at(x + noiseBetween(-0.15, 0.15, seed, 3), clear * 1.1, y + noiseBetween(-0.15, 0.15, seed, 4)).size(size);
    fog.turn(0, seed, 0).draw(WHITE);
  }

  private layCover(tiles: FieldPicture['tiles'], x: number, y: number, growth: number, sights: readonly Point[]): void {
    const seed = x * 67 + y;
    const look = tiles[y][x];
    const roll = noise(seed, 5);
    const put = (piece: Piece, heading: number, size = 1, at: Point = { x, y }): void => {
      this.batches[piece]
        .at(at.x, 0, at.y)
        .size(size * growth)
        .turn(0, heading, 0)
        .draw(WHITE);
    };
    if (look === 'water') this.pools.push({ x, y });
    if (look === 'road') put('cobbles', roll * TURN);
    if (look === 'wilds') put(roll < 0.3 ? 'flowers' : 'grass', seed);
    if (look === 'danger') put('thorns', seed);
    if (look === 'danger' && roll < 0.3) put('skull', -roll * 4);
    if (look === 'thicket') {
      const size = noiseBetween(0.9, 1.15, seed, 6) * bow({ x, y }, sights);
      put(`tree${Math.floor(roll * 4)}` as Piece, noise(seed, 7) * 2 - 1, size);
    }
    if (look !== 'town') return;
    put('paving', 0);
    for (const house of housesAt(tiles, x, y)) {
      put('house', house.x === x ? 0 : -QUARTER, (house.isBehind ? 1.1 : 0.85) * bow(house, sights), house);
    }
  }
}

/** How much of its size a tall thing keeps, given who may be standing behind it. */
function bow({ x, y }: Point, sights: readonly Point[]): number {
  const behind = { x: x + 0.45, y: y - 0.7 };
  const nearest = sights.reduce((least, sight) => Math.min(least, distance(behind, sight)), 2);
  return 0.6 + 0.4 * MathUtils.smoothstep(nearest, 0.6, 1.3);
}
