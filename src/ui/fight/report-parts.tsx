import { Flag, KeyRound, Medal } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  type Gains,
  type Game,
  isCleared,
  type Losses,
  levelCap,
  milestonesOf,
  type Save,
  STARS,
  type Stage,
} from '../../game/index.ts';
import { isFoundInTown } from '../activities/entries.ts';
import { aboutFeature, featureName } from '../activities/screens.ts';
import { heroName, nameIn } from '../adventure/names.tsx';
import { say } from '../language.ts';
import './report.css';

interface Props {
  readonly game: Game;
  readonly save: Save;
}

export function Growth({ game, save, gains, heroId }: Props & { gains: Gains; heroId: string }): JSX.Element {
  const { exp, levels } = gains.growth[heroId];
  const { level, grade } = save.heroes[heroId];
  const isAtCap = level >= levelCap(game, grade);
  return (
    <>
      {levels > 0 && <b class="level-up">{say({ en: 'Lv{level} ▲', ko: 'Lv{level} ▲' }, { level })}</b>}{' '}
      {say(exp === 0 && isAtCap ? { en: 'Max level', ko: '최고 레벨' } : { en: '+{exp} exp', ko: '경험치 +{exp}' }, {
        exp,
      })}
    </>
  );
}

export function GrowthList({ game, save, gains }: Props & { gains: Gains }): JSX.Element {
  return (
    <ul class="growth-list">
      {Object.keys(gains.growth).map((id) => (
        <li key={id}>
          {heroName(game, save.heroes[id])}
          <span>
            <Growth game={game} save={save} gains={gains} heroId={id} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function WipeLosses({ game, losses }: { game: Game; losses: Losses }): JSX.Element {
  const lost = Object.entries(losses.items).map(([item, count]) => `${nameIn(game, 'items', item)}\u00a0×${count}`);
  if (losses.gold > 0) lost.unshift(say({ en: '{gold} gold', ko: '{gold}골드' }, { gold: losses.gold }));
  return (
    <p class="losses">
      {say({ en: 'The party wakes in town, healed.', ko: '파티는 마을에서 회복한 채 깨어났습니다.' })}{' '}
      {say(
        lost.length === 0 ? { en: 'Nothing was lost.', ko: '잃은 것은 없습니다.' } : { en: 'Lost:', ko: '잃은 것:' },
      )}{' '}
      {lost.join(', ')}
    </p>
  );
}

export function Milestones({
  game,
  save,
  stage,
  starsBefore,
}: Props & { stage: Stage; starsBefore: number }): JSX.Element {
  const { rank, region } = milestonesOf(game, save, stage, starsBefore);
  const isFirstClear = (starsBefore & STARS.won) === 0 && isCleared(save, stage);
  const opened = isFirstClear
    ? game.features.all.filter(({ id, after }) => after === stage.id && isFoundInTown(game, id))
    : [];
  return (
    <>
      {opened.map(({ id }) => (
        <p key={id} class="milestone">
          <KeyRound size={18} aria-hidden="true" />
          <span>
            {say({ en: 'Now open in town: {name}', ko: '마을에 새로 열림: {name}' }, { name: featureName(game, id) })}
            <small>{aboutFeature(game, id)}</small>
          </span>
        </p>
      ))}
      {rank && (
        <p class="milestone">
          <Medal size={18} aria-hidden="true" />
          {say(
            { en: 'New rank: {rank}. Drops +{bonus}%', ko: '{rank} 랭크 달성! 드롭률 +{bonus}%' },
            { rank: nameIn(game, 'ranks', rank.id), bonus: rank.rankBonus },
          )}
        </p>
      )}
      {region && (
        <p class="milestone">
          <Flag size={18} aria-hidden="true" />
          {say(
            {
              en: 'The road to {region} is open. Travel from town.',
              ko: '{region} 방면의 길이 열렸습니다. 마을에서 떠날 수 있습니다.',
            },
            { region: nameIn(game, 'regions', region.id) },
          )}
        </p>
      )}
    </>
  );
}
