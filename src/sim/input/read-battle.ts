import type { Ruleset } from '../../combat/parts.ts';
import type { SideName } from '../../combat/sides.ts';
import { SIDE_NAMES } from '../../combat/sides.ts';
import type { ResolvedUnit } from '../../combat/summons.ts';
import { LONGEST_ID } from '../../content/core-tables.ts';
import { InputError, type Problem, quote, unknownName } from '../../content/problems.ts';
import type { Row } from '../../content/table.ts';
import { isObject, text } from '../../content/values.ts';
import { modsActivatedBy } from '../../ecs/loading/encode.ts';
import type { Field, InstalledComponent } from '../../ecs/mods/catalog.ts';
import { CELLS } from '../../modes/grid/cells.ts';
import { checkTogether, fieldReaders, include, readerFor } from './field-reader.ts';
import { createUnitReader, type UnitReading } from './read-unit.ts';

export interface PlacedUnit extends ResolvedUnit {
  readonly side: number;
  readonly cell: number;
  readonly slot: number;
}

/** A battle that has been checked, with every default and table row filled in. */
export interface Setup {
  readonly combatId: string | undefined;
  /** The rules and top-level fields that the file gives, by key. */
  readonly fields: Row;
  readonly filled: readonly InstalledComponent[];
  readonly mods: readonly number[];
  /** Heroes and then enemies, each by cell. */
  readonly units: readonly PlacedUnit[];
}

export interface BattleReader {
  battle(input: unknown): Setup;
  summon(input: Row): ResolvedUnit;
}

const OWN_KEYS = ['$schema', 'combatId', 'rules', ...SIDE_NAMES];

/** `base`, or the first of `base-2`, `base-3`… that is free. It is then taken. */
export function claimId(base: string, taken: Set<string>): string {
  let id = base;
  for (let number = 2; taken.has(id); number++) {
    id = `${[...base].slice(0, LONGEST_ID - `-${number}`.length).join('')}-${number}`;
  }
  taken.add(id);
  return id;
}

/** The rules table switches a mod on with a flag that is set, or with a row for a rule that needs none. */
function switchesModOn(rule: Field, { rules, content }: Ruleset): boolean {
  const value = rules[rule.key];
  return typeof value === 'boolean' ? value : rule.default !== undefined && content.indexOf('rules', rule.key) >= 0;
}

function checkSide(units: readonly UnitReading[], side: SideName, problems: Problem[]): void {
  units.forEach(({ fields }, index) => {
    const first = units.findIndex((other) => other.fields.cell === fields.cell);
    if (first < index) {
      problems.push({
        place: `${side}[${index}].cell`,
        cause: `cell ${fields.cell} is already taken by ${side}[${first}]`,
      });
    }
  });
  if (!units.some(({ fields }) => fields.hp !== 0))
    problems.push({ place: side, cause: 'needs one unit with hp above 0' });
}

function explicitIds(sides: readonly (readonly UnitReading[])[], problems: Problem[]): Set<string> {
  const taken = new Set<string>();
  sides.forEach((units, side) => {
    units.forEach(({ id }, index) => {
      if (id === undefined) return;
      if (taken.has(id)) {
        problems.push({
          place: `${SIDE_NAMES[side]}[${index}].id`,
          cause: `duplicate: another unit has the id ${quote(id)}`,
        });
      }
      taken.add(id);
    });
  });
  return taken;
}

/** The line is the living by cell. Those who arrive dead take the slots after it. */
function lineUp(units: readonly UnitReading[], side: number, taken: Set<string>): PlacedUnit[] {
  const placed = units.map(({ id: given, name, row, fields, filled }) => {
    const id = given ?? claimId(row ?? '', taken);
    return { id, name: name ?? id, row, fields, filled, side, cell: fields.cell as number, slot: 0 };
  });
  placed.sort((a, b) => a.cell - b.cell);
  let slot = side;
  for (const isDead of [false, true]) {
    for (const unit of placed) {
      if ((unit.fields.hp === 0) !== isDead) continue;
      unit.slot = slot;
      slot += 2;
    }
  }
  return placed;
}

export function createBattleReader(ruleset: Ruleset): BattleReader {
  const { catalog, content, rules } = ruleset;
  const readUnit = createUnitReader(ruleset);
  const readText = readerFor(text(), content.names);
  const ruleReaders = fieldReaders(catalog.rules, content.names);
  const topReaders = fieldReaders(catalog.battleFields, content.names);
  const switchedOnByTable = [...catalog.rules.values()]
    .filter((rule) => switchesModOn(rule, ruleset))
    .map((rule) => rule.component);

  function readSide(input: unknown, side: SideName, maxParty: number, problems: Problem[]): UnitReading[] {
    if (!Array.isArray(input)) {
      const cause =
        input === undefined ? 'is missing: expected a list of units' : `expected a list of units, got ${quote(input)}`;
      problems.push({ place: side, cause });
      return [];
    }
    if (input.length > maxParty)
      problems.push({ place: side, cause: `lists ${input.length} units, but maxParty is ${maxParty}` });
    if (input.length > CELLS) return [];
    const units: UnitReading[] = [];
    for (let index = 0; index < input.length; index++) {
      const unit = readUnit(input[index], side, `${side}[${index}]`, problems);
      if (unit) units.push(unit);
    }
    if (units.length < input.length) return [];
    checkSide(units, side, problems);
    return units;
  }

  function battle(input: unknown): Setup {
    if (!isObject(input)) throw InputError.at('', `expected a battle, which is an object, got ${quote(input)}`);
    const problems: Problem[] = [];
    const fields: Record<string, unknown> = {};
    const filled: InstalledComponent[] = [];
    const used = [...switchedOnByTable];

    function readSettings(
      settings: Row,
      place: string,
      readers: typeof ruleReaders,
      otherKeys: readonly string[],
    ): void {
      for (const key of Object.keys(settings)) {
        const reader = readers.get(key);
        if (settings[key] === undefined || otherKeys.includes(key)) continue;
        if (!reader) {
          const kind = place === 'rules' ? 'rule' : 'key';
          problems.push({ place, cause: unknownName(kind, key, [...otherKeys, ...readers.keys()]) });
          continue;
        }
        if (reader.field.tableOnly)
          problems.push({ place: `${place}.${key}`, cause: 'only rules.csv can set this rule' });
        fields[key] = reader.read(settings[key], place, key, problems);
        include(filled, reader.field.component);
        if (fields[key] !== false) used.push(reader.field.component);
      }
    }

    readSettings(input, '', topReaders, OWN_KEYS);
    if (isObject(input.rules)) readSettings(input.rules, 'rules', ruleReaders, []);
    else if (input.rules !== undefined)
      problems.push({ place: 'rules', cause: `expected an object, got ${quote(input.rules)}` });
    for (const component of problems.length === 0 ? filled : []) {
      if (!component.definition.check) continue;
      checkTogether(component, { ...rules, ...fields }, content, component.fields[0].isRule ? 'rules' : '', problems);
    }
    const combatId = input.combatId === undefined ? undefined : readText(input.combatId, '', 'combatId', problems);

    const maxParty = ('maxParty' in fields ? (fields.maxParty ?? CELLS) : rules.maxParty) as number;
    const sides = SIDE_NAMES.map((side) => readSide(input[side], side, maxParty, problems));
    const taken = explicitIds(sides, problems);
    if (problems.length > 0) throw new InputError(problems);

    const units = [...lineUp(sides[0], 0, taken), ...lineUp(sides[1], 1, taken)];
    for (const unit of units) used.push(...unit.filled);
    const mods = modsActivatedBy(catalog, used);
    const active = filled.filter(({ mod }) => mods.includes(mod.index));
    for (const { definition } of active) {
      definition.checkWithUnits?.(fields, units, (place, cause) => problems.push({ place, cause }), content);
    }
    if (problems.length > 0) throw new InputError(problems);
    return { combatId, fields, filled: active, mods, units };
  }

  function summon(input: Row): ResolvedUnit {
    const problems: Problem[] = [];
    // Any cell will do: a summon gets its own when it appears.
    const unit = readUnit(isObject(input) ? { ...input, cell: 1 } : input, 'summons', 'template', problems);
    if (unit?.fields.hp === 0) problems.push({ place: 'template.hp', cause: 'a summon cannot arrive dead' });
    if (!unit || problems.length > 0) throw new InputError(problems);
    const id = unit.id ?? unit.row ?? '';
    return { ...unit, id, name: unit.name ?? id };
  }

  return { battle, summon };
}
