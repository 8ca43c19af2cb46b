import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Wording } from '../../content/wording.ts';
import { type Game, type Hero, isUsable, type Save } from '../../game/index.ts';
import { nameIn } from '../adventure/names.tsx';
import { isCollecting } from '../collection/hero-keeping.tsx';
import { say } from '../language.ts';
import { anyOption, Choice } from '../parts/controls.tsx';
import { WindowedList } from '../parts/lists.tsx';
import { elementOf, HeroSummary, LEGEND_KINDS } from './hero-summary.tsx';
import { POWER, powerWearing } from './stats.ts';

interface Entry {
  readonly id: string;
  readonly hero: Hero;
  readonly power: number;
}

const GRADE = { en: 'Grade', ko: '등급' };

/** The highest comes first, and power breaks ties. */
const ORDERS: Readonly<Record<string, { name: Wording; rank: (entry: Entry) => number }>> = {
  power: { name: POWER, rank: ({ power }) => power },
  grade: { name: GRADE, rank: ({ hero }) => hero.grade },
  level: { name: { en: 'Level', ko: '레벨' }, rank: ({ hero }) => hero.level },
  newest: { name: { en: 'Newest', ko: '최신' }, rank: ({ id }) => Number(id.slice(1)) },
};

const MARKS: Readonly<Record<string, { name: Wording; isOn: (game: Game, hero: Hero) => boolean }>> = {
  main: { name: LEGEND_KINDS.main, isOn: (game, hero) => game.legends.find(hero.palette)?.kind === 'main' },
  limited: { name: LEGEND_KINDS.limited, isOn: (game, hero) => game.legends.find(hero.palette)?.kind === 'limited' },
  enhanced: { name: { en: 'Enhanced', ko: '강화' }, isOn: (_game, hero) => hero.enhance > 0 },
  locked: { name: { en: 'Locked', ko: '잠김' }, isOn: (_game, hero) => hero.isLocked },
};

interface Props {
  readonly game: Game;
  readonly save: Save;
  readonly chosen: string | undefined;
  readonly onPick: (heroId: string) => void;
  /** Beside the heading. */
  readonly children?: ComponentChildren;
}

export function Roster({ game, save, chosen, onPick, children }: Props): JSX.Element {
  const [view, setView] = useState({ class: '', element: '', grade: '', mark: '', order: 'power' });
  const entries = useMemo(() => {
    const entryOf = ([id, hero]: [string, Hero]): [string, Entry] => [
      id,
      { id, hero, power: isUsable(game, hero) ? powerWearing(game, save, hero) : 0 },
    ];
    return new Map(Object.entries(save.heroes).map(entryOf));
  }, [game, save.heroes, save.gear, save.party, save.training, save.research, save.treasures]);
  const ids = useMemo(() => {
    const { rank } = ORDERS[view.order];
    return [...entries.values()]
      .filter(({ hero }) => view.class === '' || hero.class === view.class)
      .filter(({ hero }) => view.element === '' || elementOf(game, hero) === view.element)
      .filter(({ hero }) => view.grade === '' || hero.grade === Number(view.grade))
      .filter(({ hero }) => view.mark === '' || MARKS[view.mark].isOn(game, hero))
      .sort((a, b) => rank(b) - rank(a) || b.power - a.power)
      .map(({ id }) => id);
  }, [game, entries, view]);

  const bind = (key: keyof typeof view): { value: string; onChange: (value: string) => void } => ({
    value: view[key],
    onChange: (value) => setView({ ...view, [key]: value }),
  });
  const rowsOf = (table: string): [string, string][] => [
    anyOption(),
    ...(game.content.tables.get(table) ?? []).map(({ id }): [string, string] => [
      String(id),
      nameIn(game, table, String(id)),
    ]),
  ];
  const grades = Array.from({ length: game.topGrade }, (_, index) => [`${index + 1}`, `★${index + 1}`] as const);
  const label = say({ en: 'All heroes', ko: '보유 영웅' });

  return (
    <>
      <div class="panel-bar">
        <h3 class="panel-heading">
          {label}
          <small role="status">{ids.length < entries.size ? `${ids.length} / ${entries.size}` : entries.size}</small>
        </h3>
        {children}
      </div>
      <WindowedList
        key={Object.values(view).join()}
        label={label}
        ids={ids}
        rowRems={4.1}
        chosen={chosen}
        onPick={onPick}
        empty={say({ en: 'No hero matches these filters.', ko: '조건에 맞는 영웅이 없습니다.' })}
      >
        {(id) => (
          <>
            <HeroSummary game={game} save={save} heroId={id} />
            {isUsable(game, save.heroes[id]) && (
              <span class="entry-figure">
                <small>{say(POWER)}</small> <b>{entries.get(id)?.power}</b>
              </span>
            )}
          </>
        )}
      </WindowedList>
      <div class="panel-choices">
        <Choice label={{ en: 'Class', ko: '직업' }} options={rowsOf('heroes')} {...bind('class')} />
        <Choice label={{ en: 'Element', ko: '속성' }} options={rowsOf('elements')} {...bind('element')} />
        <Choice label={GRADE} options={[anyOption(), ...grades]} {...bind('grade')} />
        {isCollecting(game, save) && (
          <Choice
            label={{ en: 'Mark', ko: '구분' }}
            options={[anyOption(), ...Object.entries(MARKS).map(([id, { name }]) => [id, say(name)] as const)]}
            {...bind('mark')}
          />
        )}
        <Choice
          label={{ en: 'Sort by', ko: '정렬' }}
          options={Object.entries(ORDERS).map(([id, { name }]) => [id, say(name)])}
          {...bind('order')}
        />
      </div>
    </>
  );
}
