import { Check, Crown, Swords, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { towerClimb } from '../../game/activities/tower/tower.ts';
import type { Floor } from '../../game/game.ts';
import type { Game, Save } from '../../game/index.ts';
import { enterTower, nextFloor } from '../../game/long-game.ts';
import { readSlice } from '../../game/state/stored-slices.ts';
import { Gems, nameIn } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { Face } from '../heroes/hero-summary.tsx';
import { say } from '../language.ts';
import { Gauge } from '../parts/controls.tsx';
import type { DialogProps } from '../parts/sheet.tsx';
import './gate.css';
import { enemiesByWave, Lineup, Monster } from './lineup.tsx';
import { ActionButton, PrizeChips, Scroller } from './parts.tsx';
import { bossOfWave, floorName } from './titles.ts';

interface Props {
  readonly game: Game;
  readonly save: Save;
}

const bossOf = (game: Game, { waves }: Floor): string | undefined =>
  waves.flatMap((wave) => bossOfWave(game, wave) ?? [])[0];

function Storey({ game, save, floor }: Props & { floor: Floor }): JSX.Element {
  const boss = bossOf(game, floor);
  const isCleared = floor.floor <= readSlice(game, save, towerClimb).floor;
  const isNext = floor.floor === readSlice(game, save, towerClimb).floor + 1;
  return (
    <li data-cleared={isCleared} data-boss={boss !== undefined} aria-current={isNext ? 'step' : undefined}>
      <b>{floor.floor}</b>
      <span class="storey-room">
        {isNext && <Face game={game} hero={save.heroes[save.party[0].hero]} />}
        {boss ? (
          <span class="storey-boss">
            <Crown size="1.1em" role="img" aria-label={say({ en: 'Boss', ko: '보스' })} />
            {nameIn(game, 'monsters', boss)}
          </span>
        ) : (
          <>
            <i />
            <i />
            {!isNext && <i />}
          </>
        )}
      </span>
      {isCleared ? (
        <Check class="storey-check" size="1.2em" role="img" aria-label={say({ en: 'Cleared', ko: '클리어' })} />
      ) : (
        <Gems amount={floor.gems} />
      )}
    </li>
  );
}

function Storeys({ game, save }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const view = list.current?.parentElement;
    const next = list.current?.querySelector<HTMLElement>('[aria-current]');
    // The next floor sits low, so that the view is of what lies ahead.
    if (view && next) view.scrollTop = next.offsetTop + 2.2 * next.offsetHeight - view.clientHeight;
  }, []);
  return (
    <Scroller name={{ en: 'Floors', ko: '층' }} class="tower-view">
      <ol ref={list} class="storeys" reversed>
        {game.tower.all
          .toSorted((a, b) => b.floor - a.floor)
          .map((floor) => (
            <Storey key={floor.floor} game={game} save={save} floor={floor} />
          ))}
      </ol>
    </Scroller>
  );
}

function NextFloor({ game, save, floor }: Props & { floor: Floor }): JSX.Element {
  return (
    <>
      <div class="waves-ahead">
        {enemiesByWave(game, save, 'tower', { floor: floor.floor }).map((enemies, index) => (
          <figure key={index}>
            <Lineup units={enemies} draw={({ unit }) => <Monster game={game} unit={unit} />} />
            <figcaption>
              {say(
                { en: 'Wave {wave} · Lv{level}', ko: '웨이브 {wave} · Lv{level}' },
                { wave: index + 1, level: floor.level },
              )}
            </figcaption>
          </figure>
        ))}
      </div>
      <p class="spread">
        <span class="panel-note">{say({ en: 'First clear', ko: '첫 클리어 보상' })}</span>
        <PrizeChips game={game} prize={floor} />
      </p>
    </>
  );
}

export function Tower({ session }: DialogProps): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const next = nextFloor(game, save);
  const progress = { cleared: readSlice(game, save, towerClimb).floor, floors: game.tower.all.length };
  return (
    <div class="two-up">
      <Storeys game={game} save={save} />
      <div class="two-up-side">
        <div class="panel-box">
          <h4 class="spread">
            <span class="big-figure">{next ? floorName(next.floor) : say({ en: 'The top', ko: '정상' })}</span>
            <span class="panel-note">
              {say({ en: '{cleared} of {floors} cleared', ko: '{floors}층 중 {cleared}층 클리어' }, progress)}
            </span>
          </h4>
          <Gauge share={progress.cleared / progress.floors} color="var(--gold)" />
          {next ? (
            <NextFloor game={game} save={save} floor={next} />
          ) : (
            <p class="with-icon">
              <Trophy color="var(--gold)" aria-hidden="true" />
              {say({
                en: 'Every floor is yours. There is only sky above.',
                ko: '모든 층을 정복했습니다. 위에는 하늘뿐입니다.',
              })}
            </p>
          )}
        </div>
        {next && (
          <div class="panel-actions">
            <ActionButton onClick={() => play(session, enterTower)}>
              <Swords size={20} aria-hidden="true" />
              {say({ en: 'Climb to floor {floor}', ko: '{floor}층 도전' }, { floor: next.floor })}
            </ActionButton>
          </div>
        )}
      </div>
    </div>
  );
}
