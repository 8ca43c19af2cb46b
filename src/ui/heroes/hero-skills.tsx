import { BookOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { booksOwned, booksToTrain, skillsOf, trainSkills } from '../../game/index.ts';
import { describeSkill } from '../../mods/skills/describe.ts';
import { HIGHEST_SKILL_LEVEL } from '../../mods/skills/table.ts';
import { nameIn } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { language, say } from '../language.ts';
import type { Session } from '../saves/session.ts';

const NUMBER = /[+−-]?\d+(?:\.\d+)?%?/g;

/** What differs between two descriptions of a skill: the numbers alone where the words are the same. */
function differenceOf(now: string, next: string): string {
  if (now.replace(NUMBER, '') !== next.replace(NUMBER, '')) return next;
  const after = next.match(NUMBER) ?? [];
  return (now.match(NUMBER) ?? [])
    .flatMap((before, index) => (before === after[index] ? [] : `${before} → ${after[index]}`))
    .join(', ');
}

export function HeroSkills({ session, heroId }: { session: Session; heroId: string }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const hero = save.heroes[heroId];
  const cost = booksToTrain(game, hero);
  const owned = booksOwned(game, save);
  const describe = (id: string, level: number): string => describeSkill(game.content, id, level, language.value);
  return (
    <>
      <div class="panel-bar">
        <h4 class="panel-heading">
          {say({ en: 'Skills', ko: '스킬' })}
          <small>
            {say(
              { en: 'Lv{level} / {top}', ko: 'Lv{level} / {top}' },
              { level: hero.skillLevel, top: HIGHEST_SKILL_LEVEL },
            )}
          </small>
        </h4>
        {cost !== undefined && (
          <button
            type="button"
            class={owned >= cost ? 'button primary' : 'button'}
            aria-disabled={owned < cost}
            onClick={() => play(session, trainSkills, heroId)}
          >
            <BookOpen size="1.1em" aria-hidden="true" />
            {say({ en: 'Train', ko: '수련' })}
          </button>
        )}
      </div>
      {cost !== undefined && (
        <p class="panel-note training-cost">
          {say(
            { en: 'Skill books: needs {cost}, you have {owned}', ko: '스킬북 {cost}권 필요 · {owned}권 보유' },
            { cost, owned },
          )}
        </p>
      )}
      <ul class="entries">
        {skillsOf(game, hero).map(({ id, level }) => {
          const next = cost !== undefined && differenceOf(describe(id, level), describe(id, level + 1));
          return (
            <li key={id} class="panel-box hero-skill">
              <b>{nameIn(game, 'skills', id)}</b>
              <span>{describe(id, level)}</span>
              {next && <small>{say({ en: 'Next level: {next}', ko: '다음 레벨: {next}' }, { next })}</small>}
            </li>
          );
        })}
      </ul>
    </>
  );
}
