import type { EncodeContext } from '../../content/values.ts';
import { type Encoding, encodeField } from '../../ecs/loading/encode.ts';
import { ownCopyOf } from '../input/field-reader.ts';
import type { PlacedUnit } from '../input/read-unit.ts';
import type { StoredField } from '../input/unit-form.ts';

/** Bounds the memory that a field with ever new values takes. */
const MOST_CODES_KEPT = 4096;

/** Whether the same value will come again, and still be what it was. */
const isLasting = (value: unknown): boolean => typeof value !== 'number' && Object.isFrozen(value);

/** Notes whether an encoding depends on its batch. A getter in a plain object would keep the batch alive until a full collection. */
class WatchedContext implements EncodeContext {
  hasReadBatch = false;
  readonly indexOf: EncodeContext['indexOf'];
  readonly declared: EncodeContext['declared'];

  constructor(private readonly context: EncodeContext) {
    this.indexOf = context.indexOf;
    this.declared = context.declared;
  }

  get constants(): number[] {
    this.hasReadBatch = true;
    return this.context.constants;
  }

  readonly slotOf = (id: string): number => {
    this.hasReadBatch = true;
    return this.context.slotOf?.(id) ?? -1;
  };
}

/** Returns a function that adds a unit's values to a batch. A word or a list that comes again is encoded only once. */
export function createUnitEncoder(context: EncodeContext, out: Encoding): (unit: PlacedUnit) => void {
  const { ints, reals } = out;
  const watched = new WatchedContext(context);

  function encodeAfresh(entry: StoredField, value: unknown): readonly number[] {
    const { field, codes, isImplied } = entry;
    const parts: number[] = [];
    watched.hasReadBatch = false;
    encodeField(field, ownCopyOf(value), watched, { ints: parts, reals: parts });
    if (watched.hasReadBatch) return parts;
    // Copies, because V8 compiles a function again once it finds that the lists made in it live long.
    if (isImplied) entry.fixed = parts.slice();
    else if (isLasting(value) && codes.size < MOST_CODES_KEPT) codes.set(value, parts.slice());
    return parts;
  }

  return ({ form: { stored }, values }) => {
    for (let index = 0; index < stored.length; index++) {
      const entry = stored[index];
      const value = values[entry.at];
      if (entry.isPlain === true) {
        if (entry.isReal === true) reals.push((value as number | undefined) ?? 0);
        else ints.push((value as number | undefined) ?? 0);
        continue;
      }
      const parts = entry.fixed ?? entry.codes.get(value) ?? encodeAfresh(entry, value);
      for (let part = 0; part < parts.length; part++) {
        if (entry.isReal === true) reals.push(parts[part]);
        else ints.push(parts[part]);
      }
    }
  };
}
