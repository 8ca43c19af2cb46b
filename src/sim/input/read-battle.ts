import { MODE_KIND, Mode } from '../../combat/mode.ts';
import { limitingRule, partyLimit } from '../../combat/party-limits.ts';
import type { SideName } from '../../combat/sides.ts';
import { ENEMIES, HEROES, MOST_UNITS_A_SIDE, SIDE_NAMES } from '../../combat/sides.ts';
import type { Problem } from '../../content/problems.ts';
import { InputError, quote, settingUp, unknownName } from '../../content/problems.ts';
import type { Complain, Row } from '../../content/table.ts';
import { isObject, text } from '../../content/values.ts';
import type { Ruleset } from '../../ecs/loading/editions.ts';
import type { Field, InstalledComponent } from '../../ecs/mods/catalog.ts';
import type { ModSet } from '../../ecs/mods/mod-set.ts';
import type { Command } from '../../mods/commands/list.ts';
import { lineUp } from '../../systems/turn-order.ts';
import { createModSwitches, objectionToCommand } from './active-mods.ts';
import { checkTogether, fieldReaders, include, ownCopyOf, placeOf, readerFor } from './field-reader.ts';
import { checkSideOf, listedUnitOf, nameUnits, numberCells, sortByCell } from './line-up.ts';
import { createUnitReader, PlacedUnit } from './read-unit.ts';

/** A battle that has been checked, with every default and table row filled in. */
export interface Setup {
  readonly combatId: string | undefined;
  /** Its position in the catalog's modes: 0 for the grid. */
  readonly mode: number;
  /** The rules and top-level fields that the file gives, by key. */
  readonly fields: Row;
  readonly filled: readonly InstalledComponent[];
  readonly mods: ModSet;
  /** Heroes and then enemies, each by cell. */
  readonly units: readonly PlacedUnit[];
}

/** The units of a setup that is no longer needed may be given as `spare`, to be filled again. That makes far less garbage. */
export type BattleReader = (input: unknown, spare?: readonly PlacedUnit[]) => Setup;

/** The rules and top-level fields of a battle, as far as they have been read. */
interface Settings {
  readonly fields: Record<string, unknown>;
  readonly filled: InstalledComponent[];
  /** Those that switch their mods on. */
  readonly switches: Field[];
}

const NO_COMMANDS: readonly Command[] = [];
const NO_UNITS: readonly PlacedUnit[] = [];
const OWN_KEYS = ['$schema', 'combatId', 'rules', ...SIDE_NAMES];
const UNIT_PLACES = SIDE_NAMES.map((side) =>
  Array.from({ length: MOST_UNITS_A_SIDE }, (_, index) => `${side}[${index}]`),
);

const hasCheck = ({ definition }: InstalledComponent): boolean => definition.check !== undefined;

export function createBattleReader(ruleset: Ruleset): BattleReader {
  const { catalog, content, rules } = ruleset;
  const readUnit = createUnitReader(ruleset);
  const readText = readerFor(text(), content.names);
  const limits = { heroes: partyLimit(rules, 'heroes'), enemies: partyLimit(rules, 'enemies') };
  const ruleReaders = fieldReaders(catalog.rules, content.names);
  const topReaders = fieldReaders(catalog.battleFields, content.names);
  const rulesInForce: Record<string, unknown> = { ...rules };
  const modSwitches = createModSwitches(ruleset);
  const [modeKey] = [...catalog.battleFields.values()]
    .filter(({ component }) => component.definition === Mode)
    .map(({ key }) => key);

  function readKeys(
    input: Row,
    place: '' | 'rules',
    { fields, filled, switches }: Settings,
    problems: Problem[],
  ): void {
    const readers = place === '' ? topReaders : ruleReaders;
    const otherKeys = place === '' ? OWN_KEYS : [];
    for (const key of Object.keys(input)) {
      if (otherKeys.includes(key) || input[key] === undefined) continue;
      const reader = readers.get(key);
      if (!reader && place === '' && ruleReaders.has(key)) {
        problems.push({ place: key, cause: 'this is a rule: put it under "rules"' });
        continue;
      }
      if (!reader) {
        problems.push({
          place,
          cause: unknownName(place === '' ? 'key' : 'rule', key, [...otherKeys, ...readers.keys()]),
        });
        continue;
      }
      if (reader.field.tableOnly)
        problems.push({ place: `${place}.${key}`, cause: 'only rules.csv can set this rule' });
      const value = reader.read(input[key], place, key, problems);
      fields[key] = ownCopyOf(value);
      include(filled, reader.field.component);
      if (value !== false) switches.push(reader.field);
    }
  }

  /** The checks see the table's rules under the battle's own. Copying so many rules would cost more than all the reading. */
  function checkSettings({ fields, filled }: Settings, problems: Problem[]): void {
    Object.assign(rulesInForce, fields);
    try {
      for (const component of filled) {
        checkTogether(component, rulesInForce, content, component.fields[0].isRule ? 'rules' : '', problems);
      }
    } finally {
      for (const key of Object.keys(fields)) {
        if (key in rules) rulesInForce[key] = rules[key];
        else delete rulesInForce[key];
      }
    }
  }

  function readSettings(input: Row, problems: Problem[]): Settings {
    const settings: Settings = { fields: {}, filled: [], switches: [] };
    readKeys(input, '', settings, problems);
    if (isObject(input.rules)) readKeys(input.rules, 'rules', settings, problems);
    else if (input.rules !== undefined)
      problems.push({ place: 'rules', cause: `expected an object, got ${quote(input.rules)}` });
    if (problems.length === 0 && settings.filled.some(hasCheck)) checkSettings(settings, problems);
    return settings;
  }

  /** Whether a side is a list that can be read. The table's limits are the grid's; other modes say how many fit. */
  function isUnitList(
    input: unknown,
    place: SideName,
    mode: number,
    fields: Row,
    problems: Problem[],
  ): input is unknown[] {
    if (!Array.isArray(input)) {
      const cause =
        input === undefined ? 'is missing: expected a list of units' : `expected a list of units, got ${quote(input)}`;
      problems.push({ place, cause });
      return false;
    }
    const { name, unitsPerSide } = catalog.modes[mode].definition;
    const hasOwnLimit = 'maxParty' in fields;
    const limit = hasOwnLimit ? fields.maxParty : mode === 0 ? limits[place] : undefined;
    if (input.length > Number(limit)) {
      const rule = hasOwnLimit ? 'maxParty' : limitingRule(rules, place);
      problems.push({ place, cause: `lists ${input.length} units, but ${rule} is ${limit}` });
    } else if (input.length > unitsPerSide) {
      problems.push({ place, cause: `lists ${input.length} units, but the mode ${name} has room for ${unitsPerSide}` });
    }
    return input.length <= unitsPerSide;
  }

  /** Adds a side's units to the list, unless one of them has a problem. */
  function readSide(
    battle: Row,
    side: number,
    mode: number,
    fields: Row,
    units: PlacedUnit[],
    spare: readonly PlacedUnit[],
    problems: Problem[],
  ): void {
    const input = side === HEROES ? battle.heroes : battle.enemies;
    if (!isUnitList(input, SIDE_NAMES[side], mode, fields, problems)) return;
    const first = units.length;
    for (let index = 0; index < input.length; index++) {
      const blank = units.length < spare.length ? spare[units.length] : new PlacedUnit();
      const unit = readUnit(input[index], SIDE_NAMES[side], mode, UNIT_PLACES[side][index], problems, blank);
      if (!unit) continue;
      unit.side = side;
      unit.index = index;
      units.push(unit);
    }
    if (units.length < first + input.length) {
      units.length = first;
      return;
    }
    if (mode !== 0) numberCells(units.slice(first), catalog.modes[mode].definition);
    checkSideOf(units, first, side, problems);
  }

  function checkWhole({ mode, fields, filled, mods, units }: Setup, problems: Problem[]): void {
    const complain: Complain = (place, cause) => void problems.push({ place, cause });
    for (const { definition } of filled) definition.checkWithUnits?.(fields, units, complain, content);
    for (const [index, { name }] of ((fields.commands as readonly Command[] | undefined) ?? NO_COMMANDS).entries()) {
      const cause = objectionToCommand(catalog, mods, name);
      if (cause) complain(`commands[${index}].name`, cause);
    }
    const { name, check } = catalog.modes[mode].definition;
    if (check) settingUp(`mode ${quote(name)}, check`, () => check(units.map(listedUnitOf), complain, content, fields));
  }

  /** Read for the grid, a battle that has left out its mode has many faults, and none of them names the cause. */
  function forgottenMode({ heroes }: Row): Problem | undefined {
    const keys = Array.isArray(heroes) && isObject(heroes[0]) && !('cell' in heroes[0]) ? Object.keys(heroes[0]) : [];
    const given = keys.map((key) => catalog.unitFields.get(key)?.component.definition.name);
    const meant = catalog.modes
      .slice(1)
      .find(({ definition: { placement } }) => placement && given.includes(placement.name));
    return (
      meant && { place: modeKey, cause: `is missing: the units are placed as for ${quote(meant.definition.name)}` }
    );
  }

  function modsOf(mode: number, switches: readonly Field[], units: readonly PlacedUnit[]): ModSet {
    let mods = modSwitches.startOf(mode);
    for (let index = 0; index < switches.length; index++) mods = mods.with(switches[index].component.mod);
    for (let index = 0; index < units.length; index++) {
      const used = units[index].form.mods;
      for (let place = 0; place < used.length; place++) mods = mods.with(used[place]);
    }
    return mods;
  }

  function objectToMods(
    mode: number,
    switches: readonly Field[],
    units: readonly PlacedUnit[],
    problems: Problem[],
  ): void {
    const object = (field: Field, place: string): void => {
      const cause = modSwitches.objectionTo(field, mode);
      if (cause) problems.push({ place: placeOf(place, field.key), cause });
    };
    for (const field of switches) object(field, field.isRule ? 'rules' : '');
    for (const { filled, side, index } of units)
      for (const { fields } of filled) if (fields[0]) object(fields[0], UNIT_PLACES[side][index]);
  }

  return (input, spare = NO_UNITS) => {
    if (!isObject(input)) throw InputError.at('', `expected a battle, which is an object, got ${quote(input)}`);
    const problems: Problem[] = [];
    const { fields, filled, switches } = readSettings(input, problems);
    const combatId = input.combatId === undefined ? undefined : readText(input.combatId, '', 'combatId', problems);
    const mode = modeKey in fields ? (content.declared(MODE_KIND, fields[modeKey] as string) as number | undefined) : 0;
    // How the units are to be read depends on the mode.
    if (mode === undefined) throw new InputError(problems);

    const units: PlacedUnit[] = [];
    readSide(input, HEROES, mode, fields, units, spare, problems);
    readSide(input, ENEMIES, mode, fields, units, spare, problems);
    nameUnits(units, problems);
    if (problems.length > 0) {
      const forgotten = modeKey in fields ? undefined : forgottenMode(input);
      throw new InputError(forgotten ? [forgotten] : problems);
    }
    sortByCell(units);
    lineUp(units);

    const mods = modsOf(mode, switches, units);
    if (!modSwitches.allows(mode, mods)) objectToMods(mode, switches, units, problems);
    const active = filled.filter(({ mod }) => mods.indexes.includes(mod.index));
    const setup = { combatId, mode, fields, filled: active, mods, units };
    checkWhole(setup, problems);
    if (problems.length > 0) throw new InputError(problems);
    return setup;
  };
}
