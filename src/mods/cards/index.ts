import { defineMod } from '../../core-api.ts';
import { CARD_ATTACK_EFFECTS } from './attack-effects.ts';
import { CardActed, CardHeld, CardLapsed, CardReady, CardRolls, CardUse, Hands } from './components.ts';
import { HIT_TRIGGERS } from './hit-triggers.ts';
import { CardPlayer } from './player.ts';
import { ROUND_TRIGGERS } from './round-triggers.ts';
import { CARD_SUPPORT_EFFECTS } from './support-effects.ts';
import { buildsTable, cardsTable } from './table.ts';

/** Cards are like skills, but belong to a side, and work for whichever of its units stand as they ask. */
export const cards = defineMod({
  name: 'cards',
  version: '1',
  requires: ['rare-triggers', 'speed', 'guard'],
  onlyIn: ['grid'],
  components: [Hands, CardUse],
  systems: [...ROUND_TRIGGERS, ...HIT_TRIGGERS],
  effects: [...CARD_ATTACK_EFFECTS, ...CARD_SUPPORT_EFFECTS],
  actions: [CardPlayer],
  streams: [CardRolls],
  events: [CardActed, CardReady, CardHeld, CardLapsed],
  tables: [buildsTable, cardsTable],
});
