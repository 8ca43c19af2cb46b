import {
  Battle,
  defineSystem,
  ENEMIES,
  HEROES,
  lowestBit,
  opposite,
  Turn,
  VICTORY,
  type World,
  withoutLowestBit,
} from '../../core-api.ts';
import { CardUse, Hands } from './components.ts';
import { CardPlayer } from './player.ts';
import type { CardTrigger } from './vocabulary.ts';

/** The systems that find the moments outside a hit at which cards act. */

const onEnter = defineSystem({
  name: 'cards-enter',
  after: 'skills-enter',
  each(world) {
    const { cards, enemyCards, hasStarted } = world.use(Hands);
    const { occasions } = world.use(CardUse);
    const { playing, settleAuras } = world.use(CardPlayer);
    const battleStart = playing('battleStart');
    return (unit) => {
      const battle = world.battleOf(unit);
      const count = Math.max(cards.count[battle], enemyCards.count[battle]);
      for (let place = 0; place < count; place++) occasions[place][unit] = 0;
      if (hasStarted[battle] === 0) return;
      settleAuras(battle);
      battleStart(unit);
    };
  },
});

/** Returns a function that plays a trigger for the heroes, and then for the enemies. */
function forBothSides(world: World, trigger: CardTrigger): (battle: number) => void {
  const play = world.use(CardPlayer).playingForSide(trigger);
  return (battle) => {
    play(battle, HEROES);
    play(battle, ENEMIES);
  };
}

const onBattleStart = defineSystem({
  name: 'cards-start',
  after: 'guard-start',
  each(world) {
    const { hasStarted } = world.use(Hands);
    const { line } = world.use(Turn);
    const { deal, announce, playing, settleAuras } = world.use(CardPlayer);
    const battleStart = playing('battleStart');
    return (battle) => {
      deal(battle);
      settleAuras(battle);
      // Whoever these cards summon plays their own on entering.
      hasStarted[battle] = 1;
      for (let rest = line[battle]; rest !== 0; rest = withoutLowestBit(rest)) {
        const unit = world.unitInSlot(battle, lowestBit(rest));
        announce(unit);
        battleStart(unit);
      }
    };
  },
});

const onRoundStart = defineSystem({
  name: 'cards-round',
  before: 'speed',
  each(world) {
    const { eachRound } = world.use(Hands);
    const { spentCards, turnsThisRound } = world.use(CardUse);
    const { line } = world.use(Turn);
    const roundStart = forBothSides(world, 'roundStart');
    return (battle) => {
      for (let rest = line[battle]; rest !== 0; rest = withoutLowestBit(rest)) {
        const unit = world.unitInSlot(battle, lowestBit(rest));
        spentCards[unit] &= ~eachRound[world.sideOf(unit)][battle];
        turnsThisRound[unit] = 0;
      }
      roundStart(battle);
    };
  },
});

const onTurn = defineSystem({
  name: 'cards-turn',
  after: 'skills-turn',
  each(world) {
    const { turnsThisRound } = world.use(CardUse);
    const { skipped } = world.use(Turn);
    const { playing } = world.use(CardPlayer);
    const [turnStart, extraTurn] = [playing('turnStart'), playing('extraTurn')];
    return (unit) => {
      const isExtra = turnsThisRound[unit]++ > 0;
      if (skipped[world.battleOf(unit)] === 1) return;
      turnStart(unit);
      if (isExtra) extraTurn(unit);
    };
  },
});

const onRoundEnd = defineSystem({
  name: 'cards-round-end',
  before: 'advance',
  each: (world) => forBothSides(world, 'roundEnd'),
});

const onMove = defineSystem({
  name: 'cards-move',
  at: 'move',
  each(world) {
    const { isAnsweringMove } = world.use(Hands);
    const { playing, playingForSide, settleAuras } = world.use(CardPlayer);
    const [moved, foeMoved] = [playing('moved'), playingForSide('foeMoved')];
    return (unit) => {
      const battle = world.battleOf(unit);
      settleAuras(battle);
      if (isAnsweringMove[battle] === 1) return;
      isAnsweringMove[battle] = 1;
      moved(unit);
      foeMoved(battle, opposite(world.sideOf(unit)), unit);
      isAnsweringMove[battle] = 0;
    };
  },
});

const onHeal = defineSystem({
  name: 'cards-heal',
  at: 'heal',
  each(world) {
    const { isAnsweringHeal } = world.use(Hands);
    const healed = world.use(CardPlayer).playing('healed');
    return (unit) => {
      const battle = world.battleOf(unit);
      if (isAnsweringHeal[battle] === 1) return;
      isAnsweringHeal[battle] = 1;
      healed(unit);
      isAnsweringHeal[battle] = 0;
    };
  },
});

/** No hit can be queued any more, so the cards that answer healing must not be told. */
const onVictory = defineSystem({
  name: 'cards-victory',
  at: 'battleEnd',
  each(world) {
    const { isAnsweringHeal } = world.use(Hands);
    const { outcome } = world.use(Battle);
    const victory = world.use(CardPlayer).playingForSide('victory');
    return (battle) => {
      isAnsweringHeal[battle] = 1;
      if (outcome[battle] === VICTORY) victory(battle, HEROES);
    };
  },
});

export const ROUND_TRIGGERS = [onEnter, onBattleStart, onRoundStart, onTurn, onRoundEnd, onMove, onHeal, onVictory];
