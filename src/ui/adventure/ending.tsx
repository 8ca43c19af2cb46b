import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { furthestStage } from '../../game/activities/stages/progress.ts';
import { membersOf, rankOf, STARS, totalStars } from '../../game/index.ts';
import { replayLastScene, sceneOf } from '../../game/story.ts';
import { say } from '../language.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Portrait } from '../parts/portrait.tsx';
import type { Session } from '../saves/session.ts';
import { playSound } from '../sound/sound.ts';
import { play } from './play.ts';
import './ending.css';
import { heroName, lookOfHero, nameIn } from './names.tsx';

export function Ending({ session, onDone }: { session: Session; onDone(): void }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  useEffect(() => playSound('victory'), []);
  const allStars = game.stages.all.length * Object.keys(STARS).length;
  const record = [
    [{ en: 'Stars', ko: '별' }, `${totalStars(save)}/${allStars}`],
    [{ en: 'Rank', ko: '랭크' }, nameIn(game, 'ranks', rankOf(game, save).id)],
    [{ en: 'Battles', ko: '전투' }, save.battles],
    [{ en: 'Heroes', ko: '영웅' }, Object.keys(save.heroes).length],
  ] as const;
  const again = sceneOf(game, furthestStage(game, save), 'cleared').lines.length > 0 && (
    <button type="button" class="button" onClick={() => play(session, replayLastScene)}>
      {say({ en: 'See the last scene', ko: '마지막 장면 다시 보기' })}
    </button>
  );

  return (
    <Dialog
      title={say({ en: 'The beacons burn again', ko: '봉화가 다시 타오릅니다' })}
      onClose={onDone}
      actions={again}
    >
      <div class="ending prose">
        <ul class="ending-party">
          {membersOf(game, save).map(({ id, hero }, index) => (
            <li key={id} style={{ animationDelay: `${index * 0.15}s` }}>
              <Portrait look={lookOfHero(game, hero)} />
              <span class="visually-hidden">{heroName(game, hero)}</span>
            </li>
          ))}
        </ul>
        <h3>{say({ en: 'The End', ko: '끝' })}</h3>
        <dl>
          {record.map(([name, value]) => (
            <div key={name.en}>
              <dt>{say(name)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <p class="aside">
          {say({
            en: 'Thank you for playing. Every stage stays open.',
            ko: '플레이해 주셔서 고맙습니다. 모든 스테이지는 계속 열려 있습니다.',
          })}
        </p>
      </div>
    </Dialog>
  );
}
