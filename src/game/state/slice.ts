import type { RecordOf, Shape } from '../../content/values.ts';

export type Editable<T> = T extends object ? { -readonly [Key in keyof T]: Editable<T[Key]> } : T;

/** The data of one version, which has been through no check, as that of the next. */
export type SliceMigration = (data: never) => object;

/** A named part of the save. */
export interface Slice<S extends Shape = Shape> {
  readonly kind: 'slice';
  readonly name: string;
  /** Raise it when the schema changes, and add a migration. 1, by default. */
  readonly version?: number;
  readonly schema: S;
  /** Its state in a new save. */
  readonly start: RecordOf<S>;
  /** The first turns version 1 into 2, the second 2 into 3, and so on. */
  readonly migrations?: readonly SliceMigration[];
  /** Each day or week then has a state of its own, which is found as it was left if the clock goes back to it. */
  readonly resets?: 'day' | 'week';
}

export function defineSlice<const S extends Shape>(
  slice: Omit<Slice<S>, 'kind' | 'start'> & { readonly start: NoInfer<RecordOf<S>> },
): Slice<S> {
  return { ...slice, kind: 'slice' };
}
