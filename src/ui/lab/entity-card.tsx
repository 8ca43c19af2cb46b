import type { JSX } from 'preact';
import type { EntityState } from '../../sim/live/live.ts';
import { say } from '../language.ts';

interface CardProps {
  readonly name: string;
  readonly entity: EntityState;
  /** The same entity a turn before. At the start it is the entity itself, and for a newcomer nothing. */
  readonly earlier?: EntityState;
  readonly filter: string;
  readonly onlyChanges: boolean;
}

interface Reading {
  readonly column: string;
  readonly now: unknown;
  readonly before: unknown;
}

/** A list is mostly zeros, so only its other entries are shown, and those that have just become zero. */
function readingsOf(column: string, now: unknown, before: unknown): Reading[] {
  if (!Array.isArray(now)) return [{ column, now, before }];
  const entries = now
    .map((value, at) => ({ column: `${column}[${at}]`, now: value, before: (before as unknown[] | undefined)?.[at] }))
    .filter((entry) => entry.now || entry.before);
  return entries.length > 0 ? entries : [{ column: `${column}[…]`, now: 0, before: before && 0 }];
}

export function EntityCard({ name, entity, earlier, filter, onlyChanges }: CardProps): JSX.Element | null {
  const isWanted = (path: string): boolean =>
    `${name} ${entity.id ?? ''} ${path}`.toLowerCase().includes(filter.trim().toLowerCase());
  const components = Object.entries(entity.components).flatMap(([component, values]) => {
    const columns = Object.entries(values)
      .flatMap(([column, value]) => readingsOf(column, value, earlier?.components[component]?.[column]))
      .map((reading) => ({ ...reading, now: String(reading.now), isChanged: reading.now !== reading.before }))
      .filter(({ column, isChanged }) => isWanted(`${component}.${column}`) && (isChanged || !onlyChanges));
    const isTag = Object.keys(values).length === 0 && !onlyChanges && isWanted(component);
    return columns.length > 0 || isTag ? [{ component, columns }] : [];
  });
  if (components.length === 0) return null;
  return (
    <section class="panel lab-entity" data-entity={entity.id}>
      <h3>
        {name}{' '}
        {entity.id && (
          <small>
            {say({ en: '{id}, slot {slot}', ko: '{id}, 슬롯 {slot}' }, { id: entity.id, slot: entity.slot ?? '' })}
          </small>
        )}
      </h3>
      <dl>
        {components.map(({ component, columns }) => (
          <div key={component}>
            <dt>{component}</dt>
            <dd>
              {columns.map(({ column, now, before, isChanged }) =>
                isChanged ? (
                  <mark key={column}>
                    {column} {before !== undefined && `${before} → `}
                    <b>{now}</b>
                  </mark>
                ) : (
                  <span key={column}>
                    {column} <b>{now}</b>
                  </span>
                ),
              )}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
