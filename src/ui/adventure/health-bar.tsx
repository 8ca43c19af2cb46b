import type { JSX } from 'preact';

const LOW_SHARE = 0.35;

export function HealthBar({ hp, maxHp }: { hp: number; maxHp: number }): JSX.Element {
  return (
    <span class="health" data-low={hp < maxHp * LOW_SHARE}>
      <i style={{ width: `${(100 * hp) / maxHp}%` }} />
    </span>
  );
}
