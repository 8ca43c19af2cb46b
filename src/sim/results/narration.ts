import { ATTACK } from '../../combat/components.ts';
import { Struck } from '../../combat/events.ts';
import type { Content } from '../../content/content.ts';
import { fillIn, inLanguage, type Language, type Wording } from '../../content/wording.ts';
import { type BattleEvent, type EventDefinition, type EventOf, isEvent } from '../../ecs/events/events.ts';
import { readSpot } from '../../modes/grid/cells.ts';
import { SynergyFormed } from '../../mods/combos.ts';
import { STAT_IDS } from '../../mods/hits/boosts.ts';
import { describeBoost } from '../../mods/hits/describe.ts';
import { VARIANT_NAMES } from '../../mods/presentation.ts';
import type { Engine } from '../engine.ts';
import { UNIT_TABLE_NAMES } from '../input/unit-tables.ts';
import type { Replay } from '../replay/replay-format.ts';
import type { Combatant } from './recording.ts';

/** What it takes to put a battle's events into words. */
export interface Vocabulary {
  readonly eventTypes: readonly Pick<EventDefinition, 'name' | 'fields' | 'line' | 'caption'>[];
  nameOfUnit(id: string): string;
  nameOfLabel(label: string): string;
}

const HIT_WORDS = {
  hits: { en: '{source} hits {target} for {damage}', ko: '{source} → {target} 피해 {damage}' },
  misses: { en: '{source} misses {target}', ko: '{source} → {target} 빗나감' },
  takes: { en: '{target} takes {damage}', ko: '{target} 피해 {damage}' },
  critical: { en: 'critical', ko: '치명타' },
  strong: { en: 'strong', ko: '상성 유리' },
  weak: { en: 'weak', ko: '상성 불리' },
  absorbed: { en: '{absorbed} absorbed', ko: '{absorbed} 흡수' },
} satisfies Record<string, Wording>;

const SYNERGY_START = {
  en: '{unit}’s side has {count} of {element}, and so ',
  ko: '{unit} 진영 {element} {count}명: ',
};

const SPOTS = {
  heroes: { en: 'the heroes’ cell {cell}', ko: '아군 {cell}번 칸' },
  enemies: { en: 'the enemies’ cell {cell}', ko: '적군 {cell}번 칸' },
};

/** A label such as `skills:cleave` stands for that row's name; any other stands for itself. */
function labelName(content: Content, label: string): Wording {
  // A table's name, or a row's, may itself be `mod:name`.
  const names = [...label.matchAll(/:/g)].map(({ index }) =>
    content.nameOf(label.slice(0, index), label.slice(index + 1)),
  );
  return names.find(Boolean) ?? { en: label };
}

/** Where the words of a unit's name come from. */
interface Naming {
  readonly language: Language;
  /** Nothing for a name that the battle file gave, which is kept as it is in every language. */
  rowName(unit: Combatant): Wording | undefined;
  paletteName(id: string): Wording | undefined;
}

/** Names that tell the units apart: "Elite Wolf", "Crimson Warrior" beside an azure one, and "Slime 2". */
function distinctNames(
  combatants: readonly Combatant[],
  { language, rowName, paletteName }: Naming,
): Map<string, string> {
  const palettesByName = new Map<string, Set<unknown>>();
  for (const { name, fields } of combatants) {
    palettesByName.set(name, (palettesByName.get(name) ?? new Set()).add(fields.palette));
  }

  function nameOf(unit: Combatant): string {
    const row = rowName(unit);
    if (!row) return unit.name;
    const { variant, palette } = unit.fields;
    const hasNamesake = palettesByName.get(unit.name)?.size !== 1;
    const words = [
      // A boss's row has a title of its own.
      variant === 'elite' || variant === 'shiny' ? VARIANT_NAMES[variant] : undefined,
      hasNamesake && typeof palette === 'string' ? paletteName(palette) : undefined,
      row,
    ];
    return words.flatMap((word) => (word ? inLanguage(word, language) : [])).join(' ');
  }

  const seen = new Map<string, number>();
  return new Map(
    combatants.map((unit) => {
      const name = nameOf(unit);
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return [unit.id, count === 1 ? name : `${name} ${count}`];
    }),
  );
}

export function vocabularyOf(
  engine: Pick<Engine, 'content' | 'eventTypes'>,
  combatants: readonly Combatant[],
): Vocabulary {
  const { content } = engine;
  const names = distinctNames(combatants, {
    language: 'en',
    rowName: ({ unit = '', name }) =>
      UNIT_TABLE_NAMES.map((table) => content.nameOf(table, unit)).find((row) => row?.en === name),
    paletteName: (id) => content.nameOf('palettes', id),
  });
  return {
    eventTypes: engine.eventTypes,
    nameOfUnit: (id) => names.get(id) ?? id,
    nameOfLabel: (label) => labelName(content, label).en,
  };
}

/** From the names that a replay carries, so that it reads the same after the tables change. */
export function replayVocabulary({ combatants, eventTypes, names }: Replay, language: Language): Vocabulary {
  const wordings = new Map(Object.entries(names));
  // A named hero is called after their palette, and a starter after a row of the cast.
  const rowNames = new Map(
    [...wordings].flatMap(([key, name]) => (/^(units|palettes|cast):/.test(key) ? [[name.en, name]] : [])),
  );
  const unitNames = distinctNames(combatants, {
    language,
    rowName: ({ name }) => rowNames.get(name),
    paletteName: (id) => wordings.get(`palettes:${id}`),
  });
  return {
    eventTypes,
    nameOfUnit: (id) => unitNames.get(id) ?? id,
    nameOfLabel: (label) => inLanguage(wordings.get(label) ?? { en: label }, language),
  };
}

function hitTemplate(hit: EventOf<typeof Struck>, language: Language): string {
  const word = (key: keyof typeof HIT_WORDS): string => HIT_WORDS[key][language];
  const notes = hit.kind === ATTACK ? [] : ['{cause}'];
  if (hit.critical) notes.push(word('critical'));
  if (hit.element !== 0 && !hit.missed) notes.push(word(hit.element > 0 ? 'strong' : 'weak'));
  if (hit.absorbed > 0) notes.push(word('absorbed'));
  const landed = hit.source === null ? 'takes' : 'hits';
  return word(hit.missed ? 'misses' : landed) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
}

function synergyTemplate({ stat, amount }: EventOf<typeof SynergyFormed>, language: Language): string | undefined {
  const id = STAT_IDS.find((known) => stat === `stats:${known}`);
  return id && SYNERGY_START[language] + describeBoost(id, amount, language);
}

/** For the events whose words depend on their values. */
function composedTemplate(event: BattleEvent, language: Language): string | undefined {
  if (isEvent(event, Struck)) return hitTemplate(event, language);
  return isEvent(event, SynergyFormed) ? synergyTemplate(event, language) : undefined;
}

/** An event's line in the log, or else its caption. Nothing for an event that has none. */
export function describeEvent(
  event: BattleEvent,
  vocabulary: Vocabulary,
  language: Language,
  part: 'line' | 'caption' = 'line',
): string | undefined {
  const type = vocabulary.eventTypes.find(({ name }) => name === event.type);
  const words = type?.[part];
  const composed = part === 'line' ? composedTemplate(event, language) : undefined;
  const template = composed ?? (words && inLanguage(words, language));
  if (!type || template === undefined) return undefined;
  return fillIn(template, (field) => {
    if (!Object.hasOwn(type.fields, field)) return undefined;
    const value = event[field];
    if (type.fields[field] === 'unit') return value === null ? '–' : vocabulary.nameOfUnit(String(value));
    const spot = type.fields[field] === 'spot' && readSpot(value);
    if (spot) return fillIn(SPOTS[spot.side][language], () => String(spot.cell));
    if (type.fields[field] === 'label') return vocabulary.nameOfLabel(String(value));
    return String(typeof value === 'number' ? Number(value.toFixed(2)) : value);
  });
}
