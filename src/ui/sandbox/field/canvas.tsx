import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { SIDE_NAMES } from '../../../combat/sides.ts';
import { biomeIn } from '../../../game/tables/biomes.ts';
import type { Point } from '../../../slingshot/field/shapes.ts';
import { troopsTable } from '../../../slingshot/tables.ts';
import { say } from '../../language.ts';
import { FlatField, frameOf, Outline, pointsOf, TroopIcon } from '../../slingshot/flat-field.tsx';
import { groundOf } from '../../slingshot/picture.ts';
import { pointOf, type Sketch } from './sketch.ts';
import { beginStroke, type Stroke } from './strokes.ts';

const ICON_SIZE = 0.8;

/** The field to paint on, from above, with the heroes' end at the bottom. */
export function Canvas({ sketch, biome }: { sketch: Sketch; biome: string }): JSX.Element {
  const { content } = sketch.engine;
  const { settings } = sketch;
  const battle = sketch.battle.value;
  const chosen = sketch.chosen.value;
  const field = useRef<SVGGElement>(null);
  const stroke = useRef<Stroke>(undefined);
  const patches = groundOf(content, battle);
  const units = SIDE_NAMES.flatMap((side) =>
    battle[side].map((unit, index) => ({ ...pointOf(unit), side, index, unit })),
  );
  const { viewBox, transform } = frameOf(settings, false);

  const pointAt = ({ clientX, clientY }: PointerEvent): Point =>
    new DOMPoint(clientX, clientY).matrixTransform(field.current?.getScreenCTM()?.inverse());

  function onDown(event: TargetedPointerEvent<SVGSVGElement>): void {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = beginStroke(sketch, pointAt(event));
  }

  function onEnd(): void {
    stroke.current = undefined;
  }

  return (
    <svg
      class="field-canvas"
      viewBox={viewBox}
      style={{ aspectRatio: `${settings.width} / ${settings.length}` }}
      role="img"
      aria-label={say({ en: 'The field', ko: '전장' })}
      data-repeats
      onPointerDown={onDown}
      onPointerMove={(event) => event.isPrimary && stroke.current?.(pointAt(event))}
      onLostPointerCapture={onEnd}
    >
      <g transform={transform} ref={field}>
        <FlatField
          settings={settings}
          biome={biomeIn(content, biome).land}
          patches={patches}
          units={units}
          growth={1.1}
        />
        {chosen?.list === 'ground' && patches[chosen.index] && (
          <Outline class="chosen" shape={patches[chosen.index].shape} />
        )}
        <polyline class="chosen" points={pointsOf(sketch.corners.value)} />
        {sketch.corners.value.map(({ x, y }, index) => (
          <circle key={index} class="chosen" cx={x} cy={y} r={0.2} />
        ))}
      </g>
      {units.map(({ x, y, side, index, unit }) => {
        const troop = content.rows(troopsTable).find(({ id }) => id === unit.troop);
        const top = settings.length - y;
        return (
          <g key={`${side} ${index}`}>
            {troop && <TroopIcon troop={troop} size={ICON_SIZE} x={x - ICON_SIZE / 2} y={top - ICON_SIZE / 2} />}
            {chosen?.list === side && chosen.index === index && <circle class="chosen" cx={x} cy={top} r={0.85} />}
          </g>
        );
      })}
    </svg>
  );
}
