import { Flag, House, type LucideIcon, Shirt, Sparkles, Swords, Tent, Trophy, Users } from 'lucide-preact';
import { campHealPercent } from '../../game/activities/stages/field.ts';
import { wayTo } from '../../game/activities/stages/rides.ts';
import type { Game } from '../../game/game.ts';
import { canDecline, decline } from '../../game/guidance.ts';
import {
  arrange,
  camp,
  equipBest,
  markHintSeen,
  type Point,
  pathToTown,
  riskOfPath,
  type Save,
  type Suggestion,
  suggest,
  trainSkills,
  travel,
  upgradesFor,
} from '../../game/index.ts';
import { ALL_CELLS } from '../../modes/grid/cells.ts';
import { heroName, nameIn, townName } from '../adventure/names.tsx';
import { play, toast } from '../adventure/play.ts';
import { riskText, stageNumber, stageTitle } from '../adventure/stage-text.ts';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import { playSound } from '../sound/sound.ts';
import type { Journey } from './journey.ts';

/** The game's suggestion, as a button that carries it out. */
export interface NextAction {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly detail: string;
  /** Where it walks to. */
  readonly goal?: Point;
  run(): unknown;
  /** Turns the advice down. The way to the next stage has none. */
  decline?(): unknown;
}

const WAYS = {
  enter: { en: 'Enter the stage', ko: '스테이지 입장' },
  walk: { en: 'Walk there · {risk}', ko: '이동하기 · {risk}' },
  ride: { en: 'Ride there', ko: '마차로 이동' },
  rideAndWalk: { en: 'Ride to {site}, walk on · {risk}', ko: '{site}까지 마차로 · {risk}' },
};

const WHY_TOWN = {
  fallen: { en: 'Revive the fallen', ko: '쓰러진 영웅 살리기' },
  wounded: { en: 'Heal the party', ko: '파티 회복' },
  travel: { en: 'A new road is open', ko: '새 길이 열렸습니다' },
};

async function announce(played: Promise<Save | undefined>, text: string): Promise<void> {
  if (!(await played)) return;
  playSound('heal');
  toast(text);
}

const campKnowingly = (game: Game, save: Save): Save => markHintSeen(game, camp(game, save), 'camping');

export function makeCamp(session: Session): Promise<void> {
  const text = {
    en: 'The party rests, and recovers up to {percent}% of its HP.',
    ko: '야영으로 HP를 최대 {percent}% 회복했습니다.',
  };
  const percent = campHealPercent(session.game, session.save.peek());
  const camped = play(session, campKnowingly);
  return announce(camped, say(text, { percent }));
}

function equipAction(session: Session, save: Save): NextAction {
  const { game } = session;
  const ids = save.party.map(({ hero }) => hero);
  const changes = upgradesFor(game, save, ids).map(({ heroId, gearId }) => ({
    hero: heroName(game, save.heroes[heroId]),
    item: nameIn(game, 'items', save.gear[gearId].item),
  }));
  const [{ item }] = changes;
  const more = changes.length - 1;
  const done =
    more === 0
      ? say({ en: '{hero} now has the {item}.', ko: '{hero}: {item} 장착' }, changes[0])
      : say({ en: 'The party put on its best gear.', ko: '가장 좋은 장비를 장착했습니다.' });
  return {
    icon: Shirt,
    label: say({ en: 'Equip better gear', ko: '더 좋은 장비 장착' }),
    detail: more > 0 ? say({ en: '{item} and {more} more', ko: '{item} 외 {more}개' }, { item, more }) : item,
    run: () => announce(play(session, equipBest, ids), done),
  };
}

function swapAction(session: Session, save: Save, { inId, outId }: Suggestion & { kind: 'swap' }): NextAction {
  // The two may differ in nothing but their grade.
  const name = (id: string): string => `${heroName(session.game, save.heroes[id])} ★${save.heroes[id].grade}`;
  const [freeCell] = ALL_CELLS.filter((cell) => !save.party.some((member) => member.cell === cell));
  const party = outId
    ? save.party.map(({ hero, cell }) => ({ hero: hero === outId ? inId : hero, cell }))
    : [...save.party, { hero: inId, cell: freeCell }];
  const done = outId
    ? say(
        { en: '{hero} takes the place of {out}.', ko: '{out} 대신 {hero} 합류' },
        { hero: name(inId), out: name(outId) },
      )
    : say({ en: '{hero} joins the party.', ko: '{hero} 합류' }, { hero: name(inId) });
  return {
    icon: Users,
    label: say({ en: 'Bring in a hero', ko: '새 영웅 편성' }),
    detail: outId
      ? say({ en: '{hero}, for {out}', ko: '{out} 대신 {hero}' }, { hero: name(inId), out: name(outId) })
      : name(inId),
    run: () => announce(play(session, arrange, party), done),
  };
}

export function nextAction(session: Session, journey: Journey, showEnding: () => void): NextAction {
  const suggestion = suggest(session.game, session.save.value);
  const isAdvice = canDecline(session.game, session.save.value, suggestion);
  const action = actionFor(suggestion, session, journey, showEnding);
  return isAdvice ? { ...action, decline: () => play(session, decline, suggestion) } : action;
}

function actionFor(suggestion: Suggestion, session: Session, journey: Journey, showEnding: () => void): NextAction {
  const { game } = session;
  const save = session.save.value;
  const walk = (path: readonly Point[] = []): Pick<NextAction, 'goal' | 'run'> => {
    const goal = path.at(-1) ?? save.place;
    return { goal, run: () => journey.walkTo(goal) };
  };

  switch (suggestion.kind) {
    case 'stage': {
      const { stage } = suggestion;
      const { ride, steps = [], risk = 0 } = wayTo(game, save, stage) ?? {};
      const way = ride ? WAYS[steps.length > 0 ? 'rideAndWalk' : 'ride'] : WAYS[steps.length > 0 ? 'walk' : 'enter'];
      const detail = say(way, { risk: riskText(risk), site: ride ? stageNumber(ride) : '' });
      return { icon: Swords, label: stageTitle(game, stage), detail, goal: stage, run: () => journey.goTo(stage) };
    }
    case 'town': {
      const label = say({ en: 'Return to town', ko: '마을로 돌아가기' });
      const path = pathToTown(game, save) ?? [];
      const risk = riskText(riskOfPath(game, save.place.region, path)).replace(' ', '\u00a0');
      const detail = `${say(WHY_TOWN[suggestion.why])} · ${risk}`;
      return { icon: House, label, detail, ...walk(path) };
    }
    case 'camp':
      return {
        icon: Tent,
        label: say({ en: 'Make camp', ko: '야영하기' }),
        detail: say({ en: 'The party is badly hurt', ko: '파티가 많이 다쳤습니다' }),
        run: () => makeCamp(session),
      };
    case 'equip':
      return equipAction(session, save);
    case 'swap':
      return swapAction(session, save, suggestion);
    case 'train': {
      const hero = save.heroes[suggestion.heroId];
      const values = { hero: heroName(game, hero), level: hero.skillLevel + 1 };
      const done = say(
        { en: '{hero}’s skills reached level {level}.', ko: '{hero}의 스킬이 {level}레벨이 되었습니다.' },
        values,
      );
      return {
        icon: Sparkles,
        label: say({ en: 'Train skills', ko: '스킬 수련' }),
        detail: values.hero,
        run: () => announce(play(session, trainSkills, suggestion.heroId), done),
      };
    }
    case 'travel': {
      const { region } = suggestion;
      const done = say({ en: 'Welcome to {town}.', ko: '{town}에 도착했습니다.' }, { town: townName(region) });
      return {
        icon: Flag,
        label: say({ en: 'Travel on', ko: '다음 지역으로' }),
        detail: nameIn(game, 'regions', region.id),
        run: () => announce(play(session, travel, region.id), done),
      };
    }
    case 'finished':
      return {
        icon: Trophy,
        label: say({ en: 'Every star is yours', ko: '모든 별을 모았습니다' }),
        detail: say({ en: 'See the ending again', ko: '엔딩 다시 보기' }),
        run: showEnding,
      };
  }
}
