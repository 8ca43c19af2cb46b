import type { JSX } from 'preact';
import type { EntityState } from '../../sim/live.ts';
import { say } from '../language.ts';

interface CardProps {
  readonly name: string;
  readonly entity: EntityState;
  /** The same entity a turn before. At the start it is the entity itself, and for a newcomer nothing. */
  readonly earlier?: EntityState;
  readonly filter: string;
  readonly onlyChanges: boolean;
}

const textOf = (value: unknown): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));

export function EntityCard({ name, entity, earlier, filter, onlyChanges }: CardProps): JSX.Element | null {
  const isWanted = (path: string): boolean =>
    `${name} ${entity.id ?? ''} ${path}`.toLowerCase().includes(filter.trim().toLowerCase());
  const components = Object.entries(entity.components).flatMap(([component, values]) => {
    const columns = Object.entries(values)
      .map(([column, value]) => {
        const last = earlier?.components[component]?.[column];
        const [now, before] = [textOf(value), last === undefined ? undefined : textOf(last)];
        return { column, now, before, isChanged: now !== before };
      })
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
