import { DEFEAT, VICTORY } from '../combat/components.ts';
import { InputError } from '../content/problems.ts';
import { randomBits, seedOfRun } from '../ecs/math.ts';
import type { Game } from '../game/game.ts';
import { newHero, skillsOf } from '../game/heroes/heroes.ts';
import { partySize } from '../game/heroes/party.ts';
import type { Recruit } from '../game/heroes/recruits.ts';
import { ALL_CELLS } from '../modes/grid/cells.ts';
import type { Ranked } from './answers.ts';
import type { Lab } from './lab.ts';
import type { Strength } from './party.ts';
import type { Settings } from './questions.ts';
import type { Player, Subject } from './scenarios.ts';
import { labelOf } from './scope.ts';
import { readSettings } from './settings.ts';
import { matchBattle, unitsOfParty, withChanges } from './waves.ts';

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

/** Parties that have every class and every colour between them, each as a leader. */
export function sampleParties(game: Game, strength: Strength, cells = ALL_CELLS): Recruit[][] {
  const { classes, colours } = game;
  return Array.from({ length: Math.max(classes.all.length, colours.length) }, (_, first) =>
    Array.from({ length: Math.min(partySize(game), cells.length) }, (_hero, index) => ({
      class: String(classes.all[(first + index) % classes.all.length].id),
      // Every other party is of one colour, for the bonuses of an element.
      palette: colours[(first + index * (first % 2)) % colours.length].id,
      ...strength,
      cell: cells[(first + index) % cells.length],
    })),
  );
}

export function withParty(game: Game, subject: Subject, party: readonly Recruit[], player?: Player): Subject {
  if (subject.kind !== 'battle') return { ...subject, party };
  return { ...subject, file: { ...subject.file, heroes: unitsOfParty(game, party, player) } };
}

/** Returns parties and points: of all, and then of those with each trait. Against enemies, their margins follow in that order. */
export function fightRandomParties(lab: Lab, draw: Draw, seed: number, from: number, runs: number): number[] {
  const { set, strength, against } = draw;
  const game = lab.gameWith(set);
  const { engine, content } = game;
  const places = new Map(traitsOf(game).map(({ group, id }, index) => [`${group}:${id}`, 2 + 2 * index]));
  const sums = new Array<number>(2 + 2 * places.size).fill(0);
  const margins = new Array<number>(1 + places.size).fill(0);
  const seeds = Array.from({ length: runs }, (_, run) => seedOfRun(seed, from + run));

  function credit(party: readonly Recruit[], points: number, margin = 0): void {
    const own = party.flatMap((hero) => traitKeys(game, hero).map((key) => places.get(key) as number));
    for (const place of new Set([0, ...own])) {
      sums[place]++;
      sums[place + 1] += points;
      margins[place / 2] += margin;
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
      const { counts, marginSum } = trials.tally(seed, from + run, 1);
      credit(party, FULL_POINTS * counts.victory, marginSum);
    });
    return [...sums, ...margins];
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
