import { ChevronsDown, ChevronsUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { ElementIcon } from '../icons.tsx';
import { say } from '../language.ts';
import { followPress } from './drag.ts';
import { isSameSpot, type Spot, terrainAt, unitAt } from './edits.ts';
import type { Forecast } from './forecast.ts';
import { placeOf, spotAt } from './layout.ts';
import { idIn, nameIn, spotName, unitName } from './names.ts';
import { UnitPicture } from './piece-picture.tsx';
import type { Sandbox } from './sandbox.ts';
import { TerrainTile } from './terrain.tsx';

export const STRONG = { en: 'strong', ko: '상성 유리' };
export const WEAK = { en: 'weak', ko: '상성 불리' };

const STEPS = new Map([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
]);

export function focusCell({ side, cell }: Spot): void {
  document.querySelector<HTMLElement>(`.sandbox-cell[data-side="${side}"][data-cell="${cell}"]`)?.focus();
}

export function MatchupBadge({ isStrong }: { isStrong: boolean }): JSX.Element {
  const Icon = isStrong ? ChevronsUp : ChevronsDown;
  return (
    <span class="sandbox-badge sandbox-matchup" data-strong={isStrong}>
      <Icon size="1.2em" strokeWidth={3.5} aria-hidden="true" />
    </span>
  );
}

/** All that the badges and the arrow show, in words. */
function describeForecast(sandbox: Sandbox, { combatant, turn, target, advantage }: Forecast): string[] {
  const { content } = sandbox.engine;
  const { level, element } = combatant.fields;
  const parts = [
    say({ en: 'level {level}', ko: '레벨 {level}' }, { level: Number(level) }),
    nameIn(content, 'elements', String(element)),
    turn ? say({ en: 'turn {turn}', ko: '{turn}번째 차례' }, { turn }) : say({ en: 'fallen', ko: '전투 불능' }),
  ];
  if (target) {
    const victim = unitAt(sandbox.shown.value, target);
    const name = victim ? unitName(content, victim) : spotName(target);
    parts.push(say({ en: 'targets {name}', ko: '대상 {name}' }, { name }));
  }
  if (advantage !== 0) parts.push(say(advantage > 0 ? STRONG : WEAK));
  return parts;
}

export function Cell({ sandbox, spot }: { sandbox: Sandbox; spot: Spot }): JSX.Element {
  const { content } = sandbox.engine;
  const { row, column } = placeOf(spot);
  const unit = unitAt(sandbox.shown.value, spot);
  const terrain = terrainAt(sandbox.shown.value, spot);
  const forecast = sandbox.forecasts.value.find((other) => isSameSpot(other, spot));
  const piece = sandbox.pieceOn(spot);
  const isSelected = isSameSpot(sandbox.over.value ?? sandbox.selected.value, spot);
  const contents = [
    unit ? unitName(content, unit) : say({ en: 'empty', ko: '비어 있음' }),
    ...(forecast ? describeForecast(sandbox, forecast) : []),
    ...(terrain ? [nameIn(content, 'terrain', terrain)] : []),
  ];

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS.get(event.key);
    if (step) {
      const next = spotAt(row + step[0], column + step[1]) ?? spot;
      sandbox.selected.value = next;
      focusCell(next);
      event.preventDefault();
    } else if (piece && (event.key === 'Delete' || event.key === 'Backspace')) {
      sandbox.remove(piece);
    }
  }

  return (
    <button
      type="button"
      class="sandbox-cell"
      style={{ gridRow: row + 1, gridColumn: column + (spot.side === 'heroes' ? 1 : 2) }}
      data-side={spot.side}
      data-cell={spot.cell}
      data-selected={isSelected}
      data-movable={piece !== undefined}
      tabIndex={isSelected ? 0 : -1}
      aria-pressed={isSameSpot(sandbox.over.value ?? sandbox.held.value?.from, spot)}
      onClick={() => sandbox.activate(spot)}
      onPointerDown={(event) => piece && followPress(sandbox, piece, event)}
      onKeyDown={onKeyDown}
    >
      <span class="visually-hidden">{`${spotName(spot)}: ${contents.join(', ')}`}</span>
      <span class="sandbox-tile" aria-hidden="true" data-number={spot.cell}>
        {terrain && <TerrainTile type={idIn(content, 'terrain', terrain) ?? terrain} />}
      </span>
      {unit && (
        <span class="sandbox-token" aria-hidden="true" data-fallen={forecast?.combatant.hp === 0}>
          <UnitPicture content={content} unit={forecast?.combatant} />
          {forecast?.turn && <span class="sandbox-badge sandbox-turn">{forecast.turn}</span>}
          {forecast && forecast.advantage !== 0 && <MatchupBadge isStrong={forecast.advantage > 0} />}
          <span class="sandbox-plate">
            {forecast && <ElementIcon content={content} element={String(forecast.combatant.fields.element)} />}
            <span class="sandbox-plate-name">{unitName(content, unit)}</span>
            {forecast && <span class="sandbox-plate-level">Lv{Number(forecast.combatant.fields.level)}</span>}
          </span>
        </span>
      )}
    </button>
  );
}
