import { Check, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { raidWeek } from '../../game/activities/raid/raid.ts';
import { furthestStage } from '../../game/activities/stages/progress.ts';
import { enterRaid, raidOfWeek, raidTriesLeft } from '../../game/long-game.ts';
import { readSlice } from '../../game/state/stored-slices.ts';
import { nameIn } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import type { DialogProps } from '../parts/sheet.tsx';
import './gate.css';
import { enemiesByWave, Monster } from './lineup.tsx';
import { ActionButton, Countdown, numberText, Pips, PrizeChips, Scroller } from './parts.tsx';
import { RaidProgress } from './raid-progress.tsx';
import { headOfWave } from './titles.ts';

export function Raid({ session }: DialogProps): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const raid = raidOfWeek(game, save);
  if (!raid)
    return <p class="panel-empty">{say({ en: 'No giant stirs this week.', ko: '이번 주에는 보스가 없습니다.' })}</p>;

  const stage = furthestStage(game, save);
  const boss = headOfWave(game, raid.wave);
  const [enemies] = enemiesByWave(game, save, 'raid', { raid: raid.id, stage: stage.id });
  const hp = numberText(enemies.reduce((sum, { maxHp = 0 }) => sum + maxHp, 0));
  const facts = { level: stage.level, hp, rounds: game.settings.raidRounds };
  const tries = { left: raidTriesLeft(game, save), most: game.settings.raidTries };
  return (
    <>
      <div class="two-up">
        <div class="two-up-side">
          <div class="panel-box raid-card">
            <div class="raid-boss">
              <Monster game={game} unit={boss} />
              <div>
                <h4 class="big-figure">{nameIn(game, 'monsters', boss)}</h4>
                <p class="entry-note">
                  {say(
                    { en: 'Lv{level} · {hp} HP · {rounds} rounds', ko: 'Lv{level} · HP {hp} · {rounds}라운드' },
                    facts,
                  )}
                </p>
                <p class="entry-line">
                  <Pips lit={tries.left} of={tries.most} />
                  {say({ en: 'Tries left: {left}/{most}', ko: '남은 도전 {left}/{most}' }, tries)}
                </p>
                <Countdown session={session} to="week" />
              </div>
            </div>
            <RaidProgress game={game} save={save} />
          </div>
        </div>
        <Scroller name={{ en: 'Prizes', ko: '보상' }} class="is-centred">
          <ol class="prize-track">
            {game.raidPrizes.map((prize) => {
              const isWon = prize.percent <= readSlice(game, save, raidWeek).percent;
              return (
                <li key={prize.percent} data-reached={isWon}>
                  <b>{prize.percent}%</b>
                  <PrizeChips game={game} prize={prize} />
                  {isWon && <Check size="1.2em" role="img" aria-label={say({ en: 'Won', ko: '획득' })} />}
                </li>
              );
            })}
          </ol>
        </Scroller>
      </div>
      <div class="panel-actions">
        <ActionButton isOff={tries.left === 0} onClick={() => play(session, enterRaid)}>
          <Swords size={20} aria-hidden="true" />
          {say(
            tries.left > 0
              ? { en: 'Face the giant', ko: '보스에 도전' }
              : { en: 'No tries left', ko: '도전 횟수 없음' },
          )}
        </ActionButton>
      </div>
    </>
  );
}
