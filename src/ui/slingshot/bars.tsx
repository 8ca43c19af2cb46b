import { Skull } from 'lucide-preact';
import type { JSX } from 'preact';
import type { BattleView, FieldOverlay } from '../../client-api.ts';
import { TroopIcon } from './flat-field.tsx';
import type { Hand } from './hand.ts';
import './bars.css';

interface Props {
  readonly view: BattleView;
  readonly hand: Hand;
  readonly overlay: FieldOverlay;
}

/** Each has the unit's troop and HP, and what the flick that is being aimed would take from it. */
export function Bars({ view, hand, overlay }: Props): JSX.Element {
  const { fates } = hand.preview.value ?? {};
  return (
    <>
      {hand.standing().map(({ id, troop, isAwake }) => {
        const unit = view.playback.state.units.get(id);
        const at = overlay.pixelOf(id, true);
        if (!unit?.hp || !at) return undefined;
        const { hp, statuses, combatant } = unit;
        const { damage = 0, falls = false, isCritical = false } = fates?.get(id) ?? {};
        const shareOf = (amount: number): string => `${(100 * Math.max(0, amount)) / combatant.maxHp}%`;
        const isAsleep = combatant.side === 'enemies' && combatant.kind === 'listed' && !isAwake;
        return (
          <div
            key={id}
            class={`sling-bar ${combatant.side}`}
            data-unit={id}
            data-variant={combatant.fields.variant}
            style={{ translate: `${at.x}px ${at.y}px` }}
          >
            {damage !== 0 && (
              <b class="sling-loss" data-heals={damage < 0 || undefined} data-critical={isCritical || undefined}>
                {falls && <Skull size="0.9em" />}
                {damage < 0 ? `+${-damage}` : `−${damage}`}
              </b>
            )}
            <TroopIcon troop={troop} />
            <span class="sling-hp">
              <i style={{ width: shareOf(hp) }} />
              <i style={{ width: shareOf(Math.min(hp, falls ? 0 : hp - damage)) }} />
            </span>
            {isAsleep && (view.playback.state.actor !== null || hand.waiting.length > 0) && <small>z</small>}
            {[...statuses.keys()].map((label) => (
              <i key={label} class="sling-status" data-status={label} />
            ))}
          </div>
        );
      })}
    </>
  );
}
