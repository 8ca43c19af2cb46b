import { Color, Group, MathUtils } from 'three';
import type { Figure } from '../contracts.ts';
import { createModelMesh, showModel } from '../diorama/model.ts';
import { Batch } from '../effects/batch.ts';
import type { FieldMarker, FieldPicture, Point } from './contracts.ts';
import { FigureCache } from './figure-cache.ts';
import type { Land } from './land.ts';
import { distance, heightOf, isGuarded } from './layout.ts';
import { FACING_CAMERA, IDLE_SECONDS } from './party.ts';
import { geometryOf } from './pieces.ts';
import { addLid, buildSites, DAIS_HEIGHT, HINGE } from './sites.ts';
import { isInView, type View } from './view.ts';

const MOST_CHESTS = 64;
const OPEN_ANGLE = -1.9;
const WHITE = new Color();

/** The sites that have been seen, with their chests and monsters. */
export class Markers {
  private readonly sites = createModelMesh();
  private readonly lids = new Batch(geometryOf(addLid), 'solid', MOST_CHESTS);
  private readonly figureCache = new FigureCache();
  readonly object = new Group().add(this.sites, this.lids.mesh, this.figureCache.object);
  private readonly lidAngles = new Map<string, number>();
  seen: FieldMarker[] = [];
  private guarded: FieldMarker[] = [];
  private guards: Figure[] = [];
  private built = '';

  show({ markers, isSeen, biome }: FieldPicture): void {
    this.seen = markers.filter(({ x, y }) => isSeen(x, y));
    this.guarded = this.seen.filter(isGuarded);
    this.guards = this.figureCache.cast(this.guarded.flatMap(({ id, look }) => (look ? [[id, look] as const] : [])));
    const key = biome.id + this.seen.map(({ x, y, kind, state }) => [x, y, kind, state]);
    if (key !== this.built) showModel(this.sites, buildSites(this.seen, biome));
    this.built = key;
  }

  advance(seconds: number, time: number, view: View, land: Land, party: readonly Point[]): void {
    this.guarded.forEach((marker, index) => {
      const figure = this.guards[index];
      const { object } = figure;
      object.visible = isInView(view, marker, 2);
      if (!object.visible) return;
      // Ten monsters with shadows would cost twenty draw calls.
      object.children[0].castShadow = marker.state === 'open';
      // A monster backs away from a hero who steps onto its site.
      const gap = Math.min(...party.map((hero) => distance(hero, marker)));
      const retreat = 0.5 * Math.max(0, 1 - gap);
      object.position.set(marker.x + retreat, DAIS_HEIGHT, marker.y - retreat * 0.4);
      object.rotation.y = FACING_CAMERA - 0.4;
      object.scale.setScalar(Math.min(0.68, (heightOf(marker) - 0.15) / figure.height) * land.clearnessAt(marker));
      figure.pose('idle', (time / IDLE_SECONDS + index * 0.37) % 1);
    });
    this.lids.begin();
    for (const { id, x, y, kind, state } of this.seen) {
      if (kind !== 'chest') continue;
      const goal = state === 'done' ? OPEN_ANGLE : 0;
      const angle = MathUtils.damp(this.lidAngles.get(id) ?? goal, goal, 7, seconds);
      this.lidAngles.set(id, angle);
      this.lids
        .at(x, HINGE.height, y - HINGE.back)
        .turn(angle, 0, 0)
        .draw(WHITE);
    }
    this.lids.end();
  }
}
