import { Ticket, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { timeToStamina } from '../../game/entry/waiting.ts';
import { timeToReset } from '../../game/state/calendar.ts';
import type { Pass } from '../../game/tables/entry-costs.ts';
import { now } from '../adventure/clock.ts';
import { durationText } from '../challenges/parts.tsx';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';

export const PASS_LOOKS = {
  stamina: { Icon: Zap, color: '#ffe14d', name: { en: 'Stamina', ko: '행동력' } },
  tickets: { Icon: Ticket, color: '#ff9fc6', name: { en: 'Tickets', ko: '입장권' } },
};

export function PassAmount({ pass, children }: { pass: Pass; children: string | number }): JSX.Element {
  const { Icon, color, name } = PASS_LOOKS[pass];
  return (
    <span class="amount">
      <Icon size="1.1em" color={color} role="img" aria-label={say(name)} />
      {children}
    </span>
  );
}

/** Until the stamina reaches `amount`, or until the next day's tickets. */
export function waitText({ game, save }: Session, pass: Pass, amount: number): string {
  const wait = pass === 'stamina' ? timeToStamina(game, save.value, now(), amount) : timeToReset(save.value, now()).day;
  return durationText(wait);
}
