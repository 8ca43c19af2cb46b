import { Lock } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { type Game, type Hero, isUsable, type Save } from '../../game/index.ts';
import { heroName } from '../adventure/names.tsx';
import { say } from '../language.ts';
import { ElementIcon } from '../parts/icons.tsx';
import { HeroPortrait } from './hero-portrait.tsx';

export const UNAVAILABLE = { en: 'Kept, but unavailable', ko: '보관 중 · 사용 불가' };
export const LEADER = { en: 'Leader', ko: '리더' };
export const LEGEND_KINDS = { main: { en: 'Main', ko: '메인' }, limited: { en: 'Limited', ko: '한정' } };

export function elementOf(game: Game, hero: Hero): string | undefined {
  return game.palettes.find(hero.palette)?.element;
}

export function levelText({ level }: Hero): string {
  return `Lv${level}`;
}

export function Face({ game, hero }: { game: Game; hero: Hero }): JSX.Element {
  return (
    <span
      class="hero-face"
      data-fallen={hero.isFallen || undefined}
      style={{ '--tint': game.palettes.find(hero.palette)?.main }}
    >
      {isUsable(game, hero) ? <HeroPortrait game={game} hero={hero} /> : <span aria-hidden="true">?</span>}
    </span>
  );
}

export function GradeStars({ grade }: { grade: number }): JSX.Element {
  return (
    <span class="grade-stars" role="img" aria-label={say({ en: 'Grade {grade}', ko: '{grade}성' }, { grade })}>
      {'★'.repeat(grade)}
    </span>
  );
}

/** The name, with the enhancement, the lock and the kind of a named hero. */
export function MarkedName({ game, hero }: { game: Game; hero: Hero }): JSX.Element {
  const kind = game.legends.find(hero.palette)?.kind;
  return (
    <span class="marked-name">
      <b class="entry-name">{heroName(game, hero)}</b>
      {hero.enhance > 0 && <b class="enhancement">{` +${hero.enhance}`}</b>}
      {kind && <span class="label is-named">{say(LEGEND_KINDS[kind])}</span>}
      {hero.isLocked && <Lock size="0.9em" role="img" aria-label={say({ en: 'Locked', ko: '잠김' })} />}
    </span>
  );
}

interface Props {
  readonly game: Game;
  readonly save: Save;
  readonly heroId: string;
  readonly children?: ComponentChildren;
}

/** The inside of a list's entry. `children` go under the name. */
export function HeroSummary({ game, save, heroId, children }: Props): JSX.Element {
  const hero = save.heroes[heroId];
  const element = elementOf(game, hero);
  const place = save.party.findIndex((member) => member.hero === heroId);
  return (
    <>
      <Face game={game} hero={hero} />
      <span class="entry-text">
        <MarkedName game={game} hero={hero} />
        <span class="entry-line">
          <GradeStars grade={hero.grade} />
          {element && <ElementIcon element={element} content={game.content} />}
          <span>{isUsable(game, hero) ? levelText(hero) : say(UNAVAILABLE)}</span>
          {place >= 0 && (
            <span class="label is-party">{say(place === 0 ? LEADER : { en: 'In party', ko: '파티' })}</span>
          )}
        </span>
        {children}
      </span>
    </>
  );
}
