import {
  ArrowBigDown,
  ArrowBigUp,
  Flame,
  Heart,
  HeartPulse,
  type LucideIcon,
  Megaphone,
  Shield,
  ShieldOff,
  Skull,
  Snowflake,
  Sparkle,
  Zap,
} from 'lucide-preact';
import type { CSSProperties, JSX } from 'preact';
import { VARIANT_NAMES } from '../../mods/presentation.ts';
import type { UnitState } from '../../render/battle-state.ts';
import { isDressed, lookOf } from '../../render/figures/look.ts';
import { say } from '../language.ts';
import { ElementIcon, RoleIcon } from '../parts/icons.tsx';
import { Portrait } from '../parts/portrait.tsx';
import type { BattleView } from './view.ts';

interface UnitPlateProps {
  readonly view: BattleView;
  readonly unit: UnitState;
  readonly style: CSSProperties;
  onInspect(): void;
}

const STATUS_ICONS = new Map<string, [LucideIcon, string]>([
  ['statuses:burn', [Flame, '#ff8a3d']],
  ['statuses:poison', [Skull, '#a4e34f']],
  ['statuses:freeze', [Snowflake, '#a8e4ff']],
  ['statuses:stun', [Zap, '#ffe14d']],
  ['statuses:charm', [Heart, '#ff8ad1']],
  ['statuses:defense-break', [ShieldOff, '#ff8a75']],
  ['statuses:attack-down', [ArrowBigDown, '#ff8a75']],
  ['statuses:attack-up', [ArrowBigUp, '#72e08a']],
  ['statuses:shield', [Shield, '#a8e4ff']],
  ['statuses:regeneration', [HeartPulse, '#72e08a']],
  ['statuses:taunt', [Megaphone, '#ffcf4d']],
]);

function StatusIcon({ label, name, stacks }: { label: string; name: string; stacks: number }): JSX.Element {
  const [Icon, color] = STATUS_ICONS.get(label) ?? [Sparkle, '#c792ff'];
  return (
    <span class="status" title={name}>
      <Icon size="1em" color={color} strokeWidth={2.6} aria-hidden="true" />
      {stacks > 1 && stacks}
    </span>
  );
}

export function UnitPlate({ view, unit, style, onInspect }: UnitPlateProps): JSX.Element {
  const { content, vocabulary, playback } = view;
  const { combatant, hp, shield, statuses } = unit;
  const { id, side, maxHp, kind, fields } = combatant;
  const widthOf = (amount: number): CSSProperties => ({ width: `${Math.min(100, (100 * amount) / maxHp)}%` });
  const spoken = [vocabulary.nameOfUnit(id), `HP ${hp}/${maxHp}`, ...[...statuses.keys()].map(vocabulary.nameOfLabel)];
  const look = lookOf(content, combatant);
  const classes = ['plate', side, kind, playback.state.actor === id && !playback.isOver ? 'acting' : ''];
  return (
    <button type="button" class={classes.join(' ')} style={style} data-unit={id} onClick={onInspect}>
      <span class="visually-hidden">{spoken.join(', ')}</span>
      <span class="shown" aria-hidden="true">
        <span class="statuses">
          {[...statuses].map(([label, stacks]) => (
            <StatusIcon key={label} label={label} name={vocabulary.nameOfLabel(label)} stacks={stacks} />
          ))}
        </span>
        {look.variant && <span class={`variant ${look.variant}`}>{say(VARIANT_NAMES[look.variant])}</span>}
        <span class="face">
          <Portrait look={look} />
        </span>
        {isDressed(look) && <span class="grade">★{look.grade}</span>}
        <span class="name">{vocabulary.nameOfUnit(id)}</span>
        <span class="figures">
          {kind !== 'obstacle' && <ElementIcon element={String(fields.element)} content={content} />}
          {kind !== 'obstacle' && <RoleIcon role={String(fields.role)} />}
          <b class="hp" data-long={hp > 9999}>
            {hp}
          </b>
        </span>
        <span class="bar">
          <i class="lost" style={widthOf(hp)} />
          <i class="left" style={widthOf(hp)} />
          <i class="shield" style={widthOf(shield)} />
        </span>
      </span>
    </button>
  );
}
