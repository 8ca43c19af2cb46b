import type { JSX } from 'preact';
import { bossesTable } from '../../mods/bosses.ts';
import { isBoss } from '../../render/battle-state.ts';
import { say } from '../language.ts';
import type { BattleView } from './view.ts';

/** A wide bar for the enemies' boss, with a notch where its second phase begins. */
export function BossBar({ view: { content, playback, vocabulary } }: { view: BattleView }): JSX.Element | null {
  const boss = [...playback.state.units.values()].find(({ combatant }) => isBoss(combatant));
  if (!boss) return null;
  const { combatant, hp, phase } = boss;
  const pattern = content.rows(bossesTable).find(({ id }) => id === combatant.fields.boss);
  const width = `${(100 * hp) / combatant.maxHp}%`;
  return (
    <div class="boss-bar" data-phase={phase}>
      <b>{vocabulary.nameOfUnit(combatant.id)}</b>
      <span class="bar">
        <i class="lost" style={{ width }} />
        <i class="left" style={{ width }} />
        {pattern && phase === 1 && <i class="notch" style={{ width: `${pattern.phaseHp}%` }} />}
      </span>
      <span key={phase} class="phase">
        {say({ en: 'Phase {phase}', ko: '{phase}페이즈' }, { phase })}
      </span>
    </div>
  );
}
