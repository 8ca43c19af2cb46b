import type { Wording } from '../../content/wording.ts';
import type { Game } from '../../game/game.ts';
import { columnOf } from '../../modes/grid/cells.ts';
import { bossesTable } from '../../mods/bosses.ts';
import { boostLabel } from '../../mods/hits/describe.ts';
import { COLUMN_NAMES, positionsTable } from '../../mods/positions.ts';
import { terrainTable } from '../../mods/terrain/table.ts';
import type { Place } from '../../render/battle-state.ts';
import { isSamePlace } from '../../render/diorama/layout.ts';
import type { Prospect, Threat } from '../../render/forecast.ts';
import { describeEvent } from '../../sim/results/narration.ts';
import { nameIn } from '../adventure/names.tsx';
import { describeTerrain } from '../board/terrain-text.ts';
import { language, say } from '../language.ts';
import { COLUMNS } from './rule-notes.ts';
import type { PlacingView } from './view.ts';
import { attackersOf } from './view.ts';

const WORDS = {
  turn: { en: 'Turn {turn}.', ko: '{turn}번째 차례.' },
  attack: { en: 'Hits {target} for about {damage}{matchup}.', ko: '{target}에게 피해 약 {damage}{matchup}.' },
  strong: { en: ', with the element', ko: ', 상성 유리' },
  weak: { en: ', against the element', ko: ', 상성 불리' },
  noAttack: { en: 'Is not likely to attack in round 1.', ko: '1라운드에는 공격하지 못할 듯합니다.' },
  attacked: { en: 'Loses about {loss} HP, attacked by {attackers}.', ko: '{attackers}의 공격으로 HP 약 {loss} 잃음.' },
  grazed: { en: 'Loses about {loss} HP.', ko: 'HP 약 {loss} 잃음.' },
  falls: { en: 'Likely to fall in round 1.', ko: '1라운드에 쓰러질 듯합니다.' },
  mayFall: { en: 'Might fall in round 1.', ko: '1라운드에 쓰러질 수도 있습니다.' },
  threatened: { en: 'Likely to be marked in round {round}', ko: '{round}라운드에 표시될 가능성이 큼' },
} satisfies Record<string, Wording>;

/** What is likely to act for a unit in round 1, such as its side's cards. */
export function captionsOf({ vocabulary }: PlacingView, { captioned }: Prospect): string[] {
  return [...new Set(captioned.flatMap((event) => describeEvent(event, vocabulary, language.value, 'caption') ?? []))];
}

/** A unit's first round in a few sentences, for its card and for screen readers. */
export function describeProspect({ forecast, vocabulary }: PlacingView, prospect: Prospect): string {
  const { turn, attack, loss, isLikelyToFall, mayFall } = prospect;
  const attackers = attackersOf(forecast, prospect).map(({ unit }) => vocabulary.nameOfUnit(unit.combatant.id));
  const values = {
    turn: turn ?? 0,
    target: vocabulary.nameOfUnit(attack?.target ?? ''),
    damage: attack?.damage ?? 0,
    matchup: attack?.advantage ? say(attack.advantage > 0 ? WORDS.strong : WORDS.weak) : '',
    loss,
    attackers: new Intl.ListFormat(language.value).format(attackers),
  };
  const sentences = [
    turn && WORDS.turn,
    turn && (attack ? WORDS.attack : WORDS.noAttack),
    loss > 0 && (attackers.length > 0 ? WORDS.attacked : WORDS.grazed),
    isLikelyToFall ? WORDS.falls : mayFall && WORDS.mayFall,
  ];
  return sentences.flatMap((sentence) => (sentence ? say(sentence, values) : [])).join(' ');
}

/** Something that a cell does to whoever stands on it. */
export interface CellNote {
  readonly name: string;
  readonly text: string;
  readonly isHarmful: boolean;
}

export function notesOnCell({ game, battle, forecast }: PlacingView, place: Place): CellNote[] {
  const { content } = game;
  const ground = content
    .rows(terrainTable)
    .find(({ id }) => id === battle.terrain.find((patch) => isSamePlace(patch, place))?.type);
  const stances = content.rows(positionsTable).filter(({ column }) => column === COLUMN_NAMES[columnOf(place.cell)]);
  const notes: CellNote[] = [];
  if (ground) {
    const isHarmful = !ground.stat || ground.amount < 0;
    notes.push({ name: nameIn(game, 'terrain', ground.id), text: describeTerrain(content, ground.id), isHarmful });
  }
  for (const { column, stat, amount } of forecast.sample.rules.positionBonus ? stances : []) {
    notes.push({ name: say(COLUMNS[column]), text: boostLabel(stat, amount, language.value), isHarmful: amount < 0 });
  }
  const { threat } = forecast;
  if (threat?.places.some((other) => isSamePlace(other, place))) {
    notes.push({ name: castName(game, threat), text: say(WORDS.threatened, { round: threat.round }), isHarmful: true });
  }
  return notes;
}

export function castName(game: Game, { cast }: Threat): string {
  return nameIn(game, bossesTable.name, cast.slice(cast.indexOf(':') + 1));
}
