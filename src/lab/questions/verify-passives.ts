import { InputError, unknownName } from '../../content/problems.ts';
import type { Game } from '../../game/game.ts';
import { skillList } from '../../game/heroes/unit-rows.ts';
import type { MeasureCheck } from '../answers.ts';
import type { Settings } from '../questions.ts';
import type { Subject } from '../scenarios.ts';
import type { Session } from '../spread.ts';
import { measure } from '../totals.ts';

/** A place where one of the colours' passives should be the best that a hero can have. */
export interface PassiveBand extends Pick<MeasureCheck, 'least' | 'most'> {
  readonly subject: Subject;
  readonly stage: string;
  readonly hero: string;
  readonly passive: string;
  readonly runs: number;
}

function passivesOf(game: Game): string[] {
  return [...new Set(game.colours.flatMap(({ id }) => game.passives.find(id)?.skill ?? []))];
}

/** Reads a cell such as `archer+venom`. */
export function readPassive(game: Game, cell = ''): Pick<PassiveBand, 'hero' | 'passive'> {
  const [hero, passive = ''] = cell.split('+').map((part) => part.trim().toLowerCase());
  if (!game.classes.find(hero)) throw InputError.at('passive', 'expected a class and a passive, such as archer+venom');
  if (!passivesOf(game).includes(passive))
    throw InputError.at('passive', unknownName('passive of a colour', passive, passivesOf(game)));
  return { hero, passive };
}

/** The hero tries every passive and keeps the same element, so that only the passive differs. Nothing if it was cancelled. */
export async function verifyPassive(
  game: Game,
  session: Session,
  { subject, stage, hero, passive, runs, least, most }: PassiveBand,
  { set, seed, share }: { set: Settings; seed: number; share: number },
): Promise<MeasureCheck | undefined> {
  const own = skillList(game.classes.get(hero)).map(({ id }) => id);
  const others = passivesOf(game).filter((each) => each !== passive);
  const scenarios = [passive, ...others].map((each) => ({
    subject,
    set: { ...set, [`${hero}.skills`]: [...own, each].join(' ') },
  }));
  const rates = (await measure(session, scenarios, { seed, runs, share }))?.map(({ rate }) => rate);
  if (!rates) return undefined;
  const [rate, ...rivals] = rates;
  const value = rate - Math.max(0, ...rivals);
  return {
    measure: 'bestPassive',
    least,
    most,
    value,
    of: [passive, hero, stage],
    met: least <= value && value <= most,
  };
}
