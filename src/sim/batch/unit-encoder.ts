import type { EncodeContext } from '../../content/values.ts';
import { type Encoding, encodeField } from '../../ecs/loading/encode.ts';
import type { PlacedUnit } from '../input/read-unit.ts';
import type { StoredField } from '../input/unit-form.ts';

/** Bounds the memory that a field with ever new values takes. */
const MOST_CODES_KEPT = 4096;

/** Whether the same value will come again, and still be what it was. */
const isLasting = (value: unknown): boolean => typeof value !== 'number' && Object.isFrozen(value);

/** Returns a function that adds a unit's values to a batch. A word or a list that comes again is encoded only once. */
export function createUnitEncoder(context: EncodeContext, out: Encoding): (unit: PlacedUnit) => void {
  const { ints, reals } = out;
  let isOfThisBattle = false;
  const watched: EncodeContext = {
    indexOf: context.indexOf,
    declared: context.declared,
    get constants() {
      isOfThisBattle = true;
      return context.constants;
    },
    slotOf(id) {
      isOfThisBattle = true;
      return context.slotOf?.(id) ?? -1;
    },
  };

  function encodeAfresh(entry: StoredField, value: unknown): readonly number[] {
    const { field, codes, isImplied } = entry;
    const parts: number[] = [];
    isOfThisBattle = false;
    encodeField(field, value, watched, { ints: parts, reals: parts });
    if (isOfThisBattle) return parts;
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
