import { DEFEAT, VICTORY } from '../combat/components.ts';
import { InputError } from '../content/problems.ts';
import { randomBits, seedOfRun } from '../ecs/math.ts';
import type { Game } from '../game/game.ts';
import { newHero, skillsOf } from '../game/heroes/heroes.ts';
import { partySize, type Recruit, unitsOfRecruits } from '../game/heroes/party.ts';
import { ALL_CELLS } from '../modes/grid/cells.ts';
import type { Ranked, Subject } from './answers.ts';
import type { Lab } from './lab.ts';
import type { Strength } from './party.ts';
import type { Settings } from './questions.ts';
import { labelOf } from './scope.ts';
import { readSettings } from './settings.ts';
import { matchBattle, withChanges } from './waves.ts';

/** How random parties are made, and whom they meet. */
export interface Draw {
  readonly set: Settings;
  readonly strength: Strength;
  /** Its heroes give way to each random party. Without it, two random parties meet. */
  readonly against?: Subject;
}

export type Trait = Pick<Ranked, 'group' | 'id' | 'name'>;

/** What a party earns by winning all its battles of a run: two for each side that it takes, and one for a draw. */
export const FULL_POINTS = 4;

const TABLE_OF_GROUP = { class: 'heroes', element: 'elements', skill: 'skills' } as const;

function traitKeys(game: Game, hero: Pick<Recruit, 'class' | 'palette' | 'grade'>): string[] {
  return [
    `class:${hero.class}`,
    `element:${game.palettes.get(hero.palette).element}`,
    ...skillsOf(game, newHero(hero)).map(({ id }) => `skill:${id}`),
  ];
}

/** Every class, element and skill that a random hero can have. */
export function traitsOf(game: Game): Trait[] {
  const keys = game.classes.all.flatMap((row) =>
    game.colours.flatMap(({ id }) => traitKeys(game, { class: String(row.id), palette: id, grade: 1 })),
  );
  return [...new Set(keys)].sort().map((key) => {
    const group = key.slice(0, key.indexOf(':')) as Trait['group'];
    const id = key.slice(group.length + 1);
    return { group, id, name: game.content.nameOf(TABLE_OF_GROUP[group], id) ?? { en: id, ko: id } };
  });
}

/** Any classes and colours, repeats allowed, on any of the cells. */
export function randomParty(game: Game, strength: Strength, seed: number, cells = ALL_CELLS): Recruit[] {
  let rolls = 0;
  const below = (count: number): number => Math.floor(((randomBits(seed, rolls++) >>> 0) / 2 ** 32) * count);
  const free = [...cells];
  return Array.from({ length: Math.min(partySize(game), free.length) }, () => ({
    class: String(game.classes.all[below(game.classes.all.length)].id),
    palette: game.colours[below(game.colours.length)].id,
    ...strength,
    cell: free.splice(below(free.length), 1)[0],
  }));
}

export function withParty(game: Game, subject: Subject, party: readonly Recruit[]): Subject {
  if (subject.kind !== 'battle') return { ...subject, party };
  return { ...subject, file: { ...subject.file, heroes: unitsOfRecruits(game, party) } };
}

/** Returns parties and points: of all, and then of those with each trait. */
export function fightRandomParties(lab: Lab, draw: Draw, seed: number, from: number, runs: number): number[] {
  const { set, strength, against } = draw;
  const game = lab.gameWith(set);
  const { engine, content } = game;
  const places = new Map(traitsOf(game).map(({ group, id }, index) => [`${group}:${id}`, 2 + 2 * index]));
  const sums = new Array<number>(2 + 2 * places.size).fill(0);
  const seeds = Array.from({ length: runs }, (_, run) => seedOfRun(seed, from + run));

  function credit(party: readonly Recruit[], points: number): void {
    const own = party.flatMap((hero) => traitKeys(game, hero).map((key) => places.get(key) as number));
    for (const place of new Set([0, ...own])) {
      sums[place]++;
      sums[place + 1] += points;
    }
  }

  if (against) {
    const cells = lab.prepare({ subject: against, set }).trials.freeCells();
    if (cells.length === 0)
      throw InputError.at(
        labelOf(against),
        'random parties can be placed only on the grid, and this battle has another mode',
      );
    seeds.forEach((runSeed, run) => {
      const party = randomParty(game, strength, seedOfRun(~runSeed, 0), cells);
      const trials = engine.trials(lab.wavesOf({ subject: withParty(game, against, party), set }));
      credit(party, FULL_POINTS * trials.tally(seed, from + run, 1).counts.victory);
    });
    return sums;
  }

  const changes = readSettings(engine, set);
  const pairs = seeds.map((runSeed) => [0, 1].map((side) => randomParty(game, strength, seedOfRun(~runSeed, side))));
  const battles = pairs.flatMap(([first, second], run) =>
    [matchBattle(game, first, second), matchBattle(game, second, first)].map((battle) =>
      withChanges(content, { ...battle, seed: seeds[run] }, changes),
    ),
  );
  const { outcome } = engine.runBatch(engine.pack(battles));
  const lead = (result: number): number => Number(result === VICTORY) - Number(result === DEFEAT);
  pairs.forEach(([first, second], run) => {
    const points = FULL_POINTS / 2 + lead(outcome[2 * run]) - lead(outcome[2 * run + 1]);
    credit(first, points);
    credit(second, FULL_POINTS - points);
  });
  return sums;
}
