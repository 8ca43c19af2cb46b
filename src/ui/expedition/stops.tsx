import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, say, toast } from '../../client-api.ts';
import { ACTIONS } from '../../expedition/actions.ts';
import { canBuyRest, canChoose, choicesHere, paysOff, priceOf } from '../../expedition/moves.ts';
import { cardOf, settingsOf } from '../../expedition/run.ts';
import { eventsTable } from '../../expedition/tables.ts';
import { aboutBuild, CardTile } from './card-tile.tsx';
import { Page, Purse, type RunProps } from './parts.tsx';
import { amountText, nameIn, PLACE_NAMES, termsOf, textOf } from './words.ts';

/** Where the party stops between fights: a pick of cards, a shop and an event. */

const WORDS = {
  pick: { en: 'Pick a card', ko: '카드를 고르세요' },
  take: { en: 'Take it', ko: '가져가기' },
  skip: { en: 'Skip', ko: '건너뛰기' },
  buy: { en: 'Buy', ko: '사기' },
  leave: { en: 'Leave', ko: '떠나기' },
  rest: { en: 'A hot meal', ko: '따뜻한 식사' },
  decide: { en: 'Do that', ko: '그렇게 한다' },
  chance: { en: '{chance}% chance of', ko: '{chance}% 확률로' },
  nothing: { en: 'Nothing happens', ko: '아무 일도 없음' },
  lucky: { en: 'It paid off: {gains}.', ko: '성공: {gains}' },
  unlucky: { en: 'No luck this time.', ko: '이번에는 운이 없었습니다.' },
};

export function CardPick({ progress, act, run }: RunProps): JSX.Element {
  const [chosen, choose] = useState<string>();
  return (
    <Page
      title={say(WORDS.pick)}
      buttons={
        <>
          <Button onClick={() => act(ACTIONS.skipCards)}>
            {say(WORDS.skip)} +<Purse amount={settingsOf(progress, run).skipGold} />
          </Button>
          <Button isMain isOff={!chosen} onClick={() => chosen && act(ACTIONS.pickCard, chosen)}>
            {say(WORDS.take)}
          </Button>
        </>
      }
    >
      <div class="run-tiles card-pick">
        {run.offered.map((card) => (
          <CardTile
            key={card}
            realm={progress}
            run={run}
            card={card}
            isChosen={card === chosen}
            onChoose={() => choose(card)}
          />
        ))}
      </div>
      {chosen && <p class="aside">{aboutBuild(progress, cardOf(progress, chosen).build)}</p>}
    </Page>
  );
}

/** In place of a card's id. */
const MEAL = '';

export function Shop({ progress, act, run }: RunProps): JSX.Element {
  const [chosen, choose] = useState<string>();
  const price = chosen === undefined ? undefined : priceOf(progress, run, chosen || undefined);
  const canBuy = chosen === MEAL ? canBuyRest(progress, run) : price !== undefined && price <= run.gold;

  async function buy(): Promise<void> {
    if (await (chosen ? act(ACTIONS.buyCard, chosen) : act(ACTIONS.buyRest))) choose(undefined);
  }

  return (
    <Page
      title={say(PLACE_NAMES.shop)}
      buttons={
        <>
          <Button onClick={() => act(ACTIONS.leaveShop)}>{say(WORDS.leave)}</Button>
          <Button isMain isOff={!canBuy} onClick={buy}>
            {say(WORDS.buy)} {price !== undefined && <Purse amount={price} />}
          </Button>
        </>
      }
    >
      <div class="run-tiles">
        {!run.hasRested && (
          <button type="button" class="run-tile" aria-pressed={chosen === MEAL} onClick={() => choose(MEAL)}>
            <b class="card-name">
              {say(WORDS.rest)} <Purse amount={priceOf(progress, run)} />
            </b>
            <span class="run-gain">{amountText('hp', settingsOf(progress, run).shopHeal)}</span>
          </button>
        )}
        {run.offered.map((card) => (
          <CardTile
            key={card}
            realm={progress}
            run={run}
            card={card}
            isChosen={card === chosen}
            onChoose={() => choose(card)}
          >
            <span data-dear={priceOf(progress, run, card) > run.gold || undefined}>
              <Purse amount={priceOf(progress, run, card)} />
            </span>
          </CardTile>
        ))}
      </div>
    </Page>
  );
}

export function Meeting({ progress, act, run }: RunProps): JSX.Element {
  const [chosen, choose] = useState<number>();
  const event = progress.content.rows(eventsTable)[progress.content.indexOf(eventsTable.name, run.row ?? '')];
  const choices = choicesHere(progress, run);

  async function decide(position: number): Promise<void> {
    const choice = choices[position];
    if (!(await act(ACTIONS.choose, position)) || choice.chance === 100) return;
    toast(
      say(paysOff(run, choice) ? WORDS.lucky : WORDS.unlucky, {
        gains: termsOf(progress, run, choice).gains.join(', '),
      }),
    );
  }

  return (
    <Page
      title={nameIn(progress, eventsTable.name, event.id)}
      buttons={
        <Button
          isMain
          isOff={chosen === undefined || !canChoose(run, choices[chosen])}
          onClick={() => decide(Number(chosen))}
        >
          {say(WORDS.decide)}
        </Button>
      }
    >
      <p class="run-tale">{textOf(event)}</p>
      {choices.map((choice, position) => {
        const { prices, gains } = termsOf(progress, run, choice);
        return (
          <button
            key={position}
            type="button"
            class="run-tile"
            aria-pressed={position === chosen}
            data-dear={!canChoose(run, choice) || undefined}
            onClick={() => choose(position)}
          >
            <b>{textOf(choice)}</b>
            <span class="run-terms">
              {prices.length > 0 && <span class="run-price">{prices.join(', ')}</span>}
              {gains.length > 0 && (
                <span class="run-gain">
                  {choice.chance < 100 && say(WORDS.chance, { chance: choice.chance })} {gains.join(', ')}
                </span>
              )}
              {prices.length + gains.length === 0 && <span class="aside">{say(WORDS.nothing)}</span>}
            </span>
          </button>
        );
      })}
    </Page>
  );
}
