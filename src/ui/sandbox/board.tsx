import type { JSX } from 'preact';
import { SIDE_NAMES } from '../../combat/sides.ts';
import { biomeIn } from '../../game/tables/biomes.ts';
import { say } from '../language.ts';
import { Arrows } from './arrows.tsx';
import { Cell } from './cell.tsx';
import { SPOTS } from './layout.ts';
import { SIDES } from './names.ts';
import type { Sandbox } from './sandbox.ts';
import { Legend } from './square.tsx';

const KEYS = {
  en: 'Arrow keys move between cells. Enter or Space picks up and puts down, Delete removes, Escape cancels.',
  ko: '방향키로 칸을 옮깁니다. Enter나 Space로 집고 놓으며, Delete로 제거하고 Escape로 취소합니다.',
};

export function Board({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  return (
    <section
      class="sandbox-board"
      data-biome={biomeIn(sandbox.engine.content, sandbox.biome.value).land}
      data-holding={sandbox.held.value !== undefined}
      aria-label={say({ en: 'Board', ko: '배치판' })}
      aria-describedby="sandbox-keys"
    >
      <div class="sandbox-sides">
        {SIDE_NAMES.map((side) => (
          <h2 key={side} data-side={side}>
            {say(SIDES[side])} · {sandbox.shown.value[side].length}
          </h2>
        ))}
      </div>
      <div class="sandbox-field" data-repeats>
        {SPOTS.map((spot) => (
          <Cell key={spot.side + spot.cell} sandbox={sandbox} spot={spot} />
        ))}
        <Arrows openings={sandbox.openings.value} selected={sandbox.over.value ?? sandbox.selected.value} />
      </div>
      <Legend />
      <p id="sandbox-keys" class="sandbox-keys">
        {say(KEYS)}
      </p>
    </section>
  );
}
