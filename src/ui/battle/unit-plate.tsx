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
import type { JSX } from 'preact';
import type { UnitState } from '../../render/battle-state.ts';
import type { Footprint } from '../board/fit.ts';
import { styleOf } from '../board/fit.ts';
import { PlateFace } from '../board/plate-face.tsx';
import type { Client, Words } from '../clients/client.ts';
import { askMod } from '../clients/guarded.tsx';
import { partsOf } from '../clients/installed.ts';
import { say } from '../language.ts';
import { FileIcon } from '../parts/file-icon.tsx';
import type { BattleView } from './view.ts';

interface UnitPlateProps {
  readonly view: BattleView;
  readonly unit: UnitState;
  /** Without one, it lies wherever it is put. */
  readonly footprint?: Footprint;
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
      <FileIcon id={label.replace('statuses:', '')}>
        <Icon size="1em" color={color} strokeWidth={2.6} aria-hidden="true" />
      </FileIcon>
      {stacks > 1 && stacks}
    </span>
  );
}

/** More than these would not fit. The unit's card lists them all. */
const MOST_STATUSES = 3;

function marksOfMods<Mark>(
  pick: (client: Client) => readonly ((unit: UnitState, view: BattleView) => Mark | undefined)[] | undefined,
  unit: UnitState,
  view: BattleView,
): (Mark & { spoken: string })[] {
  return partsOf(pick).flatMap(({ mod, part }) => {
    const worded = askMod(mod, () => {
      const mark = part(unit, view) as Mark & { name: Words };
      return mark && { ...mark, spoken: say(mark.name) };
    });
    return worded ? [worded] : [];
  });
}

export function UnitPlate({ view, unit, footprint, onInspect }: UnitPlateProps): JSX.Element {
  const { content, vocabulary, playback } = view;
  const { combatant, hp, statuses } = unit;
  const { id, side, maxHp, kind } = combatant;
  const gauges = marksOfMods((client) => client.gauges, unit, view);
  const badges = marksOfMods((client) => client.badges, unit, view);
  const spoken = [
    ...[vocabulary.nameOfUnit(id), `HP ${hp}/${maxHp}`, ...[...statuses.keys()].map(vocabulary.nameOfLabel)],
    ...gauges.map((gauge) => `${gauge.spoken} ${gauge.value}/${gauge.most}`),
    ...badges.map((badge) => `${badge.spoken} ${badge.text ?? ''}`),
  ];
  const classes = ['plate', side, kind, playback.state.actor === id && !playback.isOver ? 'acting' : ''];
  const style = footprint && { ...styleOf(footprint.plate), fontSize: `${footprint.em}px` };
  return (
    <button type="button" class={classes.join(' ')} style={style} data-unit={id} onClick={onInspect}>
      <span class="visually-hidden">{spoken.join(', ')}</span>
      {footprint && <span class="figure-area" style={styleOf(footprint.figure, footprint.plate)} />}
      <PlateFace content={content} unit={unit} name={vocabulary.nameOfUnit(id)}>
        {statuses.size + badges.length > 0 && (
          <span class="statuses">
            {badges.map(({ spoken: name, icon, text }) => (
              <span key={name} class="status badge" title={name}>
                {icon && <FileIcon id={icon} />}
                {text}
              </span>
            ))}
            {[...statuses].slice(-MOST_STATUSES).map(([label, stacks]) => (
              <StatusIcon key={label} label={label} name={vocabulary.nameOfLabel(label)} stacks={stacks} />
            ))}
          </span>
        )}
      </PlateFace>
      {gauges.length > 0 && (
        <span class="unit-gauges">
          {gauges.map(({ spoken: name, value, most, color }) => (
            <span key={name} class="bar" title={name}>
              <i style={{ width: `${(100 * value) / most}%`, background: color }} />
            </span>
          ))}
        </span>
      )}
    </button>
  );
}
