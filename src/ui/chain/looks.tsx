import { Atom, BowArrow, Cross, Crosshair, HandFist, type LucideIcon, Shield, Sword } from 'lucide-preact';
import type { CSSProperties, JSX } from 'preact';
import type { BattleView } from '../../client-api.ts';
import { UnitFace } from '../../client-api.ts';

/** By place in the party, because two heroes of one class do not chain. */
const COLORS = ['#ff8f6b', '#62c2ff', '#7fe08d', '#d39bff', '#ffd75e', '#ff9ad5', '#6fe6dc', '#c9c3e6', '#d6b080'];

const ICONS = new Map<string, LucideIcon>([
  ['chain-skills:slash', Sword],
  ['chain-skills:arrow-rain', BowArrow],
  ['chain-skills:magic-burst', Atom],
  ['chain-skills:trap', Crosshair],
  ['chain-skills:pillar-of-light', Cross],
  ['chain-skills:shield', Shield],
]);

export function tintOf({ replay }: BattleView, hero: string | null): CSSProperties {
  const place = replay.combatants.filter(({ side }) => side === 'heroes').findIndex(({ id }) => id === hero);
  return { '--tint': place < 0 ? '#fbf7ee' : COLORS[place % COLORS.length] };
}

export function SkillIcon({ skill }: { skill: string }): JSX.Element {
  const Icon = ICONS.get(skill) ?? HandFist;
  return <Icon size="1em" strokeWidth={2.6} aria-hidden="true" />;
}

export function HeroFace({ view, hero }: { view: BattleView; hero: string | null }): JSX.Element {
  return (
    <span class="chain-face">
      <UnitFace view={view} unit={hero} />
    </span>
  );
}
