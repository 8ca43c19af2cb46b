import {
  type Complain,
  choice,
  defineTable,
  listOf,
  namedColumns,
  optional,
  type RecordOf,
  reference,
  type Tables,
  text,
  type ValueType,
  whole,
  word,
} from '../../core-api.ts';
import { checkSteps, stepColumns, stepsAmong, WITHOUT_OTHER_UNIT } from '../skills/steps.ts';
import { statusesTable } from '../statuses/table.ts';
import { CARD_TRIGGERS, likeOf, STEADY_TRAITS, TRAITS, type Trait } from './vocabulary.ts';

export const TOP_CARD_GRADE = 5;

/** Cards that work together. */
export const buildsTable = defineTable({
  name: 'builds',
  isLater: true,
  columns: { ...namedColumns, id: word(), color: text(), about: text(), aboutKo: optional(text()) },
});

const anyTrait = reference('statuses', 'trait, status or element');

/** One of `TRAITS`, a status or an element. */
const traitCell: ValueType<string> = {
  fromCell: (cell) => cell,
  schema: (names) =>
    anyTrait.schema({
      idsOf: (table) => [...TRAITS, ...names.idsOf(table), ...names.idsOf('elements')],
      find: (table, name) =>
        TRAITS.find((trait) => trait.toLowerCase() === name.toLowerCase()) ??
        names.find(table, name) ??
        names.find('elements', name),
    }),
};

const columns = {
  ...namedColumns,
  id: word(),
  build: optional(reference('builds', 'build')),
  /** A card without one is never offered. */
  grade: optional(whole(1, TOP_CARD_GRADE)),
  /** It works for each listed unit of its side that has all of these. */
  who: optional(listOf(traitCell, 3), []),
  /** Empty in a row that is only ever reached through `also`. */
  trigger: optional(choice(CARD_TRIGGERS)),
  /** The other unit in whatever set it off must have all of these. */
  against: optional(listOf(traitCell, 3), []),
  /** It acts only on every nth occasion of each unit. */
  every: optional(whole(1, 100), 1),
  ...stepColumns,
  /** For each unit: once a battle, or once a round. */
  once: optional(choice(['battle', 'round'])),
  also: optional(reference('cards', 'card')),
};

export type CardRow = RecordOf<typeof columns>;

/** A card's row and then those that `also` leads to. */
export const stepsOfCard = (card: CardRow, tables: Tables): CardRow[] => stepsAmong(card, tables.rows(cardsTable));

const AFTER_VICTORY = ['heal', 'recover'];

function checkAura(card: CardRow, complain: Complain, tables: Tables): void {
  const isStatus = (trait: string): boolean => tables.rows(statusesTable).some(({ id }) => id === trait);
  const isPassing = (trait: string): boolean =>
    TRAITS.includes(trait as Trait) ? !STEADY_TRAITS.some((steady) => steady === trait) : isStatus(trait);
  const passing = card.who.find(isPassing);
  if (passing) complain('who', `the trigger always follows places, and "${passing}" comes and goes without a move`);
  if (stepsOfCard(card, tables).some(({ target }) => target !== 'self'))
    complain('target', 'a card with the trigger always needs the target self; "who" says whom it is for');
  if (card.every > 1 || card.once) complain('trigger', 'always takes no "every" or "once"');
}

function checkCard(card: CardRow, complain: Complain, tables: Tables): void {
  const { trigger, grade, who, against, every, once } = card;
  const like = trigger && likeOf(trigger);
  checkSteps(card, tables.rows(cardsTable), { tables, complain }, { like });
  const late = trigger === 'victory' && stepsOfCard(card, tables).find(({ effect }) => !AFTER_VICTORY.includes(effect));
  if (late) complain('effect', `the battle is over, so the trigger victory takes only ${AFTER_VICTORY.join(' or ')}`);
  if (trigger === 'always') checkAura(card, complain, tables);
  if (like && against.length > 0 && WITHOUT_OTHER_UNIT.includes(like))
    complain('against', `the trigger ${trigger} involves no other unit`);
  if (!trigger && (grade || once || every > 1 || who.length + against.length > 0))
    complain('trigger', 'is missing: grade, who, against, every and once need it');
}

export const cardsTable = defineTable({ name: 'cards', isLater: true, columns, check: checkCard });
