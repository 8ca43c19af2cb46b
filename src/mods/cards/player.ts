import {
  type Content,
  defineActions,
  ENEMIES,
  HEROES,
  Hit,
  hasBit,
  lowestBit,
  NONE,
  sideMask,
  Turn,
  withoutLowestBit,
} from '../../core-api.ts';
import { Caster, type Step } from '../skills/caster.ts';
import { compileSteps } from '../skills/compile.ts';
import { HitOutcome } from '../skills/rare-triggers.ts';
import { CardActed, CardHeld, CardLapsed, CardReady, CardRolls, CardUse, Hands } from './components.ts';
import { type CardRow, cardsTable, stepsOfCard } from './table.ts';
import { createTraitTests, type UnitTest } from './traits.ts';
import { CARD_TRIGGERS, type CardTrigger } from './vocabulary.ts';

/** A row of the cards table, with its names looked up. */
interface Card {
  readonly label: number;
  readonly trigger: number;
  readonly isForSummons: boolean;
  /** It asks for traits, and waits for a trigger. */
  readonly isAnnounced: boolean;
  readonly suits: UnitTest;
  readonly suitsOther: UnitTest | undefined;
  readonly every: number;
  readonly once: CardRow['once'];
  readonly steps: Step;
  /** For an aura: the steps that take it back. */
  readonly reversed: Step;
}

export interface CardActions {
  /** Sorts both sides' cards by trigger, and switches on the mods that their effects need. */
  deal(battle: number): void;
  /** Says which of its side's cards a unit has the traits for. */
  announce(unit: number): void;
  /** Returns a function that tries a unit's cards with this trigger, in the order of the list. */
  playing(trigger: CardTrigger): (unit: number, other?: number) => void;
  /** The same for every living unit of a side. */
  playingForSide(trigger: CardTrigger): (battle: number, side: number, other?: number) => void;
  /** Gives each aura to the units that it now suits, and takes it from the rest. */
  settleAuras(battle: number): void;
}

const ALWAYS = CARD_TRIGGERS.indexOf('always');

export const CardPlayer = defineActions('cards', (world): CardActions => {
  const { cards, enemyCards, byTrigger, eachRound } = world.use(Hands);
  const { auras, spentCards, occasions } = world.use(CardUse);
  const { line } = world.use(Turn);
  const { target: hitTarget } = world.use(Hit);
  const { chance } = world.use(CardRolls);
  const caster = world.use(Caster);
  const { droppedTo } = world.use(HitOutcome);
  const [emitActed, emitHeld, emitLapsed] = [world.use(CardActed), world.use(CardHeld), world.use(CardLapsed)];
  const emitReady = world.use(CardReady);
  const { battleOf, sideOf, unitInSlot, isListed, isAlive, isObstacle } = world;
  const testOf = createTraitTests(world);
  const hands = [cards, enemyCards];
  const LOW_HP = CARD_TRIGGERS.indexOf('lowHp');

  function compile(content: Content, row: CardRow): Card {
    const label = world.label(`cards:${row.id}`);
    const steps = stepsOfCard(row, content);
    return {
      label,
      trigger: CARD_TRIGGERS.indexOf(row.trigger as CardTrigger),
      isForSummons: row.who.includes('summon'),
      isAnnounced: row.trigger !== 'always' && row.who.some((trait) => trait !== 'party'),
      suits: testOf(content, row.who),
      suitsOther: row.against.length > 0 ? testOf(content, row.against) : undefined,
      every: row.every,
      once: row.once,
      steps: compileSteps(caster, content, steps, label),
      reversed: compileSteps(caster, content, steps, label, -1),
    };
  }

  const table = world.derive((content) => content.rows(cardsTable).map((row) => compile(content, row)));
  const cardAt = (battle: number, side: number, place: number): Card =>
    table.current[hands[side].items[place][battle] - 1];
  const placesOf = (battle: number, side: number, trigger: number): number => byTrigger[2 * trigger + side][battle];
  const isFor = (card: Card, unit: number): boolean => (card.isForSummons || isListed(unit)) && card.suits(unit);

  function isDue(card: Card, battle: number, unit: number, other: number): boolean {
    if (card.trigger === LOW_HP && !(hitTarget[battle] === unit && droppedTo(battle, card.steps.cast.threshold)))
      return false;
    return isFor(card, unit) && (!card.suitsOther || (other !== NONE && card.suitsOther(other)));
  }

  /** With no target, a card is neither counted nor spent. */
  function play(battle: number, place: number, unit: number, other: number): void {
    const card = cardAt(battle, sideOf(unit), place);
    const { cast, next } = card.steps;
    if (hasBit(spentCards[unit], place) || !isDue(card, battle, unit, other)) return;
    const slots = caster.targetsOf(cast, battle, unit, other);
    if (slots === 0 || ++occasions[place][unit] % card.every !== 0 || !chance(battle, card.steps.chance)) return;
    spentCards[unit] |= +(card.once !== undefined) << place;
    emitActed(battle, { unit, card: card.label });
    caster.actOn(slots, cast, battle, unit);
    caster.takeSteps(next, battle, unit, other);
  }

  function playAll(trigger: number, unit: number, other: number): void {
    const battle = battleOf(unit);
    for (let rest = placesOf(battle, sideOf(unit), trigger); rest !== 0; rest = withoutLowestBit(rest)) {
      play(battle, lowestBit(rest), unit, other);
    }
  }

  function settleAurasOf(battle: number, unit: number): void {
    for (let rest = placesOf(battle, sideOf(unit), ALWAYS); rest !== 0; rest = withoutLowestBit(rest)) {
      const card = cardAt(battle, sideOf(unit), lowestBit(rest));
      const isHeld = isFor(card, unit);
      if (isHeld === hasBit(auras[unit], lowestBit(rest))) continue;
      auras[unit] ^= 1 << lowestBit(rest);
      (isHeld ? emitHeld : emitLapsed)(battle, { unit, card: card.label });
      caster.takeSteps(isHeld ? card.steps : card.reversed, battle, unit, NONE);
    }
  }

  return {
    deal(battle) {
      for (const side of [HEROES, ENEMIES]) {
        for (let place = 0; place < hands[side].count[battle]; place++) {
          const { trigger, once, steps } = cardAt(battle, side, place);
          byTrigger[2 * trigger + side][battle] |= 1 << place;
          eachRound[side][battle] |= +(once === 'round') << place;
          caster.activateModsOf(steps, battle);
        }
      }
    },
    announce(unit) {
      const battle = battleOf(unit);
      for (let place = 0; place < hands[sideOf(unit)].count[battle]; place++) {
        const card = cardAt(battle, sideOf(unit), place);
        if (card.isAnnounced && isFor(card, unit)) emitReady(battle, { unit, card: card.label });
      }
    },
    playing(name) {
      const trigger = CARD_TRIGGERS.indexOf(name);
      return (unit, other = NONE) => {
        if (unit !== NONE && !isObstacle(unit)) playAll(trigger, unit, other);
      };
    },
    playingForSide(name) {
      const trigger = CARD_TRIGGERS.indexOf(name);
      return (battle, side, other = NONE) => {
        if (placesOf(battle, side, trigger) === 0) return;
        for (let rest = line[battle] & sideMask(side); rest !== 0; rest = withoutLowestBit(rest)) {
          const unit = unitInSlot(battle, lowestBit(rest));
          if (isAlive(unit)) playAll(trigger, unit, other);
        }
      };
    },
    settleAuras(battle) {
      for (let rest = line[battle]; rest !== 0; rest = withoutLowestBit(rest)) {
        settleAurasOf(battle, unitInSlot(battle, lowestBit(rest)));
      }
    },
  };
});
