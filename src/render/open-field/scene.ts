import type { Mesh, MeshLambertMaterial, WebGLRenderer } from 'three';
import type { Content } from '../../content/content.ts';
import type { Replay } from '../../sim/replay/replay-format.ts';
import { Actors } from '../actors.ts';
import { createBattleScene } from '../battle-scene.ts';
import type { BoardScene } from '../contracts.ts';
import { createModelMesh, showModel } from '../diorama/model.ts';
import type { Playback } from '../playback.ts';
import type { FieldCamera, FieldPoint } from './camera.ts';
import { inScene, sculpted } from './sculptor.ts';
import type { Props } from './set.ts';
import type { OpenStage } from './stage.ts';

export interface Placing extends FieldPoint {
  readonly height: number;
}

export interface OpenSceneParts {
  readonly stage: OpenStage;
  readonly renderer: WebGLRenderer;
  readonly camera: FieldCamera;
  readonly content: Content;
  readonly isCalm: boolean;
  readonly placings: ReadonlyMap<string, Placing>;
  /** Called in each frame, with the seconds that have passed in the battle. */
  advance(seconds: number): void;
}

/** The field is seen from farther off than the board, so its figures are larger and its shakes stronger. */
const FIGURE_SIZE = 1.1;
const SHAKE = 1.8;
const TURNS_A_SECOND = 14;
const TRAIL_HEIGHT = 0.45;

/** Figures stand where the scene has put them, and not on cells. */
class FreeActors extends Actors {
  protected override goHome(): void {}
}

export function createOpenScene(
  parts: OpenSceneParts,
  replay: Replay,
  playback: Playback,
): Pick<BoardScene, 'draw' | 'dispose' | 'heightOf'> & { readonly props: Props } {
  const { stage, renderer, camera, content, isCalm, placings } = parts;
  const { scene, effects } = stage;
  const nothing = (): void => {};
  const board = {
    scene,
    setTerrain: nothing,
    setMarks: nothing,
    project: () => ({ x: 0, y: 0 }),
    render: (seconds: number, shake: number) => stage.render(renderer, camera, seconds, shake * SHAKE),
  };
  const figures = new FreeActors(board, content);
  const directions = new Map<string, FieldPoint | undefined>();
  const meshes = new Set<Mesh>();

  /** At rest the sides look toward each other, turned enough for the camera to see their faces. */
  function headingOf(id: string): number {
    const toward = playback.state.units.get(id)?.combatant.side === 'heroes' ? 1 : -1;
    const { x, y } = directions.get(id) ?? camera.stepOf({ x: toward, y: 0.6 });
    return Math.atan2(y, x);
  }

  function advance(seconds: number): void {
    parts.advance(seconds);
    for (const [id, { object, figure, home }] of figures.byId) {
      const placing = placings.get(id);
      if (placing) inScene(placing, placing.height, object.position);
      home.copy(object.position);
      object.scale.setScalar(FIGURE_SIZE);
      const { rotation } = figure.object;
      const turn = headingOf(id) - rotation.y;
      const share = seconds > 0 ? Math.min(1, seconds * TURNS_A_SECOND) : Number(playback.isPaused);
      rotation.y += Math.atan2(Math.sin(turn), Math.cos(turn)) * share;
    }
  }

  function remove(mesh: Mesh): void {
    meshes.delete(mesh);
    mesh.removeFromParent().geometry.dispose();
    (mesh.material as MeshLambertMaterial).dispose();
  }

  const battle = createBattleScene({ stage: board, effects, content, isCalm }, replay, playback, figures, advance);
  const props: Props = {
    prop(build, { isFlat = false, opacity = 1 } = {}) {
      const mesh = createModelMesh();
      showModel(mesh, sculpted(build));
      mesh.castShadow = !isFlat && opacity === 1;
      if (opacity < 1) Object.assign(mesh.material, { transparent: true, opacity, depthWrite: false });
      meshes.add(mesh);
      scene.add(mesh);
      return {
        place(at, stretch = 1) {
          inScene(at, 0, mesh.position);
          mesh.scale.y = stretch;
        },
        remove: () => remove(mesh),
      };
    },
    face: (unit, direction) => void directions.set(unit, direction),
    perform: (unit, animation, seconds) => figures.byId.get(unit)?.perform(animation, seconds),
    trail(unit, seconds, color) {
      const actor = figures.byId.get(unit);
      if (actor) effects.trail((out) => out.copy(actor.home).setY(TRAIL_HEIGHT), seconds, color);
    },
    play: (effect, from, to, ...rest) => effects.play(effect, inScene(from, 0.8), inScene(to), ...rest),
  };

  return {
    props,
    draw: battle.draw,
    heightOf: (id) => battle.heightOf(id) * FIGURE_SIZE,
    dispose() {
      battle.dispose();
      for (const mesh of meshes) remove(mesh);
    },
  };
}
