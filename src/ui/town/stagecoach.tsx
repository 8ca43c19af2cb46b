import { Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { hasReached, rideTo } from '../../game/activities/stages/rides.ts';
import { countStars, type Game, openRegions, type Region, STARS, starsOf, travel } from '../../game/index.ts';
import { nameIn, Stars, townName } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { stageNumber, stageTitle } from '../adventure/stage-text.ts';
import { say } from '../language.ts';
import type { DialogProps } from '../parts/sheet.tsx';
import { Scene, Village } from './town-art.tsx';

function whatOpens(game: Game, region: Region): string {
  const before = game.stages.all[game.stages.all.findIndex((stage) => stage.region === region.id) - 1];
  if (!before) return say({ en: 'No road leads there.', ko: '그곳으로 가는 길이 없습니다.' });
  const stage = stageTitle(game, before);
  return say({ en: 'Opens when you clear {stage}', ko: '{stage} 클리어 시 열립니다' }, { stage });
}

/** The sites of this region that the party has reached. */
function Sites({ session, onClose }: DialogProps): JSX.Element | null {
  const { game } = session;
  const save = session.save.value;
  const sites = game.stages.all.filter((stage) => stage.region === save.place.region && hasReached(game, save, stage));
  if (sites.length === 0) return null;
  return (
    <section class="sites">
      <h3>
        {say({ en: 'Ride to a stage, with no encounter on the way', ko: '몬스터를 만나지 않고 스테이지로 이동' })}
      </h3>
      {sites.map((stage) => (
        <button
          key={stage.id}
          type="button"
          class="button stacked"
          aria-label={stageTitle(game, stage)}
          onClick={async () => (await play(session, rideTo, stage.id)) && onClose()}
        >
          {stageNumber(stage)} <Stars amount={countStars(starsOf(save, stage))} />
        </button>
      ))}
    </section>
  );
}

export function Stagecoach({ session, onClose }: DialogProps): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const open = openRegions(game, save);

  function starsIn(region: Region): string {
    const stages = game.stages.all.filter((stage) => stage.region === region.id);
    const earned = stages.reduce((sum, stage) => sum + countStars(starsOf(save, stage)), 0);
    return `★ ${earned} / ${stages.length * Object.keys(STARS).length}`;
  }

  return (
    <div class="panel-scroll">
      <Sites session={session} onClose={onClose} />
      <ul class="places">
        {game.regions.all.map((region) => {
          const isHere = region.id === save.place.region;
          const isOpen = isHere || open.includes(region);
          return (
            <li key={region.id}>
              <button
                type="button"
                class={isOpen ? 'place' : 'place is-closed'}
                aria-current={isHere || undefined}
                aria-disabled={isHere || !isOpen}
                onClick={async () => !isHere && (await play(session, travel, region.id)) && onClose()}
              >
                <Scene game={game} biome={region.biome}>
                  <Village />
                </Scene>
                <span class="place-text">
                  <b>{townName(region)}</b>
                  <span>{`${nameIn(game, 'regions', region.id)} · ${starsIn(region)}`}</span>
                  {isHere && <span class="label">{say({ en: 'You are here', ko: '현재 위치' })}</span>}
                  {isOpen && !isHere && <span class="label is-party">{say({ en: 'Ride there', ko: '이동하기' })}</span>}
                  {!isOpen && (
                    <span class="with-icon">
                      <Lock size="1em" aria-hidden="true" />
                      {whatOpens(game, region)}
                    </span>
                  )}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
