import { CircleHelp } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Content } from '../../content/content.ts';
import type { Row } from '../../content/table.ts';
import type { Prize, Progress } from '../../game/activities/activity.ts';
import type { UnitState } from '../../render/battle-state.ts';
import { lookOf } from '../../render/figures/look.ts';
import { useKeys } from '../battle/keys.ts';
import { UnitPlate } from '../battle/unit-plate.tsx';
import type { BattleView } from '../battle/view.ts';
import { PrizeChips } from '../challenges/parts.tsx';
import { FileIcon } from '../parts/file-icon.tsx';
import { Portrait } from '../parts/portrait.tsx';
import { playSound } from '../sound/sound.ts';

/** Our buttons and cards, as mods get them. */
import '../parts/entries.css';
import '../parts/panels.css';
import './parts.css';

interface ButtonProps {
  onClick(): unknown;
  /** A screen's one big button. */
  readonly isMain?: boolean;
  readonly isOff?: boolean;
  /** A key that presses it, as a letter, a digit or a `KeyboardEvent.code`. */
  readonly shortcut?: string;
  /** Lets a second tap through at once. Without it, the second half of a double tap is dropped. */
  readonly repeats?: boolean;
  readonly children: ComponentChildren;
}

function codeOf(shortcut: string): string {
  if (/^\d$/.test(shortcut)) return `Digit${shortcut}`;
  return shortcut.length === 1 ? `Key${shortcut.toUpperCase()}` : shortcut;
}

export function Button({ onClick, isMain, isOff, shortcut, repeats, children }: ButtonProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);

  function press(): void {
    if (isOff) return;
    playSound('click');
    onClick();
  }

  useKeys(shortcut ? { [codeOf(shortcut)]: press } : {}, button);
  return (
    <button
      type="button"
      ref={button}
      class={isMain ? 'button mod-button primary main-button' : 'button mod-button'}
      aria-disabled={isOff}
      aria-keyshortcuts={shortcut}
      data-repeats={repeats || undefined}
      onClick={press}
    >
      {children}
      {shortcut && (
        <span aria-hidden="true">
          <kbd>{shortcut}</kbd>
        </span>
      )}
    </button>
  );
}

interface CardProps {
  readonly title: string;
  /** Such as a `Face` or an `Icon`. */
  readonly picture?: ComponentChildren;
  /** Makes the card a button. */
  onClick?(): unknown;
  readonly children?: ComponentChildren;
}

export function Card({ title, picture, onClick, children }: CardProps): JSX.Element {
  const Frame = onClick ? 'button' : 'div';
  return (
    <Frame class="entry mod-card" onClick={onClick}>
      {picture && <span class="mod-picture">{picture}</span>}
      <span class="entry-text">
        <b>{title}</b>
        <span class="entry-note">{children}</span>
      </span>
    </Frame>
  );
}

/** Side by side, in as many columns as fit. */
export function Cards({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="mod-cards">{children}</div>;
}

/** The portrait of a row of the heroes or the monsters. */
export function Face({ content, unit, palette }: { content: Content; unit: string; palette?: string }): JSX.Element {
  const rowIn = (table: string): Row | undefined => content.tables.get(table)?.[content.indexOf(table, unit)];
  const fields = { ...(rowIn('heroes') ?? rowIn('monsters')), ...(palette && { palette }) };
  const side = rowIn('heroes') ? 'heroes' : 'enemies';
  return (
    <span class="hero-face">
      <Portrait look={lookOf(content, { id: unit, unit, side, kind: 'listed', fields })} />
    </span>
  );
}

/** The portrait of a unit in a battle. */
export function UnitFace({ view, unit }: { view: BattleView; unit: string | null }): JSX.Element | null {
  const combatant = view.replay.combatants.find(({ id }) => id === unit);
  return combatant ? <Portrait look={lookOf(view.content, combatant)} /> : null;
}

/** A unit's HP, statuses, gauges and badges, for a scene to put where it likes. */
export function Plate({ view, unit, onClick }: { view: BattleView; unit: UnitState; onClick(): void }): JSX.Element {
  return <UnitPlate view={view} unit={unit} onInspect={onClick} />;
}

/** A row of the icons table, as large as the text around it. */
export function Icon({ id }: { id: string }): JSX.Element {
  return (
    <FileIcon id={id}>
      <CircleHelp size="1em" aria-hidden="true" />
    </FileIcon>
  );
}

export function Reward({ progress, prize }: { progress: Progress; prize: Prize }): JSX.Element {
  return <PrizeChips game={progress.game} prize={prize} />;
}
