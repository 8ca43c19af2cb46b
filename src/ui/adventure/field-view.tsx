import type { JSX } from 'preact';
import type { FieldPicture, Point } from '../../render/field/contracts.ts';

interface FieldProps {
  readonly picture: FieldPicture;
  onPick(point: Point): void;
  onStep(dx: number, dy: number): void;
}

export function FieldView({ picture, onPick }: FieldProps): JSX.Element {
  return (
    <div class="field-view">
      {picture.markers.map((marker) => (
        <button key={marker.id} type="button" aria-label={marker.description} onClick={() => onPick(marker)}>
          {marker.label}
        </button>
      ))}
    </div>
  );
}
