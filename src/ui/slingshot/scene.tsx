import type { JSX, TargetedMouseEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { type BattleView, type FieldOverlay, OpenField, type SceneProps, say } from '../../client-api.ts';
import { biomeIn, isEvent, Struck, TurnStarted } from '../../mod-api.ts';
import { Broke, Bumped } from '../../slingshot/battle/events.ts';
import { directionFrom } from '../../slingshot/field/shapes.ts';
import { direct } from './director.ts';
import { FlatField, frameOf, pointsOf } from './flat-field.tsx';
import { type Hand, handOf } from './hand.ts';
import { Aim, Bars, Reach } from './marks.tsx';
import { isSeen } from './picture.ts';

interface Props extends Pick<SceneProps, 'view' | 'biome'> {
  readonly hand: Hand;
  readonly overlay: FieldOverlay;
}

/** The field from above, with the units where the picture has them now. */
function Plan({ view, biome, hand, overlay, growth }: Props & { growth?: number }): JSX.Element {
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

function Minimap(props: Props): JSX.Element {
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

/** How many units and obstacles the flick on screen has knocked or hurt so far. */
function chainOf({ replay, playback }: BattleView): { turn: number; length: number } {
  const shown = replay.events.slice(0, playback.state.played);
  const turn = shown.findLastIndex((event) => isEvent(event, TurnStarted));
  const events = shown.slice(turn + 1);
  const { actor } = playback.state;
  const touched = events.flatMap((event) => {
    if (isEvent(event, Struck)) return event.target;
    return isEvent(event, Broke) ? event.patch : [];
  });
  const bumps = events.filter((event) => isEvent(event, Bumped)).length;
  return { turn, length: Math.max(bumps, new Set(touched.filter((each) => each !== actor)).size) };
}

const FINGER_PIXELS = 90;

/** Until the first flick on this device, a finger shows how one is made. */
function Finger({ hand, overlay: { camera, pixelOf } }: Props): JSX.Element | null {
  const { hero } = hand;
  const foe = hero && hand.nearestFoeOf(hero);
  const at = hero && pixelOf(hero.id);
  if (!at || !foe || hand.pull.value || hand.hasFlicked) return null;
  const back = directionFrom(camera.pixelOf(foe), at);
  const style = {
    translate: `${at.x}px ${at.y}px`,
    '--back': `${back.x * FINGER_PIXELS}px, ${back.y * FINGER_PIXELS}px`,
  };
  return <i class="sling-finger" style={style} />;
}

function Overlay(props: Props): JSX.Element {
  const { view, hand, overlay } = props;
  const { camera } = overlay;
  const chain = chainOf(view);
  return (
    <>
      <svg class="sling-marks" aria-hidden="true">
        <g transform={camera.transform}>
          {camera.isFlat && <Plan {...props} />}
          {!hand.pull.value &&
            hand.waiting.map(({ id, x, y }) => (
              <circle key={id} class="waiting" cx={x} cy={y} r={hand.settings.radius * 1.5} />
            ))}
          <Reach view={view} hand={hand} />
          <Aim view={view} hand={hand} />
        </g>
      </svg>
      <div aria-hidden="true">
        <Bars view={view} hand={hand} overlay={overlay} />
      </div>
      {chain.length > 1 && !view.playback.isOver && (
        <div key={`${chain.turn} ${chain.length}`} class="sling-chain" aria-hidden="true">
          <b>{chain.length}</b> {say({ en: 'CHAIN', ko: '연쇄' })}
        </div>
      )}
      <Finger {...props} />
      <Minimap {...props} />
    </>
  );
}

export function Scene({ view, steering, biome }: SceneProps): JSX.Element {
  const hand = handOf(view, steering);
  const { width, length } = hand.settings;
  return (
    <div class="sling-scene">
      <OpenField view={view} biome={biome} width={width} length={length} direct={(set) => direct(view, hand, set)}>
        {(overlay) => <Overlay view={view} biome={biome} hand={hand} overlay={overlay} />}
      </OpenField>
    </div>
  );
}
