import { Color, MathUtils, OrthographicCamera, Scene, type WebGLRenderer } from 'three';
import type { Box } from '../contracts.ts';
import { STYLES, styleOf } from '../diorama/biomes.ts';
import { createLighting } from '../diorama/lighting.ts';
import { noise } from '../diorama/noise.ts';
import { createSky } from '../diorama/sky.ts';
import { createDrift } from '../diorama/weather.ts';
import { Batch } from '../effects/batch.ts';
import type { FieldPicture, Point } from './contracts.ts';
import { Land, MOST_TILES, WATER_LEVEL } from './land.ts';
import { distance } from './layout.ts';
import { Markers } from './markers.ts';
import { Party } from './party.ts';
import { geometryOf } from './pieces.ts';
import { aimCamera, liftFor, toGround, type View } from './view.ts';

const SHADOW_REACH = 15;
const FOLLOW_RATE = 6;
/** Long enough for every movement to finish within one frame. */
const AT_ONCE_SECONDS = 10;
const WHITE = new Color();
const GOLD = new Color('#ffcf4d');
const INK = new Color('#1c1a2e');

/** The field's scene. It outlives any one map, and frees what a map needed when the next one comes. */
export class FieldScene {
  readonly view: View = { x: 0, y: 0, width: 1, height: 1 };
  hovered?: Point;
  /** What lies over the picture at the moment. */
  panels: readonly Box[] = [];
  private readonly camera = new OrthographicCamera();
  private readonly lighting = createLighting(SHADOW_REACH);
  private readonly sky = createSky();
  private readonly drift = createDrift(STYLES.forest.weather);
  private readonly land = new Land();
  private readonly party = new Party();
  private readonly markers = new Markers();
  private readonly dots = new Batch(
    geometryOf((model) => model.add('disc', WHITE, [0, 0, 0], [1, 0.02, 1])),
    'glow',
    MOST_TILES,
  );
  private readonly rings = new Batch(
    geometryOf((model) => model.add('hoop', WHITE, [0, 0, 0], [1, 1, 1])),
    'glow',
    MOST_TILES,
  );
  private readonly scene = new Scene().add(
    ...[this.lighting, this.sky, this.drift, this.land, this.party.figureCache, this.markers].map(
      ({ object }) => object,
    ),
    this.dots.mesh,
    this.rings.mesh,
  );
  private picture?: FieldPicture;
  private isFollowing = true;
  private isStale = true;
  private time = 0;

  show(picture: FieldPicture): void {
    const former = this.picture;
    this.picture = picture;
    this.isStale = true;
    if (picture.biome.id !== former?.biome.id) {
      const style = styleOf(picture.biome);
      this.land.setBiome(picture.biome);
      this.lighting.setStyle(style);
      this.sky.setStyle(style);
      this.drift.setWeather(style.weather);
    }
    const stride = picture.tiles === former?.tiles ? distance(former.at, picture.at) : Infinity;
    if (stride > 0) this.isFollowing = true;
    if (stride > 1) {
      this.land.settle(picture);
      Object.assign(this.view, { x: picture.at.x, y: picture.at.y });
    }
    this.party.show(picture, stride > 1);
    this.markers.show(picture);
  }

  resize(width: number, height: number): void {
    Object.assign(this.view, { width: Math.max(1, width), height: Math.max(1, height) });
    this.isStale = true;
  }

  /** Drags the ground under one pixel to another, and leaves the camera there until the party moves. */
  pan(from: Point, to: Point): void {
    const { view } = this;
    const tiles = this.picture?.tiles ?? [];
    const held = toGround(view, from);
    const reached = toGround(view, to);
    view.x = MathUtils.clamp(view.x + held.x - reached.x, 0, tiles[0]?.length ?? 0);
    view.y = MathUtils.clamp(view.y + held.y - reached.y, 0, tiles.length);
    this.isFollowing = false;
    this.isStale = true;
  }

  /** A calm field has no animation: everything is where it is going. */
  draw(renderer: WebGLRenderer, realSeconds: number, isCalm: boolean): void {
    const { picture, view, party, markers, land } = this;
    if (!picture) return;
    const seconds = isCalm ? AT_ONCE_SECONDS : realSeconds;
    if (!isCalm) this.time += seconds;
    const isWalking = party.advance(seconds, this.time);
    const [leader] = party.walkers;
    const isTrailing = this.isFollowing && distance(view, leader) > 0.005;
    if (isTrailing) {
      view.x = MathUtils.damp(view.x, leader.x, FOLLOW_RATE, seconds);
      view.y = MathUtils.damp(view.y, leader.y, FOLLOW_RATE, seconds);
    }
    const [lift, wantedLift] = [view.lift ?? 0, liftFor(view, this.panels)];
    const isLifting = Math.abs(lift - wantedLift) > 0.5;
    if (isLifting) view.lift = MathUtils.damp(lift, wantedLift, FOLLOW_RATE, seconds);
    if (this.isStale || isWalking || isTrailing || isLifting) {
      this.isStale = land.lay(picture, view, [...party.walkers, ...markers.seen], seconds);
    }
    markers.advance(seconds, this.time, view, land, party.walkers);
    this.drawSigns(picture, leader);
    // In steps, or the edges of shadows would crawl as the camera glides.
    this.lighting.object.position.set(Math.round(view.x / 3) * 3, 0, Math.round(view.y / 3) * 3);
    this.sky.object.position.set(view.x * 0.7 + 4, -3, view.y * 0.7);
    this.drift.object.position.set(view.x, 0, view.y);
    this.sky.update(this.time);
    this.drift.update(this.time);
    this.lighting.follow(renderer);
    aimCamera(this.camera, view);
    renderer.render(this.scene, this.camera);
  }

  /** The path, the pointer, the leader's ring, and ripples or glints on water. */
  private drawSigns({ path, biome }: FieldPicture, leader: Point): void {
    const { dots, rings, hovered, time } = this;
    const heightAt = (point: Point): number => 0.62 - 0.52 * this.land.clearnessAt(point);
    dots.begin();
    rings.begin();
    for (const { x, y } of this.land.pools) {
      const phase = (time * 0.35 + noise(x * 67 + y)) % 1;
      const sign = biome.land === 'snow' ? dots : rings;
      sign.at(x + noise(x, y) * 0.3 - 0.15, WATER_LEVEL + 0.02, y + noise(y, x) * 0.3 - 0.15);
      if (biome.land === 'snow') sign.size(0.8, 1, 0.06).turn(0, 0.4, 0);
      else sign.size(0.1 + phase * 0.6);
      sign.draw(WHITE, Math.sin(phase * Math.PI) * 0.45);
    }
    path.forEach((point, index) => {
      const { x, y } = point;
      dots.at(x, heightAt(point), y).size(0.3).draw(INK, 0.6);
      dots
        .at(x, heightAt(point) + 0.02, y)
        .size(0.22)
        .draw(WHITE);
      if (index === path.length - 1)
        rings
          .at(x, heightAt(point), y)
          .size(0.75 + Math.sin(time * 7) * 0.06)
          .draw(GOLD);
    });
    rings.at(leader.x, 0.08, leader.y).size(0.8).draw(GOLD);
    if (hovered) {
      dots.at(hovered.x, heightAt(hovered), hovered.y).size(0.9).draw(WHITE, 0.35);
      rings.at(hovered.x, heightAt(hovered), hovered.y).size(0.9).draw(WHITE);
    }
    dots.end();
    rings.end();
  }
}
