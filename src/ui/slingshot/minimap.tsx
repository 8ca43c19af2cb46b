import type { JSX, TargetedMouseEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { type FieldOverlay, type SceneProps, say } from '../../client-api.ts';
import { biomeIn } from '../../mod-api.ts';
import { FlatField, frameOf, pointsOf } from './flat-field.tsx';
import type { Hand } from './hand.ts';
import { isSeen } from './picture.ts';
import './minimap.css';

export interface OverlayProps extends Pick<SceneProps, 'view' | 'biome'> {
  readonly hand: Hand;
  readonly overlay: FieldOverlay;
}

/** The field from above, with the units where the picture has them now. */
export function Plan({ view, biome, hand, overlay, growth }: OverlayProps & { growth?: number }): JSX.Element {
  const units = hand.standing().map((token) => ({
    ...overlay.camera.pointAt(overlay.pixelOf(token.id) ?? token),
    side: view.playback.state.units.get(token.id)?.combatant.side ?? 'heroes',
  }));
  const patches = hand.picture.patches.filter(isSeen);
  return (
    <FlatField
      settings={hand.settings}
      biome={biomeIn(view.content, biome).land}
      patches={patches}
      units={units}
      growth={growth}
    />
  );
}

/** The minimap fades, and lets taps through, while a unit is this many pixels from it or under it. */
const CLEARANCE = 14;

export function Minimap(props: OverlayProps): JSX.Element {
  const { camera } = props.overlay;
  const { viewBox, transform } = frameOf(props.hand.settings, camera.isSideways);
  const { width, height } = camera.size;
  const corners = [0, 1, 1, 0].map((right, index) => camera.pointAt({ x: right * width, y: index < 2 ? 0 : height }));

  const map = useRef<HTMLButtonElement>(null);
  const { offsetLeft = width, offsetHeight = 0 } = map.current ?? {};
  const isInWay = props.hand.standing().some(({ id }) => {
    const head = props.overlay.pixelOf(id, true);
    return (
      head &&
      head.x > offsetLeft - CLEARANCE &&
      head.x < width &&
      head.y > -CLEARANCE &&
      head.y < offsetHeight + CLEARANCE
    );
  });

  /** A key's press has no point, and shows the whole field. */
  function look(event: TargetedMouseEvent<HTMLButtonElement>): void {
    const matrix = event.currentTarget.querySelector('g')?.getScreenCTM();
    if (event.detail === 0 || !matrix)
      camera.follow([
        { x: 0, y: 0 },
        { x: camera.extent.width, y: camera.extent.length },
      ]);
    else camera.lookAt(new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix.inverse()));
  }

  return (
    <button
      type="button"
      class="sling-minimap"
      ref={map}
      data-in-way={isInWay || undefined}
      aria-label={say({ en: 'Map of the field', ko: '전장 지도' })}
      onClick={look}
    >
      <svg viewBox={viewBox} aria-hidden="true">
        <g transform={transform}>
          <Plan {...props} growth={1.7} />
          <polygon class="seen" points={pointsOf(corners)} />
        </g>
      </svg>
    </button>
  );
}
