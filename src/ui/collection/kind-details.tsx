import type { JSX } from 'preact';
import type { Game, Hero } from '../../game/index.ts';
import { describeSkill } from '../../mods/skills/describe.ts';
import { nameIn } from '../adventure/names.tsx';
import { elementOf, LEGEND_KINDS } from '../heroes/hero-summary.tsx';
import { language, say } from '../language.ts';
import { ElementIcon } from '../parts/icons.tsx';

/** What a hero's palette gives: an element and a skill. */
export function KindDetails({ game, hero }: { game: Game; hero: Hero }): JSX.Element {
  const element = elementOf(game, hero);
  const skill = game.passives.find(hero.palette)?.skill;
  const legend = game.legends.find(hero.palette);
  return (
    <div class="kind-details">
      <p class="with-icon">
        {legend && `${say(LEGEND_KINDS[legend.kind])} · ${nameIn(game, 'heroes', hero.class)} · `}
        {element && (
          <>
            <span aria-hidden="true">
              <ElementIcon element={element} content={game.content} />
            </span>
            {nameIn(game, 'elements', element)}
          </>
        )}
      </p>
      {skill && (
        <p>
          <b>{nameIn(game, 'skills', skill)}</b>
          <br />
          {describeSkill(game.content, skill, hero.skillLevel, language.value)}
        </p>
      )}
    </div>
  );
}
