import {
  defineBattleComponent,
  defineComponent,
  defineEvent,
  defineStream,
  field,
  listOf,
  reference,
  scratch,
  state,
  stateList,
} from '../../core-api.ts';
import { stepIdsIn } from '../skills/steps.ts';
import { cardsTable } from './table.ts';
import { CARD_TRIGGERS } from './vocabulary.ts';

/** A side's cards are the bits of one number. */
export const MOST_CARDS = 32;

const cardList = listOf(reference('cards', 'card'), MOST_CARDS);

export const Hands = defineBattleComponent(
  'Hands',
  {
    cards: field(cardList, { about: 'The heroes’ cards: ids from the cards table' }),
    enemyCards: field(cardList, { about: 'The enemies’ cards' }),
    /** For each side and trigger, a mask of the places in that side's list. */
    byTrigger: stateList(2 * CARD_TRIGGERS.length),
    /** By side: the cards that are ready again in each round. */
    eachRound: stateList(2),
    hasStarted: state(),
    /** While either is 1, what the cards heal or move sets off no card, so no two can answer each other for ever. */
    isAnsweringHeal: state(),
    isAnsweringMove: state(),
  },
  {
    check(fields, complain, tables) {
      const steps = stepIdsIn(tables.rows(cardsTable));
      for (const key of ['cards', 'enemyCards']) {
        for (const id of (fields[key] ?? []) as readonly string[]) {
          if (steps.has(id)) complain(key, `"${id}" has no trigger: it can only be a step of another card`);
        }
      }
    },
  },
);

/** Each mask and list is by the places in its side's list of cards. */
export const CardUse = defineComponent('CardUse', {
  /** The auras that it has. */
  auras: state(),
  spentCards: state(),
  occasions: scratch(stateList(MOST_CARDS)),
  turnsThisRound: state(),
});

export const CardRolls = defineStream('cards');

export const CardActed = defineEvent(
  'cardActed',
  { unit: 'unit', card: 'label' },
  {
    line: { en: '{card} acts for {unit}', ko: '{unit}: {card} 발동' },
    caption: { en: '{card}' },
    visual: { shape: 'ring', color: '#ffe9a8' },
  },
);

/** As the battle begins, a unit has the traits that a card asks for. So the forecast shows a card that acts only later. */
export const CardReady = defineEvent('cardReady', { unit: 'unit', card: 'label' }, { caption: { en: '{card}' } });

/** An aura has begun to hold for a unit. */
export const CardHeld = defineEvent(
  'cardHeld',
  { unit: 'unit', card: 'label' },
  { line: { en: '{unit} gains {card}', ko: '{unit}: {card} 적용' }, caption: { en: '{card}' } },
);

export const CardLapsed = defineEvent(
  'cardLapsed',
  { unit: 'unit', card: 'label' },
  { line: { en: '{unit} loses {card}', ko: '{unit}: {card} 해제' } },
);
