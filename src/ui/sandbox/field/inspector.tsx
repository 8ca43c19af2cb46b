import type { JSX } from 'preact';
import { SIDE_NAMES } from '../../../combat/sides.ts';
import { terrainTable, troopsTable } from '../../../slingshot/tables.ts';
import { say } from '../../language.ts';
import { NumberField, rowOptions, SelectField } from '../fields.tsx';
import { nameIn, SIDES } from '../names.ts';
import type { Sketch, Thing } from './sketch.ts';
import { beginStroke } from './strokes.ts';

const DISTANCE = { type: 'number', minimum: 0.1, maximum: 64 } as const;
const AMOUNT = { type: 'integer', minimum: 0, maximum: 1e6 } as const;

/** Each is shown for whatever has it. */
const NUMBERS = [
  ['x', { en: 'x', ko: 'x' }, { ...DISTANCE, minimum: 0 }],
  ['y', { en: 'y', ko: 'y' }, { ...DISTANCE, minimum: 0 }],
  ['radius', { en: 'Radius', ko: '반지름' }, DISTANCE],
  ['width', { en: 'Width', ko: '너비' }, DISTANCE],
  ['length', { en: 'Length', ko: '길이' }, DISTANCE],
  ['maxHp', { en: 'Max HP', ko: '최대 HP' }, { ...AMOUNT, minimum: 1 }],
  ['attack', { en: 'Attack', ko: '공격력' }, AMOUNT],
  ['defense', { en: 'Defense', ko: '방어력' }, AMOUNT],
] as const;

/** Everything that the pointer can do on the field can be done here with keys. */
export function Inspector({ sketch }: { sketch: Sketch }): JSX.Element {
  const { content } = sketch.engine;
  const { ground = [], ...battle } = sketch.battle.value;
  const chosen = sketch.chosen.value;
  const entry = chosen && sketch.entryOf(chosen);
  const things = [
    ...SIDE_NAMES.flatMap((list) =>
      battle[list].map(({ troop }, index) => ({
        list,
        index,
        name: `${say(SIDES[list])} ${index + 1}: ${nameIn(content, troopsTable.name, String(troop))}`,
      })),
    ),
    ...ground.map(({ type }, index) => ({
      list: 'ground' as const,
      index,
      name: nameIn(content, terrainTable.name, type),
    })),
  ];
  const keyOf = (thing?: Thing): string => (thing ? `${thing.list} ${thing.index}` : '');
  const { kind } = sketch.brush.value;
  const { width, length } = sketch.settings;

  function choose(key: string): void {
    sketch.chosen.value = things.find((thing) => keyOf(thing) === key);
  }

  return (
    <section class="panel field-inspector" aria-label={say({ en: 'On the field', ko: '전장에 놓인 것' })}>
      <div class="sandbox-controls">
        <SelectField label={say({ en: 'On the field', ko: '전장에 놓인 것' })} value={keyOf(chosen)} onChange={choose}>
          <option value="">–</option>
          {things.map((thing) => (
            <option key={keyOf(thing)} value={keyOf(thing)}>
              {thing.name}
            </option>
          ))}
        </SelectField>
        {entry && chosen.list !== 'ground' && (
          <SelectField
            label={say({ en: 'Troop', ko: '병종' })}
            value={String(entry.troop)}
            onChange={(troop) => sketch.edit(chosen, { troop })}
          >
            {rowOptions(content, troopsTable.name)}
          </SelectField>
        )}
        {entry &&
          NUMBERS.filter(([key]) => key in entry).map(([key, name, schema]) => (
            <NumberField
              key={`${keyOf(chosen)} ${key}`}
              label={say(name)}
              value={entry[key]}
              schema={schema}
              onChange={(value) => sketch.edit(chosen, { [key]: value })}
            />
          ))}
        {entry && chosen.list === 'enemies' && (
          <NumberField
            label={say({ en: 'Squad', ko: '부대' })}
            value={entry.squad ?? 0}
            schema={{ ...AMOUNT, maximum: 31 }}
            onChange={(squad) => sketch.edit(chosen, { squad })}
          />
        )}
      </div>
      <div class="sandbox-choices">
        <button
          type="button"
          class="button"
          disabled={kind !== 'unit' && kind !== 'terrain'}
          onClick={() => beginStroke(sketch, { x: width / 2, y: length / 2 })}
        >
          {say({ en: 'Paint in the middle', ko: '가운데에 칠하기' })}
        </button>
        <button type="button" class="button" disabled={!entry} onClick={() => chosen && sketch.remove(chosen)}>
          {say({ en: 'Remove', ko: '없애기' })}
        </button>
      </div>
    </section>
  );
}
