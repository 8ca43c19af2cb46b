import { RoundStarted, Struck } from '../combat/events.ts';
import { isEvent } from '../ecs/events/events.ts';
import type { Engine, RecordedBattle } from '../sim/engine.ts';
import { describeEvent, type Vocabulary, vocabularyOf } from '../sim/results/narration.ts';
import { formatCount, formatTable } from './terminal.ts';

type NameOf = Vocabulary['nameOfUnit'];

/** The fields that every unit of the battle's mode must have to be placed. */
function placementKeys({ catalog }: Engine, mode: string | undefined): string[] {
  const placement = catalog.modes.find(({ definition }) => definition.name === mode)?.definition.placement;
  return [...catalog.unitFields.values()]
    .filter(({ component, required }) => required && component.definition.name === placement?.name)
    .map(({ key }) => key);
}

function lineUpLines(engine: Engine, { combatants, mode }: RecordedBattle, nameOf: NameOf): string[] {
  const keys = placementKeys(engine, mode);
  const places = keys.length > 0 ? keys : [mode === undefined ? 'cell' : 'place'];
  const listed = combatants.filter(({ kind }) => kind === 'listed');
  // A position that was worked out may have many decimals.
  const shown = (value: unknown): string => String(typeof value === 'number' ? Number(value.toFixed(2)) : value);
  const rows = listed.map(({ id, side, cell, hp, maxHp, fields }) => [
    side === 'heroes' ? 'hero' : 'enemy',
    nameOf(id),
    ...(keys.length > 0 ? keys.map((key) => fields[key]) : [cell]).map(shown),
    ...[fields.element, fields.level, `${hp}/${maxHp}`, fields.attack, fields.defense].map(String),
  ]);
  const alignment = places.map((key) => (typeof listed[0].fields[key] === 'string' ? 'l' : 'r')).join('');
  const heading = ['side', 'unit', ...places, 'element', 'level', 'HP', 'attack', 'defense'];
  return formatTable([heading, ...rows], `ll${alignment}lrrrr`);
}

function eventLines({ events, rules }: RecordedBattle, vocabulary: Vocabulary): string[] {
  return events.flatMap((event) => {
    if (isEvent(event, RoundStarted)) {
      const overtime = event.round > Number(rules.roundLimit) ? `, overtime: damage ${event.overtime}%` : '';
      return ['', `Round ${event.round}/${rules.roundLimit}${overtime}`];
    }
    const line = describeEvent(event, vocabulary, 'en');
    if (line === undefined) return [];
    return [isEvent(event, Struck) && !event.missed ? `  ${line}, ${event.hp} HP left` : `  ${line}`];
  });
}

function resultLines(engine: Engine, { result }: RecordedBattle, nameOf: NameOf): string[] {
  const listed = (entries: readonly string[]): string => entries.join(', ') || 'none';
  const rows = [
    ['Survivors', listed(result.survivors.map((id) => `${nameOf(id)} (${result.hp[id]} HP)`))],
    ['Fallen', listed(result.dead.map(nameOf))],
    ['Damage', formatCount(result.totalDamage)],
    ['MVP', nameOf(result.mvp)],
  ];
  if (result.victory) {
    rows.push(
      ['Experience', listed(result.survivors.map((id) => `${nameOf(id)} ${formatCount(result.expGained[id])}`))],
      ['Gold', formatCount(result.goldGained)],
      ['Drops', listed(result.itemsDropped.map((item) => engine.content.nameOf('items', item)?.en ?? item))],
    );
  }
  const outcome = result.outcome[0].toUpperCase() + result.outcome.slice(1);
  return [`${outcome} in round ${result.rounds}`, ...formatTable(rows, 'll').map((line) => `  ${line}`)];
}

/** A battle told for a reader: who took part, what happened, and how it ended. */
export function accountOf(engine: Engine, battle: RecordedBattle): string[] {
  const vocabulary = vocabularyOf(engine, battle.combatants);
  const { nameOfUnit } = vocabulary;
  const title = battle.result.combatId === undefined ? [] : [`Battle ${battle.result.combatId}`, ''];
  return [
    ...title,
    ...lineUpLines(engine, battle, nameOfUnit),
    ...eventLines(battle, vocabulary),
    '',
    ...resultLines(engine, battle, nameOfUnit),
  ];
}
