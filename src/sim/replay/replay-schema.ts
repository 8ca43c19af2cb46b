import * as z from 'zod/mini';
import { OUTCOMES, ROLES } from '../../combat/components.ts';
import { SIDE_NAMES } from '../../combat/sides.ts';
import { InputError, quote } from '../../content/problems.ts';
import { choice, expecting, isObject, text, whole } from '../../content/values.ts';
import { EVENT_FIELD_KINDS, VISUAL_SHAPES } from '../../ecs/events/events.ts';
import { checkEvents } from './replay-events.ts';
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from './replay-format.ts';
import {
  amount,
  anyFlag,
  anyNumber,
  anyText,
  check,
  dictionary,
  hp,
  list,
  maxHp,
  object,
  refuse,
  roomIn,
  scalar,
} from './replay-values.ts';
import { orDamaged, Unreadable } from './unreadable.ts';

const MOST_EVENTS = 200_000;
const MOST_COMBATANTS = 10_000;
const MOST_ROUNDS = 1000;
/** Of names, drops, event types and the like. */
const MOST_ENTRIES = 50_000;
const MOST_EVENT_FIELDS = 256;
/** Mods shape their own fields, but nothing may be too deep to write out again. */
const DEEPEST_NESTING = 16;

const CSS_COLOR = /^(#[\da-f]{3,8}|[a-z]{1,32}|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([\w\s.,%/+-]{1,64}\))$/i;

function matching(pattern: RegExp, expected: string): z.ZodMiniType {
  return z.string(expecting(expected)).check(z.regex(pattern, expecting(expected)));
}

const name = scalar(text(256));
const side = scalar(choice(SIDE_NAMES));
const round = scalar(whole(0, MOST_ROUNDS));
const hash = matching(/^[\da-f]{16}$/, '16 hexadecimal digits');
const wording = object({ en: anyText, ko: z.optional(anyText) });

const combatantFields = object({
  attack: anyNumber,
  defense: anyNumber,
  level: z.optional(amount),
  element: z.optional(name),
  role: z.optional(scalar(choice(ROLES))),
  drops: z.optional(list(object({ item: anyText, chance: amount }), MOST_ENTRIES)),
  skills: z.optional(list(object({ id: name, level: amount }), MOST_ENTRIES)),
});

const eventType = object({
  name,
  fields: dictionary(name, scalar(choice(EVENT_FIELD_KINDS)), MOST_EVENT_FIELDS),
  line: z.optional(wording),
  caption: z.optional(wording),
  visual: z.optional(object({ shape: scalar(choice(VISUAL_SHAPES)), color: matching(CSS_COLOR, 'a CSS colour') })),
});

function outlineOf(replay: Replay): z.ZodMiniType {
  const room = roomIn(replay);
  const cell = scalar(whole(1, room));
  const lineUp = list(object(replay.mode === undefined ? { cell } : {}), room);
  const combatant = object({
    id: name,
    name: anyText,
    unit: z.optional(name),
    side,
    kind: scalar(choice(['listed', 'summon', 'obstacle'])),
    cell,
    hp,
    maxHp,
    fields: combatantFields,
  });
  return object({
    mode: z.optional(name),
    battle: object({
      combatId: z.optional(anyText),
      seed: z.optional(amount),
      rules: z.optional(object({})),
      heroes: lineUp,
      enemies: lineUp,
      terrain: z.optional(list(object({ side, cell, type: name }), 2 * room)),
    }),
    contentHash: hash,
    modsHash: hash,
    mods: list(name, MOST_ENTRIES),
    rules: object({ roundLimit: round, maxRounds: round }),
    names: dictionary(anyText, wording, MOST_ENTRIES),
    combatants: list(combatant, MOST_COMBATANTS),
    eventTypes: list(eventType, MOST_ENTRIES),
    events: list(object({ type: name, round }), MOST_EVENTS),
  });
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}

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

function checkResult(replay: Replay): void {
  const room = roomIn(replay);
  const ids = new Set<unknown>(replay.combatants.map(({ id }) => id));
  const unit = z.custom((id) => ids.has(id), expecting('the id of a combatant'));
  const unitOrNobody = z.custom((id) => id === '' || ids.has(id), expecting('the id of a combatant'));
  const logEntry = object({
    round,
    actorId: z.nullable(unit),
    targetId: unit,
    damage: amount,
    elementBonus: anyNumber,
    targetDied: anyFlag,
    missed: z.optional(anyFlag),
    critical: z.optional(anyFlag),
    absorbed: z.optional(amount),
    cause: z.optional(anyText),
  });
  const result = object({
    combatId: z.optional(anyText),
    outcome: scalar(choice(OUTCOMES)),
    victory: anyFlag,
    rounds: round,
    survivors: list(unit, room),
    dead: list(unit, room),
    hp: dictionary(unit, hp, 2 * room),
    expGained: dictionary(unit, anyNumber, room),
    goldGained: anyNumber,
    itemsDropped: list(anyText, MOST_EVENTS),
    totalDamage: anyNumber,
    mvp: unitOrNobody,
    log: list(logEntry, MOST_EVENTS),
  });
  check(result, replay.result, 'result');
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
    if (isDeeperThan(json, DEEPEST_NESTING)) throw InputError.at('', 'it is nested too deeply');
    const replay = json as Replay;
    check(outlineOf(replay), replay, '');
    checkCombatants(replay);
    checkEvents(replay);
    checkResult(replay);
    return replay;
  });
}
