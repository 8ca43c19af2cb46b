import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import type { Content } from '../../content/content.ts';
import type { UnitState } from '../../render/battle-state.ts';
import { isDressed, lookOf } from '../../render/figures/look.ts';
import { ElementIcon, RoleIcon } from '../parts/icons.tsx';
import { Portrait } from '../parts/portrait.tsx';

interface Props {
  readonly content: Content;
  readonly unit: UnitState;
  readonly name: string;
  /** HP that it is expected to lose. */
  readonly loss?: number;
  /** Over its portrait. */
  readonly badge?: ComponentChildren;
  /** Beside its element, in place of its role. */
  readonly children?: ComponentChildren;
}

/** What a plate shows. All of it stays inside the plate, so that plates which do not overlap hide nothing of each other. */
export function PlateFace({ content, unit, name, loss = 0, badge, children }: Props): JSX.Element {
  const { combatant, hp, shield } = unit;
  const { maxHp, kind, fields } = combatant;
  const widthOf = (amount: number): CSSProperties => ({ width: `${Math.min(100, (100 * amount) / maxHp)}%` });
  const look = lookOf(content, combatant);
  return (
    <span class="shown" aria-hidden="true">
      <span class="face" data-variant={look.variant}>
        <Portrait look={look} />
        {badge || (isDressed(look) && <span class="grade">★{look.grade}</span>)}
      </span>
      <span class="name">{name}</span>
      <span class="figures">
        {kind !== 'obstacle' && <ElementIcon element={String(fields.element)} content={content} />}
        {children || (kind !== 'obstacle' && <RoleIcon role={String(fields.role)} />)}
        <b class="hp" data-long={hp > 999}>
          {hp > 9999 ? `${Math.floor(hp / 1000)}k` : hp}
        </b>
      </span>
      <span class="bar">
        <i class="lost" style={widthOf(hp)} />
        <i class="left" style={widthOf(hp - loss)} />
        <i class="shield" style={widthOf(shield)} />
      </span>
    </span>
  );
}
