import type { JSX } from 'preact';
import { collectPatrol, patrolHours, patrolYield, timeToNextFind } from '../../game/long-game.ts';
import { MINUTE } from '../../game/state/calendar.ts';
import { now } from '../adventure/clock.ts';
import { Exp, Gold } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { ActionButton, durationText, PrizeChips } from '../challenges/parts.tsx';
import { say } from '../language.ts';
import { Gauge } from '../parts/controls.tsx';
import type { DialogProps } from '../parts/sheet.tsx';
import { Scene } from '../town/town-art.tsx';
import './guild.css';

const HOUR = 60 * MINUTE;
const SACKS = [
  [52, 82],
  [64, 82],
  [76, 82],
  [58, 72],
  [70, 72],
  [64, 62],
];
const FULL = {
  en: 'The cart is full. Collect to send it out again.',
  ko: '수레가 가득 찼습니다. 받으면 다시 떠납니다.',
};
const NEXT = { en: 'Next find in {time}', ko: '다음 수확까지 {time}' };

function Pony(): JSX.Element {
  return (
    <g class="patrol-pony">
      <path d="M88 79Q80 80 82 93Q87 89 88 84Z" fill="#4d2e1f" />
      <path d="M91 88V101M97 88V101M107 88V101M112 88V101" stroke="#c9b79c" stroke-width="4" stroke-linecap="round" />
      <path
        d="M87 83Q87 75 95 75H107L112 62L114 56L117 61L128 69Q129 75 123 75L118 73L115 87Q114 92 108 92H94Q87 92 87 83Z"
        fill="#f3e6cf"
      />
      <path d="M104 76Q105 63 113 60L114 64Q110 69 109 76Z" fill="#4d2e1f" />
      <path d="M94 75H104V87L99 90L94 87Z" fill="#3b82e0" />
      <circle cx="118" cy="66.5" r="1.2" fill="#1c1a2e" />
      <path d="M99 75V50" stroke="#4d2e1f" stroke-width="1.3" />
      <path d="M99 50L85 54L99 59Z" fill="#e2504a" />
    </g>
  );
}

function Cart({ share }: { share: number }): JSX.Element {
  return (
    <g class="patrol-cart" data-moving={share < 1}>
      {SACKS.slice(0, Math.ceil(share * SACKS.length)).map(([x, y]) => (
        <g key={`${x} ${y}`} transform={`translate(${x - 12} ${y})`}>
          <path d="M-2-8Q-9-2-6 4H6Q9-2 2-8L4-11H-4Z" fill="#e8c58a" stroke="#9a6b35" stroke-width="0.8" />
          <circle cy="-2" r="2.4" fill="#ffb92e" />
        </g>
      ))}
      <path d="M72 89L98 84" stroke="#4d2e1f" stroke-width="2" stroke-linecap="round" />
      <path d="M30 83H74L71 95H33Z" fill="#b9793f" stroke="#7a4a2b" stroke-width="1.5" />
      <g class="patrol-wheel" fill="none" stroke="#4d2e1f">
        <path d="M44 95H60M52 87V103M46.3 89.3L57.7 100.7M57.7 89.3L46.3 100.7" stroke-width="1.2" />
        <circle cx="52" cy="95" r="8" stroke-width="2.5" />
      </g>
      <Pony />
    </g>
  );
}

export function Patrol({ session }: DialogProps): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const hours = patrolHours(game, save, now());
  const most = game.settings.patrolHours;
  const { gold, exp } = patrolYield(game, save, hours);
  return (
    <div class="pane">
      <div class="panel-scroll patrol-view">
        <Scene game={game} biome={game.regions.get(save.place.region).biome}>
          <Cart share={hours / most} />
        </Scene>
      </div>
      <div class="panel-box">
        <p class="big-figure patrol-haul">
          <Gold amount={gold} />
          <Exp amount={exp} />
        </p>
        <Gauge share={hours / most} color={hours < most ? 'var(--good)' : 'var(--gold)'} />
        <p class="spread">
          <b>{`${durationText(Math.round(hours * HOUR))} / ${durationText(most * HOUR)}`}</b>
          <span class="panel-note">
            {say(hours < most ? NEXT : FULL, { time: durationText(timeToNextFind(save, now())) })}
          </span>
        </p>
        <p class="spread">
          <span>{say({ en: 'Each hour', ko: '시간당 수확' })}</span>
          <PrizeChips game={game} prize={patrolYield(game, save, 1)} />
        </p>
        <p class="panel-note">
          {say({
            en: 'The further your stages go, the more it finds.',
            ko: '더 먼 스테이지를 깰수록 수확이 늘어납니다.',
          })}
        </p>
      </div>
      <div class="panel-actions">
        <ActionButton isOff={hours === 0} onClick={() => play(session, collectPatrol, now())}>
          {say({ en: 'Collect', ko: '받기' })}
        </ActionButton>
      </div>
    </div>
  );
}
