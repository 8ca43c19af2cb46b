import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { membersOf, rankOf, STARS, totalStars } from '../../game/index.ts';
import { say } from '../language.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Portrait } from '../parts/portrait.tsx';
import type { Session } from '../saves/session.ts';
import { playSound } from '../sound/sound.ts';
import './ending.css';
import { heroName, lookOfHero, nameIn } from './names.tsx';

const STORY = [
  {
    en: 'The last roar fades from the peaks, and for the first time in years the snow falls quietly.',
    ko: '마지막 포효가 봉우리 너머로 잦아들고, 몇 해 만에 처음으로 눈이 조용히 내립니다.',
  },
  {
    en: 'By spring, carts roll from the wood to the dunes and over the pass. Every town keeps a table free for the friends who opened the way.',
    ko: '봄이 오자 수레가 숲에서 사막으로, 다시 고개 너머로 오갑니다. 마을마다 길을 열어 준 친구들을 위한 자리가 늘 비어 있습니다.',
  },
];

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
  return (
    <Dialog title={say({ en: 'The roads are open', ko: '길이 모두 열렸습니다' })} onClose={onDone}>
      <div class="ending prose">
        <ul class="ending-party">
          {membersOf(game, save).map(({ id, hero }, index) => (
            <li key={id} style={{ animationDelay: `${index * 0.15}s` }}>
              <Portrait look={lookOfHero(game, hero)} />
              <span class="visually-hidden">{heroName(game, hero)}</span>
            </li>
          ))}
        </ul>
        {STORY.map((line) => (
          <p key={line.en}>{say(line)}</p>
        ))}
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
