import { notABattle } from '../entity.ts';
import type { Emit, EventDefinition, EventFields } from './events.ts';

/** How much a run records: nothing, the events that results need, or every event. */
export type LogLevel = 'none' | 'results' | 'all';

/** Each battle's events as numbers: the event's type, the round, and then its fields in order. */
export class EventLog {
  keepsAll = false;
  keepsResults = false;
  /** Label 0 is "no cause". */
  readonly labels: string[] = [''];
  private readonly numberOfLabel = new Map([['', 0]]);
  private readonly entries: number[][];

  constructor(
    readonly types: readonly EventDefinition[],
    private readonly round: Int32Array,
  ) {
    this.entries = Array.from(round, () => []);
  }

  begin(level: LogLevel): void {
    this.keepsAll = level === 'all';
    this.keepsResults = level !== 'none';
    for (const entries of this.entries) if (entries.length > 0) entries.length = 0;
  }

  label(text: string): number {
    const number = this.numberOfLabel.get(text) ?? this.labels.push(text) - 1;
    this.numberOfLabel.set(text, number);
    return number;
  }

  emitter<F extends EventFields>(definition: EventDefinition<F>): Emit<F> {
    const type = this.types.findIndex(({ name }) => name === definition.name);
    const fields = Object.keys(definition.fields);
    const write: Emit<F> = (battle, values) => {
      const entries = this.entries[battle];
      if (!entries) throw notABattle(`event "${definition.name}"`, battle);
      entries.push(type, this.round[battle]);
      for (const field of fields) {
        const value: unknown = values[field];
        if (!Number.isFinite(value) && typeof value !== 'boolean') {
          throw new RangeError(`event "${definition.name}": expected a number for "${field}", got ${value}`);
        }
        entries.push(Number(value));
      }
    };
    const { inResult = false } = definition;
    return (battle, values) => {
      if (inResult ? this.keepsResults : this.keepsAll) write(battle, values);
    };
  }

  /** Returns a function that counts a battle's events so far. It reads each only once. */
  counter(battle: number): () => number {
    let count = 0;
    let at = 0;
    return () => {
      const entries = this.entries[battle];
      for (; at < entries.length; count++) at += 2 + Object.keys(this.types[entries[at]].fields).length;
      return count;
    };
  }

  /** A copy of a battle's events so far. */
  peek(battle: number): number[] {
    return [...this.entries[battle]];
  }

  /** Hands over a battle's events, and empties its log for the lane's next battle. */
  take(battle: number): number[] {
    return this.entries[battle].splice(0);
  }
}
