import { Eraser, Move } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { soldiersTable } from '../../../slingshot/campaign/tables.ts';
import { terrainTable, troopsTable } from '../../../slingshot/tables.ts';
import { Face } from '../../clients/parts.tsx';
import { say } from '../../language.ts';
import { TroopIcon } from '../../slingshot/flat-field.tsx';
import { lookOf } from '../../slingshot/terrain-looks.ts';
import { aboutOf, nameOf } from '../../slingshot/words.ts';
import { SIDES } from '../names.ts';
import { type Brush, SHAPES, type Sketch } from './sketch.ts';

const TABS = { heroes: SIDES.heroes, enemies: SIDES.enemies, terrain: { en: 'Terrain', ko: '지형' } };
const SHAPE_NAMES = {
  circle: { en: 'Circle', ko: '원' },
  rectangle: { en: 'Rectangle', ko: '사각형' },
  polygon: { en: 'Polygon', ko: '다각형' },
};

interface ChoiceProps {
  readonly sketch: Sketch;
  readonly brush: Brush;
  readonly title?: string;
  readonly children: ComponentChildren;
}

function BrushButton({ sketch, brush, title, children }: ChoiceProps): JSX.Element {
  function pick(): void {
    sketch.closePolygon();
    sketch.brush.value = brush;
  }

  const isPicked = JSON.stringify(sketch.brush.value) === JSON.stringify(brush);
  return (
    <button type="button" class="button field-brush" aria-pressed={isPicked} title={title} onClick={pick}>
      {children}
    </button>
  );
}

function Soldiers({ sketch, side }: { sketch: Sketch; side: 'heroes' | 'enemies' }): ComponentChildren {
  const { content } = sketch.engine;
  const isHero = (id: string): boolean => content.indexOf('heroes', id) >= 0;
  return content
    .rows(soldiersTable)
    .filter(({ id }) => isHero(id) === (side === 'heroes'))
    .map((soldier) => {
      const troop = content.rows(troopsTable).find(({ id }) => id === soldier.troop);
      const kind = content.nameOf('heroes', soldier.unit) ?? content.nameOf('monsters', soldier.unit);
      return (
        <BrushButton
          key={soldier.id}
          sketch={sketch}
          brush={{ kind: 'unit', side, soldier }}
          title={troop && nameOf(troop)}
        >
          <Face content={content} unit={soldier.unit} palette={soldier.palette} />
          {troop && <TroopIcon troop={troop} />}
          {soldier.name || !kind ? nameOf(soldier) : say(kind)}
          {!soldier.name && soldier.id !== soldier.unit && <small>{soldier.id}</small>}
        </BrushButton>
      );
    });
}

export function Palette({ sketch }: { sketch: Sketch }): JSX.Element {
  const [tab, setTab] = useState<keyof typeof TABS>('enemies');

  function setShape(shape: (typeof SHAPES)[number]): void {
    sketch.closePolygon();
    sketch.shape.value = shape;
  }

  return (
    <section class="panel field-palette" aria-label={say({ en: 'Brushes', ko: '붓' })}>
      <div class="sandbox-choices">
        {(Object.keys(TABS) as (keyof typeof TABS)[]).map((name) => (
          <button key={name} type="button" class="button" aria-pressed={tab === name} onClick={() => setTab(name)}>
            {say(TABS[name])}
          </button>
        ))}
      </div>
      <div class="field-brushes">
        <BrushButton sketch={sketch} brush={{ kind: 'move' }}>
          <Move size="1em" aria-hidden="true" /> {say({ en: 'Move', ko: '이동' })}
        </BrushButton>
        <BrushButton sketch={sketch} brush={{ kind: 'erase' }}>
          <Eraser size="1em" aria-hidden="true" /> {say({ en: 'Erase', ko: '지우기' })}
        </BrushButton>
        {tab === 'terrain' ? (
          sketch.engine.content.rows(terrainTable).map((terrain) => (
            <BrushButton
              key={terrain.id}
              sketch={sketch}
              brush={{ kind: 'terrain', type: terrain.id }}
              title={aboutOf(terrain)}
            >
              <i style={{ background: lookOf(terrain).color }} /> {nameOf(terrain)}
            </BrushButton>
          ))
        ) : (
          <Soldiers sketch={sketch} side={tab} />
        )}
      </div>
      {tab === 'terrain' && (
        <div class="sandbox-choices">
          {SHAPES.map((shape) => (
            <button
              key={shape}
              type="button"
              class="button"
              aria-pressed={sketch.shape.value === shape}
              onClick={() => setShape(shape)}
            >
              {say(SHAPE_NAMES[shape])}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
