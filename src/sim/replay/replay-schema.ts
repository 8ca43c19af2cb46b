import { OUTCOMES, ROLES } from '../../combat/components.ts';
import { SIDE_NAMES } from '../../combat/sides.ts';
import { InputError, quote } from '../../content/problems.ts';
import { choice, isObject, text, whole } from '../../content/values.ts';
import { VISUAL_SHAPES } from '../../ecs/events/events.ts';
import { CELLS, SLOTS } from '../../modes/grid/cells.ts';
import {
  allOf,
  type Check,
  dictionary,
  ifGiven,
  list,
  matching,
  object,
  orNull,
  refuse,
  scalar,
  shallow,
} from './replay-checks.ts';
import { amount, anyFlag, anyNumber, anyText, cell, checkEvents, hp, maxHp } from './replay-events.ts';
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from './replay-format.ts';
import { orDamaged, Unreadable } from './unreadable.ts';

const MOST_EVENTS = 200_000;
const MOST_COMBATANTS = 10_000;
const MOST_ROUNDS = 1000;
/** Of names, drops, event types and the like. */
const MOST_ENTRIES = 50_000;
const MOST_EVENT_FIELDS = 256;

const CSS_COLOR = /^(#[\da-f]{3,8}|[a-z]{1,32}|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([\w\s.,%/+-]{1,64}\))$/i;

const name = scalar(text(256));
const side = scalar(choice(SIDE_NAMES));
const round = scalar(whole(0, MOST_ROUNDS));
const hash = matching(/^[\da-f]{16}$/, '16 hexadecimal digits');
const wording = object({ en: anyText, ko: ifGiven(anyText) });
const lineUp = list(object({ cell }), CELLS);

const battle = object({
  combatId: ifGiven(anyText),
  seed: ifGiven(amount),
  rules: ifGiven(object({})),
  heroes: lineUp,
  enemies: lineUp,
  terrain: ifGiven(list(object({ side, cell, type: name }), SLOTS)),
});

const combatant = object({
  id: name,
  name: anyText,
  unit: ifGiven(name),
  side,
  kind: scalar(choice(['listed', 'summon', 'obstacle'])),
  cell,
  hp,
  maxHp,
  fields: object({
    attack: anyNumber,
    defense: anyNumber,
    level: ifGiven(amount),
    element: ifGiven(name),
    role: ifGiven(scalar(choice(ROLES))),
    drops: ifGiven(list(object({ item: anyText, chance: amount }), MOST_ENTRIES)),
    skills: ifGiven(list(object({ id: name, level: amount }), MOST_ENTRIES)),
  }),
});

const eventType = object({
  name,
  fields: dictionary(name, scalar(choice(['unit', 'label', 'flag', 'number'])), MOST_EVENT_FIELDS),
  line: ifGiven(wording),
  visual: ifGiven(object({ shape: scalar(choice(VISUAL_SHAPES)), color: matching(CSS_COLOR, 'a CSS colour') })),
});

const outline = allOf(
  shallow,
  object({
    battle,
    contentHash: hash,
    modsHash: hash,
    mods: list(name, MOST_ENTRIES),
    rules: object({ roundLimit: round, maxRounds: round }),
    names: dictionary(anyText, wording, MOST_ENTRIES),
    combatants: list(combatant, MOST_COMBATANTS),
    eventTypes: list(eventType, MOST_ENTRIES),
    events: list(object({ type: name, round }), MOST_EVENTS),
  }),
);

function checkCombatants({ combatants }: Replay): void {
  const ids = new Set<string>();
  const spots = new Set<string>();
  for (const [index, unit] of combatants.entries()) {
    const place = `combatants[${index}]`;
    if (ids.has(unit.id)) throw InputError.at(`${place}.id`, `duplicate: another unit has the id ${quote(unit.id)}`);
    ids.add(unit.id);
    if (unit.hp > unit.maxHp) refuse(`${place}.hp`, `at most its maxHp, ${unit.maxHp}`, unit.hp);
    if (unit.kind !== 'listed') continue;
    const spot = `${unit.side} ${unit.cell}`;
    if (spots.has(spot)) throw InputError.at(`${place}.cell`, `cell ${unit.cell} is already taken`);
    spots.add(spot);
  }
  for (const sideName of SIDE_NAMES) {
    if (combatants.some((unit) => unit.side === sideName && unit.kind === 'listed')) continue;
    throw InputError.at('combatants', `the ${sideName} have no listed unit`);
  }
}

function checkResult({ combatants, result }: Replay): void {
  const ids = new Set<unknown>(combatants.map(({ id }) => id));
  const unit: Check = (id, place) => {
    if (!ids.has(id)) refuse(place, 'the id of a combatant', id);
  };
  const unitOrNobody: Check = (id, place) => {
    if (id !== '') unit(id, place);
  };
  const logEntry = object({
    round,
    actorId: orNull(unit),
    targetId: unit,
    damage: amount,
    elementBonus: anyNumber,
    targetDied: anyFlag,
    missed: ifGiven(anyFlag),
    critical: ifGiven(anyFlag),
    absorbed: ifGiven(amount),
    cause: ifGiven(anyText),
  });
  const check = object({
    combatId: ifGiven(anyText),
    outcome: scalar(choice(OUTCOMES)),
    victory: anyFlag,
    rounds: round,
    survivors: list(unit, CELLS),
    dead: list(unit, CELLS),
    hp: dictionary(unit, hp, SLOTS),
    expGained: dictionary(unit, anyNumber, CELLS),
    goldGained: anyNumber,
    itemsDropped: list(anyText, MOST_EVENTS),
    totalDamage: anyNumber,
    mvp: unitOrNobody,
    log: list(logEntry, MOST_EVENTS),
  });
  check(result, 'result');
}

/** Whether parsed JSON claims to be a replay. Only `readReplay` tells whether it is a sound one. */
export function isReplay(json: unknown): boolean {
  return isObject(json) && json.format === REPLAY_FORMAT;
}

function checkKindOfFile(json: unknown): void {
  if (isObject(json) && isReplay(json)) {
    const { version } = json;
    if (version === REPLAY_VERSION) return;
    if (!Number.isInteger(version) || Number(version) < REPLAY_VERSION) refuse('version', `${REPLAY_VERSION}`, version);
    throw new Unreadable(
      'newer',
      'version',
      `this replay is from a newer Ninefold: it is version ${version}, and this one reads version ${REPLAY_VERSION}`,
    );
  }
  if (isObject(json) && 'heroes' in json && 'enemies' in json) {
    throw new Unreadable('foreign', '', 'this is a battle file, not a replay; fight it to make one');
  }
  throw new Unreadable('foreign', '', `this is not a Ninefold replay: it lacks "format": "${REPLAY_FORMAT}"`);
}

/** Returns parsed JSON as a replay that is safe to play, or throws an InputError that names its first fault. */
export function readReplay(json: unknown): Replay {
  return orDamaged(() => {
    checkKindOfFile(json);
    outline(json, '');
    const replay = json as Replay;
    checkCombatants(replay);
    checkEvents(replay);
    checkResult(replay);
    return replay;
  });
}
