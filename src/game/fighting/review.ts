import { ATTACK } from '../../combat/components.ts';
import { Died, Healed, Struck } from '../../combat/events.ts';
import type { Language } from '../../content/wording.ts';
import { inLanguage } from '../../content/wording.ts';
import type { EventOf } from '../../ecs/events/events.ts';
import { isEvent } from '../../ecs/events/events.ts';
import type { Replay } from '../../sim/replay/replay-format.ts';
import { replayVocabulary } from '../../sim/results/narration.ts';

/** A hero's fall. Waves count from 1. */
export interface Fall {
  readonly hero: string;
  readonly to: string;
  readonly wave: number;
  readonly round: number;
}

/** What an attempt cost the party, over all its waves, in words of one language. */
export interface Review {
  /** For each wave, the damage that the party took. */
  readonly byWave: readonly number[];
  /** The worst first. An ordinary attack counts for the kind of its attacker, and anything else for its cause. */
  readonly bySource: readonly { readonly source: string; readonly damage: number }[];
  readonly falls: readonly Fall[];
}

export function reviewOf(replays: readonly Replay[], language: Language): Review {
  const bySource = new Map<string, number>();
  const falls: Fall[] = [];

  const byWave = replays.map((replay, wave) => {
    const { nameOfUnit, nameOfLabel } = replayVocabulary(replay, language);
    const unitsById = new Map(replay.combatants.map((unit) => [unit.id, unit]));
    const heroes = replay.combatants.filter(({ side, kind }) => side === 'heroes' && kind === 'listed');
    const hpLeft = new Map(heroes.map(({ id, hp }) => [id, hp]));
    const lastSource = new Map<string, string>();
    let taken = 0;

    function sourceOf({ kind, source, cause }: EventOf<typeof Struck>): string {
      if (kind !== ATTACK || source === null) return nameOfLabel(cause);
      const row = replay.names[`units:${unitsById.get(source)?.unit}`];
      return row ? inLanguage(row, language) : nameOfUnit(source);
    }

    for (const event of replay.events) {
      const id = String(isEvent(event, Struck) ? event.target : event.unit);
      const before = hpLeft.get(id);
      if (before === undefined) continue;
      if (isEvent(event, Healed)) hpLeft.set(id, event.hp);
      if (isEvent(event, Died)) {
        falls.push({ hero: nameOfUnit(id), to: lastSource.get(id) ?? '?', wave: wave + 1, round: event.round });
      }
      if (!isEvent(event, Struck) || event.hp >= before) continue;
      // What a last blow has to spare harms nobody, and neither does what a shield takes.
      const source = sourceOf(event);
      bySource.set(source, (bySource.get(source) ?? 0) + before - event.hp);
      taken += before - event.hp;
      hpLeft.set(id, event.hp);
      lastSource.set(id, source);
    }
    return taken;
  });

  const sources = [...bySource].map(([source, damage]) => ({ source, damage }));
  return { byWave, bySource: sources.sort((a, b) => b.damage - a.damage), falls };
}
