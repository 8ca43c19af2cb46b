import type { JSX } from 'preact';
import type { Game, Hero, Save } from '../../game/index.ts';
import { say } from '../language.ts';
import { changesWearing, POWER, powerWearing } from './stats.ts';

interface Props {
  readonly game: Game;
  readonly save: Save;
  readonly hero: Hero;
  readonly gearId: string;
}

export function Change({ by, unit = '' }: { by: number; unit?: string }): JSX.Element {
  if (by === 0) return <b class="change">±0</b>;
  return <b class={by > 0 ? 'change is-up' : 'change is-down'}>{`${by > 0 ? '+' : '−'}${Math.abs(by)}${unit}`}</b>;
}

export function PowerChange({ game, save, hero, gearId }: Props): JSX.Element {
  return (
    <span class="entry-figure">
      <small>{say(POWER)}</small>{' '}
      <Change by={powerWearing(game, save, hero, gearId) - powerWearing(game, save, hero)} />
    </span>
  );
}

export function StatChanges({ game, save, hero, gearId }: Props): JSX.Element {
  return (
    <span class="changes">
      {changesWearing(game, save, hero, gearId).map(({ field, name, unit, value }) => (
        <span key={field}>
          {say(name)} <Change by={value} unit={unit} />{' '}
        </span>
      ))}
    </span>
  );
}
