import type { CSSProperties, JSX } from 'preact';
import type { FieldMarker, FieldPicture, Point } from '../../render/field/contracts.ts';
import { isGoal } from '../../render/field/layout.ts';

export interface MapProps {
  readonly picture: FieldPicture;
  onPick(point: Point): void;
}

interface LabelProps extends Pick<MapProps, 'onPick'> {
  readonly marker: FieldMarker;
  readonly style?: CSSProperties;
}

export function FieldLabel({ marker, style, onPick }: LabelProps): JSX.Element {
  const { x, y, kind, state, label, description, stars } = marker;
  return (
    <button
      type="button"
      class="field-label"
      style={style}
      data-kind={kind}
      data-state={isGoal(marker) ? 'goal' : state}
      aria-label={description}
      onClick={() => onPick({ x, y })}
    >
      {label}
      {state === 'done' && stars !== undefined && <span aria-hidden="true">{'★'.repeat(stars).padEnd(3, '☆')}</span>}
    </button>
  );
}
