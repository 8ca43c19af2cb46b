import { ChevronsDown, ChevronsUp, MoveRight } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Content } from '../../content/content.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { say } from '../language.ts';
import { ElementIcon } from '../parts/icons.tsx';
import { type Spot, terrainAt, unitAt } from './edits.ts';
import { placeOf, spotAt } from './layout.ts';
import { idIn, nameIn, spotName, unitName } from './names.ts';
import type { Opening } from './openings.ts';
import { TerrainTile } from './terrain.tsx';
import { UnitPicture } from './unit-picture.tsx';

interface SquareProps {
  readonly content: Content;
  readonly battle: BattleFile;
  readonly spot: Spot;
  readonly opening: Opening | undefined;
  readonly isSelected: boolean;
  readonly isHeld: boolean;
  onActivate(isByKey: boolean): void;
  /** An arrow key moved to another spot. */
  onSelect(spot: Spot): void;
  /** Given only where there is something to drag. */
  onPress?(event: PointerEvent): void;
  onRemove?(): void;
}

const STRONG = { en: 'strong', ko: '상성 유리' };
const WEAK = { en: 'weak', ko: '상성 불리' };

const STEPS = new Map([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
]);

export function focusCell({ side, cell }: Spot): void {
  document.querySelector<HTMLElement>(`.sandbox-cell[data-side="${side}"][data-cell="${cell}"]`)?.focus();
}

function MatchupBadge({ isStrong }: { isStrong: boolean }): JSX.Element {
  const Icon = isStrong ? ChevronsUp : ChevronsDown;
  return (
    <span class="sandbox-badge sandbox-matchup" data-strong={isStrong}>
      <Icon size="1.2em" strokeWidth={3.5} aria-hidden="true" />
    </span>
  );
}

/** All that the badges and the arrow show, in words. */
function describeOpening({ content, battle }: SquareProps, { combatant, turn, target, advantage }: Opening): string[] {
  const { level, element } = combatant.fields;
  const parts = [
    say({ en: 'level {level}', ko: '레벨 {level}' }, { level: Number(level) }),
    nameIn(content, 'elements', String(element)),
    turn ? say({ en: 'turn {turn}', ko: '{turn}번째 차례' }, { turn }) : say({ en: 'fallen', ko: '전투 불능' }),
  ];
  if (target) {
    const victim = unitAt(battle, target);
    const name = victim ? unitName(content, victim) : spotName(target);
    parts.push(say({ en: 'targets {name}', ko: '대상 {name}' }, { name }));
  }
  if (advantage !== 0) parts.push(say(advantage > 0 ? STRONG : WEAK));
  return parts;
}

/** One cell of a board, with whoever and whatever is on it. */
export function Square(props: SquareProps): JSX.Element {
  const { content, battle, spot, opening, isSelected, isHeld, onPress, onRemove } = props;
  const { row, column } = placeOf(spot);
  const unit = unitAt(battle, spot);
  const terrain = terrainAt(battle, spot);
  const contents = [
    unit ? unitName(content, unit) : say({ en: 'empty', ko: '비어 있음' }),
    ...(opening ? describeOpening(props, opening) : []),
    ...(terrain ? [nameIn(content, 'terrain', terrain)] : []),
  ];

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS.get(event.key);
    if (step) {
      const next = spotAt(row + step[0], column + step[1]) ?? spot;
      props.onSelect(next);
      focusCell(next);
      event.preventDefault();
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      onRemove?.();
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
      data-movable={onPress !== undefined}
      tabIndex={isSelected ? 0 : -1}
      aria-pressed={isHeld}
      onClick={({ detail }) => props.onActivate(detail === 0)}
      onPointerDown={onPress}
      onKeyDown={onKeyDown}
    >
      <span class="visually-hidden">{`${spotName(spot)}: ${contents.join(', ')}`}</span>
      <span class="sandbox-tile" aria-hidden="true" data-number={spot.cell}>
        {terrain && <TerrainTile type={idIn(content, 'terrain', terrain) ?? terrain} />}
      </span>
      {unit && (
        <span class="sandbox-token" aria-hidden="true" data-fallen={opening?.combatant.hp === 0}>
          <UnitPicture content={content} unit={opening?.combatant} />
          {opening?.turn && <span class="sandbox-badge sandbox-turn">{opening.turn}</span>}
          {opening && opening.advantage !== 0 && <MatchupBadge isStrong={opening.advantage > 0} />}
          <span class="sandbox-plate">
            {opening && <ElementIcon content={content} element={String(opening.combatant.fields.element)} />}
            <span class="sandbox-plate-name">{unitName(content, unit)}</span>
            {opening && <span class="sandbox-plate-level">Lv{Number(opening.combatant.fields.level)}</span>}
          </span>
        </span>
      )}
    </button>
  );
}

export function Legend(): JSX.Element {
  return (
    <ul class="sandbox-legend">
      <li>
        <span class="sandbox-badge sandbox-turn">1</span> {say({ en: 'turn', ko: '차례' })}
      </li>
      <li>
        <MoveRight size="1.3em" aria-hidden="true" /> {say({ en: 'first target', ko: '첫 대상' })}
      </li>
      <li>
        <MatchupBadge isStrong /> {say(STRONG)}
      </li>
      <li>
        <MatchupBadge isStrong={false} /> {say(WEAK)}
      </li>
    </ul>
  );
}
