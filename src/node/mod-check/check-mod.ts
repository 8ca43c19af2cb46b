import { InputError, messageOf, quote, within } from '../../content/problems.ts';
import type { Mod } from '../../ecs/mods/mod.ts';
import { SystemError } from '../../sim/batch/runner.ts';
import type { EngineOptions } from '../../sim/create-engine.ts';
import type { Engine } from '../../sim/engine.ts';
import type { AnyBattleFile } from '../../sim/input/battle-file.ts';
import { createEngine } from '../create-engine.ts';
import { createGenerator } from './generate.ts';
import { withOutsideWatched } from './outside.ts';
import type { Deed, Offence } from './watch.ts';
import { Watch } from './watch.ts';

export interface ModCheckOptions extends Pick<EngineOptions, 'content'> {
  /** Other mods to install before it. They are not judged. */
  readonly mods?: readonly Mod[];
  /** Battles that use it. Each is fought with several seeds, beside generated ones. */
  readonly battles?: readonly AnyBattleFile[];
}

export interface ModFault extends Omit<Offence, 'seed'> {
  /** With its seed. There is none for what was done while setting up. */
  readonly battle?: AnyBattleFile;
}

export interface ModCheck {
  /** One for each part of the mod at most. A sound mod has none. */
  readonly faults: readonly ModFault[];
  readonly battles: number;
  /** Its systems and effects that none of those battles ran, and that are therefore not checked. */
  readonly unused: readonly string[];
}

const SEEDS_FOR_A_GIVEN_BATTLE = 8;
const GENERATED = 40;
/** Fewer than there are battles, so that lanes are used again. */
const LANES = 7;
const UNKNOWN_PART = 'one of its systems';
const WHY_BATTLES_DIFFER =
  'either something is kept in a variable and not in a column, or a unit’s number is used where its slot is meant';

/** One way of fighting a battle: what came of it, and what the mod did on the way. */
interface Run {
  readonly outcome: string;
  readonly deeds: readonly Deed[];
}

const isSameDeed = (a: Deed, b: Deed | undefined): boolean =>
  a.part === b?.part &&
  a.what === b.what &&
  a.numbers.length === b.numbers.length &&
  a.numbers.every((number, at) => Object.is(number, b.numbers[at]) || a.relative[at] === b.relative[at]);

/** The part that did something else first. One that left a deed out is found by having done it in the other run. */
function blame(first: Run, second: Run): string | undefined {
  const parts = new Set([...first.deeds, ...second.deeds].map(({ part }) => part));
  const departures = [...parts].flatMap((part) => {
    const [ours, theirs] = [first, second].map(({ deeds }) => deeds.filter((deed) => deed.part === part));
    const differing = ours.findIndex((deed, at) => !isSameDeed(deed, theirs[at]));
    const at = differing < 0 ? ours.length : differing;
    const positions = [first.deeds.indexOf(ours[at]), second.deeds.indexOf(theirs[at])].filter(
      (position) => position >= 0,
    );
    return positions.length > 0 ? { part, position: Math.min(...positions) } : [];
  });
  return departures.sort((a, b) => a.position - b.position)[0]?.part;
}

function battlesFor(engine: Engine, mod: Mod, given: readonly AnyBattleFile[]): AnyBattleFile[] {
  for (const [index, battle] of given.entries()) within(`battles[${index}]`, () => engine.pack([battle]));
  const generate = createGenerator(engine, [mod]);
  const isAccepted = (battle: AnyBattleFile): boolean => {
    try {
      return engine.pack([battle]).size === 1;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  const generated = Array.from({ length: 4 * GENERATED }, (_, number) => generate(number)).filter(isAccepted);
  const repeated = given.flatMap((battle) => Array<AnyBattleFile>(SEEDS_FOR_A_GIVEN_BATTLE).fill(battle));
  // Each has a seed of its own, by which the watch tells them apart.
  return [...repeated, ...generated.slice(0, GENERATED)].map((battle, index) => ({ ...battle, seed: index + 1 }));
}

/**
 * Looks for what makes a mod give different results for one battle, or wrong ones in silence. It fights battles alone,
 * again, in a batch and across a snapshot, while it watches what the mod's code does.
 */
export function checkMod(mod: Mod, { mods = [], content, battles: given = [] }: ModCheckOptions = {}): ModCheck {
  const others = mods.filter((other) => other !== mod);
  const battles = battlesFor(createEngine({ mods: [...others, mod], content, lanes: 1 }), mod, given);
  const watch = new Watch();
  const faults: ModFault[] = [];

  function compare(battle: AnyBattleFile, first: Run, second: Run, how: string): void {
    if (first.outcome === second.outcome) return;
    const cause = `the battle went otherwise ${how}; ${WHY_BATTLES_DIFFER}`;
    faults.push({ mod: mod.name, part: blame(first, second) ?? UNKNOWN_PART, cause, battle });
  }

  withOutsideWatched(watch, () => {
    const engine = createEngine({ mods: [...others, watch.over(mod)], content, lanes: LANES });

    function fight(list: readonly AnyBattleFile[]): Run[] {
      watch.takeDeeds();
      const results = engine.runAll(list, { log: true });
      const deeds = watch.takeDeeds();
      return results.map((result, index) => {
        if (result instanceof SystemError) {
          const cause = `it threw: ${messageOf(result.cause)}`;
          faults.push({ mod: result.mod, part: `system ${quote(result.system)}`, cause, battle: list[index] });
        }
        return {
          outcome: result instanceof Error ? 'failed' : JSON.stringify(result),
          deeds: deeds.get(Number(list[index].seed)) ?? [],
        };
      });
    }

    /** The rest of the battle, twice from one snapshot. */
    function fightAcrossSnapshot(battle: AnyBattleFile): Run[] {
      const live = engine.start(battle);
      live.step(1 + (Number(battle.seed) % 4));
      const snapshot = live.snapshot();
      return [0, 1].map(() => {
        live.restore(snapshot);
        watch.takeDeeds();
        live.step(Number.POSITIVE_INFINITY);
        return { outcome: JSON.stringify(live.recording()), deeds: watch.takeDeeds().get(Number(battle.seed)) ?? [] };
      });
    }

    const alone = battles.map((battle) => fight([battle])[0]);
    const again = battles
      .toReversed()
      .map((battle) => fight([battle])[0])
      .reverse();
    const together = fight(battles);
    for (const [index, battle] of battles.entries()) {
      compare(battle, alone[index], again[index], 'when it was fought again');
      compare(battle, alone[index], together[index], 'in a batch than alone');
    }
    for (const battle of faults.length === 0 ? battles : []) {
      const [first, second] = fightAcrossSnapshot(battle);
      compare(battle, first, second, 'after a snapshot was restored');
    }
  });

  // What was seen outright explains what followed from it in that battle, and any difference between runs.
  const firsts = watch.offences.filter(
    (offence) => watch.offences.find(({ seed }) => seed === offence.seed) === offence,
  );
  const seen = firsts.map(({ seed, ...offence }) => ({
    ...offence,
    battle: battles.find((battle) => battle.seed === seed),
  }));
  const traced = faults.filter(({ part }) => part !== UNKNOWN_PART);
  const all = [seen, traced].find((found) => found.length > 0) ?? faults;
  const parts = [
    ...(mod.systems ?? []).map(({ name }) => `system ${quote(name)}`),
    ...(mod.effects ?? []).map(({ name }) => `effect ${quote(name)}`),
  ];
  return {
    faults: all.filter((fault) => all.find(({ part }) => part === fault.part) === fault),
    battles: battles.length,
    unused: parts.filter((part) => !watch.used.has(part)),
  };
}
