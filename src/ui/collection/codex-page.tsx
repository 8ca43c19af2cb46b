import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HeroKind } from '../../game/heroes/heroes.ts';
import type { Game, Save } from '../../game/index.ts';
import { codexMark } from '../../game/long-game.ts';
import { nameIn } from '../adventure/names.tsx';
import { say } from '../language.ts';
import type { DialogProps } from '../parts/sheet.tsx';
import './codex.css';
import { CodexSheet, CodexTile } from './codex-entries.tsx';
import { CodexMilestones } from './codex-milestones.tsx';
import './collection.css';
import { GradeTabs, gradesUpTo } from './spares.tsx';

const NAMED = { en: 'Named', ko: '네임드' };

/** Each named hero once: at the highest grade found, or else at the lowest in which they come. */
function namedKinds(game: Game, save: Save): HeroKind[] {
  const grades = gradesUpTo(game.topGrade);
  const firstMainGrade = grades.find((grade) => game.grades.get(grade).mainChance > 0) ?? 1;
  return game.legends.all.map((legend) => {
    const found = grades.findLast((grade) => codexMark(save, { ...legend, grade }) !== 'unknown');
    return { ...legend, grade: found ?? (legend.kind === 'main' ? firstMainGrade : legend.grade) };
  });
}

export function CodexPage({ session }: DialogProps): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const classes = game.classes.all.map(({ id }) => String(id));
  const colours = game.colours.toSorted((a, b) => a.element.localeCompare(b.element));
  /** No class means the named heroes. */
  const [heroClass, setClass] = useState<string | undefined>(classes[0]);
  const [grade, setGrade] = useState(1);
  const [opened, open] = useState<HeroKind>();

  const kindsAt = (each: number): HeroKind[] =>
    heroClass === undefined
      ? namedKinds(game, save)
      : colours.map(({ id }) => ({ class: heroClass, palette: id, grade: each }));
  const countAt = (each: number): string => {
    const kinds = kindsAt(each);
    return `${kinds.filter((kind) => codexMark(save, kind) !== 'unknown').length}/${kinds.length}`;
  };
  const nameOf = (id?: string): string => (id === undefined ? say(NAMED) : nameIn(game, 'heroes', id));

  return (
    <>
      <div class="codex">
        <CodexMilestones session={session} />
        <div class="pane">
          <div class="panel-scroll codex-shelf">
            <ul class={heroClass === undefined ? 'codex-grid is-named' : 'codex-grid'} aria-label={nameOf(heroClass)}>
              {kindsAt(grade).map((kind) => (
                <CodexTile key={kind.palette} game={game} save={save} kind={kind} onOpen={() => open(kind)} />
              ))}
            </ul>
          </div>
          {heroClass !== undefined && (
            <GradeTabs top={game.topGrade} chosen={grade} onChoose={setGrade} noteOf={countAt} />
          )}
          <div class="panel-tabs codex-classes">
            {[...classes, undefined].map((id) => (
              <button key={id ?? ''} type="button" aria-pressed={id === heroClass} onClick={() => setClass(id)}>
                {nameOf(id)}
              </button>
            ))}
          </div>
        </div>
      </div>
      {opened && <CodexSheet game={game} save={save} kind={opened} onBack={() => open(undefined)} />}
    </>
  );
}
