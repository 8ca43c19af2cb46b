import type { JSX } from 'preact';
import { type BattleView, OpenField, type SceneProps, say } from '../../client-api.ts';
import { isEvent, Struck, TurnStarted } from '../../mod-api.ts';
import { Broke, Bumped } from '../../slingshot/battle/events.ts';
import { directionFrom } from '../../slingshot/field/shapes.ts';
import { Bars } from './bars.tsx';
import { direct } from './director.ts';
import { handOf } from './hand.ts';
import { Aim, Reach } from './marks.tsx';
import { Minimap, type OverlayProps, Plan } from './minimap.tsx';
import './scene.css';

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
function Finger({ hand, overlay: { camera, pixelOf } }: OverlayProps): JSX.Element | null {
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

function Overlay(props: OverlayProps): JSX.Element {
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
