import { CircleHelp, Crown, FlameKindling, type LucideIcon, Skull, Store, Sword } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Face, Reward, say } from '../../client-api.ts';
import { ACTIONS, faceFight } from '../../expedition/actions.ts';
import { prizeOfAct } from '../../expedition/activity.ts';
import { enemyCardsOf, oppositionOf, spoilsOf } from '../../expedition/battles.ts';
import { floorsOf, type Place, waysOn } from '../../expedition/map.ts';
import { actOf, fightOf } from '../../expedition/run.ts';
import { actsTable, type Fight, type PlaceKind } from '../../expedition/tables.ts';
import { biomeIn } from '../../mod-api.ts';
import { CardLine } from './card-tile.tsx';
import { Page, type RunProps } from './parts.tsx';
import { actTitle, amountText, cardPickText, nameIn, PLACE_NAMES } from './words.ts';
import './map.css';

const ICONS: Readonly<Record<PlaceKind, LucideIcon>> = {
  battle: Sword,
  elite: Skull,
  boss: Crown,
  shop: Store,
  camp: FlameKindling,
  event: CircleHelp,
};

const WORDS = {
  go: { en: 'Go there', ko: '이곳으로' },
  choose: { en: 'Choose a lit place', ko: '빛나는 곳을 고르세요' },
  fight: { en: 'To the battle', ko: '전투하러 가기' },
  hint: { en: 'Tap any place to see what waits there.', ko: '어디든 누르면 무엇이 기다리는지 볼 수 있습니다.' },
  place: { en: 'Floor {floor}: {kind}', ko: '{floor}층: {kind}' },
  spoils: { en: 'A win gives {spoils}.', ko: '승리하면: {spoils}' },
  prize: { en: 'For the main game:', ko: '본 게임 보상:' },
  shop: { en: 'Cards and healing, for silver.', ko: '은화으로 카드와 회복을 삽니다.' },
  camp: { en: 'Heal, gain levels, or pick a card.', ko: '회복, 레벨, 카드 중 하나를 고릅니다.' },
  event: { en: 'A meeting on the road, and a choice.', ko: '길 위의 만남과 선택이 기다립니다.' },
};

type Spot = { readonly floor: number; readonly lane: number };

function FightFacts({ progress, run, fight, floor }: RunProps & { fight: Fight; floor: number }): JSX.Element {
  const { content } = progress;
  const { enemies } = oppositionOf(progress, run, fight, floor);
  const { gold, levels, leastGrade } = spoilsOf(progress, fight.kind);
  const isLast = fight.kind === 'boss' && run.act === content.rows(actsTable).length - 1;
  const spoils = [amountText('gold', gold), amountText('levels', levels), cardPickText(progress, leastGrade)].join(
    ', ',
  );
  const prize = prizeOfAct(progress, run);
  return (
    <>
      <ul class="run-foes">
        {enemies.map(({ unit }, index) => (
          <li key={index}>
            <Face content={content} unit={String(unit)} />
            <small>{nameIn(progress, 'monsters', unit)}</small>
          </li>
        ))}
      </ul>
      {enemyCardsOf(progress, run, fight).map((card) => (
        <CardLine key={card} realm={progress} card={card} side="enemies" />
      ))}
      {!isLast && <p class="aside">{say(WORDS.spoils, { spoils })}</p>}
      {fight.kind === 'boss' && prize.gold + prize.gems > 0 && (
        <p class="aside">
          {say(WORDS.prize)} <Reward progress={progress} prize={prize} />
        </p>
      )}
    </>
  );
}

function PlaceFacts({ place, floor, ...props }: RunProps & { place: Place; floor: number }): JSX.Element {
  const { kind, row } = place;
  return (
    <div class="run-place" aria-live="polite">
      <h4>{say(WORDS.place, { floor: floor + 1, kind: say(PLACE_NAMES[kind]) })}</h4>
      {kind === 'shop' || kind === 'camp' || kind === 'event' ? (
        <p>{say(WORDS[kind])}</p>
      ) : (
        <FightFacts {...props} fight={fightOf(props.progress, row)} floor={floor} />
      )}
    </div>
  );
}

/** The whole act, from left to right. While a fight waits, the party stands at that place. */
export function ActMap(props: RunProps): JSX.Element {
  const { progress, act, run } = props;
  const floors = floorsOf(progress, run);
  const { path } = run;
  const isAtFight = run.phase === 'fight';
  const ways = isAtFight ? [] : waysOn(floors, run);
  const here = isAtFight ? { floor: path.length - 1, lane: path[path.length - 1] } : undefined;
  const [chosen, choose] = useState<Spot | undefined>(
    here ?? (ways.length === 1 ? { floor: path.length, lane: ways[0] } : undefined),
  );

  const isOpen = ({ floor, lane }: Spot): boolean => floor === path.length && ways.includes(lane);
  const isTaken = ({ floor, lane }: Spot): boolean => path[floor] === lane;
  const isAhead = (spot: Spot): boolean =>
    spot.floor === path.length
      ? waysOn(floors, run).includes(spot.lane)
      : spot.floor > path.length &&
        floors[spot.floor - 1].some(
          ({ next }, lane) => next.includes(spot.lane) && isAhead({ floor: spot.floor - 1, lane }),
        );
  const stateOf = (spot: Spot): string =>
    isTaken(spot) ? 'taken' : isOpen(spot) ? 'open' : isAhead(spot) ? 'ahead' : 'missed';
  const x = ({ floor }: Spot): string => `${(100 * (floor + 0.5)) / floors.length}%`;
  const y = ({ floor, lane }: Spot): string => `${(100 * (lane + 0.5)) / floors[floor].length}%`;
  const spots = floors.flatMap((places, floor) => places.map((place, lane) => ({ ...place, floor, lane })));

  const buttons = isAtFight ? (
    <Button isMain onClick={() => act(faceFight)}>
      {say(WORDS.fight)}
    </Button>
  ) : (
    <Button isMain isOff={!chosen || !isOpen(chosen)} onClick={() => chosen && act(ACTIONS.goTo, chosen.lane)}>
      {say(chosen && isOpen(chosen) ? WORDS.go : WORDS.choose)}
    </Button>
  );

  return (
    <Page title={actTitle(progress, run.act)} buttons={buttons}>
      <div class="run-map" data-biome={biomeIn(progress.content, actOf(progress, run).biome).land}>
        <svg aria-hidden="true">
          {spots.flatMap((from) =>
            from.next.map((lane) => {
              const to = { floor: from.floor + 1, lane };
              const state = stateOf(from) === 'missed' ? 'missed' : stateOf(to);
              return (
                <line
                  key={`${from.floor} ${from.lane} ${lane}`}
                  data-state={state}
                  x1={x(from)}
                  y1={y(from)}
                  x2={x(to)}
                  y2={y(to)}
                />
              );
            }),
          )}
        </svg>
        {spots.map((spot) => {
          const Icon = ICONS[spot.kind];
          return (
            <button
              key={`${spot.floor} ${spot.lane}`}
              type="button"
              style={{ left: x(spot), top: y(spot) }}
              data-kind={spot.kind}
              data-state={stateOf(spot)}
              aria-label={say(WORDS.place, { floor: spot.floor + 1, kind: say(PLACE_NAMES[spot.kind]) })}
              aria-current={isOpen(spot) || undefined}
              aria-pressed={chosen?.floor === spot.floor && chosen.lane === spot.lane}
              onClick={() => choose(spot)}
            >
              <Icon size="55%" aria-hidden="true" />
            </button>
          );
        })}
      </div>
      {chosen ? (
        <PlaceFacts {...props} place={floors[chosen.floor][chosen.lane]} floor={chosen.floor} />
      ) : (
        <p class="aside">{say(WORDS.hint)}</p>
      )}
    </Page>
  );
}
