import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  expToLeave,
  type Game,
  isUsable,
  leaderBonus,
  levelCap,
  membersOf,
  type Save,
  sheetWearing,
} from '../../game/index.ts';
import { bonusText, nameIn } from '../adventure/names.tsx';
import { HeroGrowth } from '../collection/hero-growth.tsx';
import { HeroKeeping, isCollecting } from '../collection/hero-keeping.tsx';
import { GearSlots } from '../items/gear-slots.tsx';
import { say } from '../language.ts';
import { Gauge } from '../parts/controls.tsx';
import { ElementIcon, RoleIcon, roleName } from '../parts/icons.tsx';
import type { Session } from '../saves/session.ts';
import { HeroSkills } from './hero-skills.tsx';
import { elementOf, Face, GradeStars, levelText, MarkedName, UNAVAILABLE } from './hero-summary.tsx';
import { POWER, powerWearing, statsOf } from './stats.ts';

interface Props {
  readonly game: Game;
  readonly save: Save;
  readonly heroId: string;
}

function Vitals({ game, save, heroId }: Props): JSX.Element {
  const hero = save.heroes[heroId];
  const member = membersOf(game, save).find(({ id }) => id === heroId);
  const { maxHp } = member?.sheet ?? sheetWearing(game, save, hero);
  const hp = member?.hp ?? maxHp;
  const cap = levelCap(game, hero.grade);
  const needed = expToLeave(game, hero.level);
  const isCapped = hero.level >= cap;
  const progress = say({ en: '{exp} / {needed} exp', ko: '경험치 {exp} / {needed}' }, { exp: hero.exp, needed });
  return (
    <>
      <p class="vital">
        <b>{`${levelText(hero)} / ${cap}`}</b>
        <span>{isCapped ? say({ en: 'Max level', ko: '최고 레벨' }) : progress}</span>
        <Gauge share={isCapped ? 1 : hero.exp / needed} color="var(--hero)" />
      </p>
      <p class="vital">
        <b>{hp === 0 ? say({ en: 'Fallen', ko: '쓰러짐' }) : 'HP'}</b>
        <span>{`${hp} / ${maxHp}`}</span>
        <Gauge share={hp / maxHp} color="var(--good)" />
      </p>
    </>
  );
}

function Stats({ game, save, heroId }: Props): JSX.Element {
  const hero = save.heroes[heroId];
  const stats = statsOf(game, sheetWearing(game, save, hero)).filter(
    ({ field, value }) => field !== 'maxHp' && value > 0,
  );
  return (
    <dl class="hero-stats">
      <div class="hero-power">
        <dt>{say(POWER)}</dt>
        <dd>{powerWearing(game, save, hero)}</dd>
      </div>
      {stats.map(({ field, name, unit, value }) => (
        <div key={field}>
          <dt>{say(name)}</dt>
          <dd>{`${value}${unit}`}</dd>
        </div>
      ))}
    </dl>
  );
}

export function HeroPage({ session, heroId }: { session: Session; heroId: string }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const hero = save.heroes[heroId];
  const isKnown = isUsable(game, hero);
  const element = elementOf(game, hero);
  const role = game.classes.find(hero.class)?.role;
  const character = game.cast.find(hero.character ?? '');
  const [leads] = leaderBonus(game, hero);
  return (
    <div class="panel-scroll hero-page">
      <div class="hero-head">
        <Face game={game} hero={hero} />
        <div>
          <h3>
            <MarkedName game={game} hero={hero} />
          </h3>
          <p class="entry-line">
            <GradeStars grade={hero.grade} />
            {(character || game.legends.find(hero.palette)) && <span>{nameIn(game, 'heroes', hero.class)}</span>}
            {element && (
              <span class="with-icon">
                <span aria-hidden="true">
                  <ElementIcon element={element} content={game.content} />
                </span>
                {nameIn(game, 'elements', element)}
              </span>
            )}
            {typeof role === 'string' && (
              <span class="with-icon">
                <span aria-hidden="true">
                  <RoleIcon role={role} />
                </span>
                {roleName(role)}
              </span>
            )}
          </p>
          {isKnown ? <Vitals game={game} save={save} heroId={heroId} /> : <p class="vital">{say(UNAVAILABLE)}</p>}
        </div>
      </div>
      {character?.about && <p class="panel-note">{say({ en: character.about, ko: character.aboutKo })}</p>}
      {isKnown ? (
        <Stats game={game} save={save} heroId={heroId} />
      ) : (
        <p class="panel-note">
          {say({
            en: 'This class came from a mod that is not loaded. The hero will be back when it is.',
            ko: '지금은 없는 모드의 직업입니다. 모드를 다시 넣으면 영웅도 돌아옵니다.',
          })}
        </p>
      )}
      {isKnown && <HeroGrowth session={session} heroId={heroId} />}
      <GearSlots session={session} heroId={heroId} />
      {isKnown && <HeroSkills session={session} heroId={heroId} />}
      {leads && (
        <p class="panel-box with-icon">
          <Crown size="1.2em" color="var(--gold)" aria-hidden="true" />
          {say(
            { en: 'As leader, for the whole party: {bonus}', ko: '리더일 때 파티 전원 {bonus}' },
            { bonus: bonusText(game, leads) },
          )}
        </p>
      )}
      {isCollecting(game, save) && <HeroKeeping session={session} heroId={heroId} />}
    </div>
  );
}
