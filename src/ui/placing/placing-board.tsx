import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Place, UnitState } from '../../render/battle-state.ts';
import { cellPosition, isSamePlace, PLACES } from '../../render/diorama/layout.ts';
import type { Forecast } from '../../render/forecast.ts';
import type { StillScene } from '../../render/still-scene.ts';
import type { Fit } from '../board/fit.ts';
import { centreOf, footprintsOf, groundAt } from '../board/fit.ts';
import { FlatBoard } from '../board/flat-board.tsx';
import { say } from '../language.ts';
import { followDrag } from '../parts/press.ts';
import { spotName } from '../sandbox/names.ts';
import { textScale } from '../settings/text-size.ts';
import { playSound } from '../sound/sound.ts';
import { Cell } from './cell.tsx';
import { heroCellNear, placeToward } from './hand.ts';
import { Lines } from './lines.tsx';
import type { PlacingView } from './view.ts';
import { marksOf, prospectOn } from './view.ts';

interface Props {
  readonly view: PlacingView;
  readonly fit: Fit;
  readonly scene: StillScene | undefined;
  onMove(heroId: string, cell: number): Promise<unknown>;
}

const KEYS = {
  en: 'Arrow keys move between cells. Enter or Space picks a hero up and puts them down, and Escape cancels.',
  ko: '방향키로 칸을 옮깁니다. Enter나 Space로 영웅을 집고 놓으며, Escape로 취소합니다.',
};

export const unitsIn = ({ prospects }: Forecast): UnitState[] => [...prospects.values()].map(({ unit }) => unit);

/** The cells over the picture: it reads drags, taps and keys, and keeps the scene in step. */
export function PlacingBoard({ view, fit, scene, onMove }: Props): JSX.Element {
  const { battle, forecast, settled, vocabulary, hand } = view;
  const board = useRef<HTMLDivElement>(null);
  const [announcement, announce] = useState('');
  const units = useMemo(() => unitsIn(forecast), [forecast]);
  const footprints = useMemo(() => footprintsOf(fit, units, textScale()), [fit, units]);
  const marks = marksOf(view);
  const tabStop = hand.selected.value ?? { side: 'heroes', cell: battle.heroes[0].cell };
  useLayoutEffect(() => scene?.show(units, battle.terrain, marks));

  function heroOn(place: Place): string | undefined {
    const unit = prospectOn(settled, place)?.unit.combatant;
    return unit?.side === 'heroes' && unit.kind === 'listed' ? unit.id : undefined;
  }

  function select(place: Place): void {
    hand.hovered.value = undefined;
    hand.selected.value = place;
    const selector = `.cell[data-side="${place.side}"][data-cell="${place.cell}"]`;
    board.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  function letGo(heroId: string): void {
    hand.held.value = undefined;
    scene?.carry(heroId, undefined);
  }

  async function putDown(heroId: string, cell: number): Promise<void> {
    playSound('click');
    scene?.carry(heroId, undefined);
    await onMove(heroId, cell);
    hand.held.value = undefined;
    select({ side: 'heroes', cell });
    announce(`${vocabulary.nameOfUnit(heroId)}: ${spotName({ side: 'heroes', cell })}`);
  }

  function holdByKey(heroId: string, cell: number): void {
    hand.hold(heroId, cell);
    scene?.carry(heroId, cellPosition('heroes', cell));
  }

  /** The hero keeps their place under the finger, however they were gripped. */
  function press(place: Place, pressed: PointerEvent): void {
    const held = hand.held.peek();
    if (held && pressed.isPrimary) letGo(held.heroId);
    const heroId = heroOn(place);
    if (heroId === undefined) return;
    const feet = centreOf(fit, place);
    let isPut = false;
    followDrag(pressed, {
      start: () => hand.hold(heroId, place.cell),
      move({ clientX, clientY }) {
        // Escape may have let go already.
        if (!hand.held.peek()) return;
        const ground = groundAt(fit, { x: feet.x + clientX - pressed.clientX, y: feet.y + clientY - pressed.clientY });
        scene?.carry(heroId, ground);
        hand.hold(heroId, heroCellNear(ground) ?? place.cell);
      },
      drop() {
        const cell = hand.held.peek()?.cell;
        isPut = cell !== undefined;
        if (cell) void putDown(heroId, cell);
      },
      end: () => isPut || letGo(heroId),
    });
  }

  function activate(place: Place, isByKey: boolean): void {
    const [held, heroId] = [hand.held.peek(), heroOn(place)];
    if (isByKey && held) void putDown(held.heroId, place.side === 'heroes' ? place.cell : held.cell);
    else if (isByKey && heroId !== undefined) holdByKey(heroId, place.cell);
    if (!isByKey && isSamePlace(place, hand.selected.peek())) hand.selected.value = undefined;
    else select(place);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const held = hand.held.peek();
    const next = placeToward(fit, tabStop, event.key);
    if (held && (event.key === 'Escape' || event.key === 'Tab')) letGo(held.heroId);
    if (next || (held && event.key.startsWith('Arrow'))) event.preventDefault();
    if (!next || (held && next.side !== 'heroes')) return;
    if (held) holdByKey(held.heroId, next.cell);
    select(next);
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid over the picture
    <div
      class="cells"
      role="group"
      ref={board}
      data-repeats
      data-holding={hand.held.value !== undefined}
      aria-label={say({ en: 'Formation', ko: '진형' })}
      aria-describedby="placing-keys"
      onKeyDown={onKeyDown}
    >
      {fit.isFlat && <FlatBoard fit={fit} terrain={battle.terrain} marks={marks} vocabulary={vocabulary} />}
      {PLACES.map((place) => (
        <Cell
          key={place.side + place.cell}
          view={view}
          fit={fit}
          place={place}
          footprints={footprints}
          isTabStop={isSamePlace(place, tabStop)}
          onPress={(event) => press(place, event)}
          onActivate={(isByKey) => activate(place, isByKey)}
        />
      ))}
      <Lines view={view} fit={fit} plates={[...footprints.values()].map(({ plate }) => plate)} />
      <p id="placing-keys" hidden>
        {say(KEYS)}
      </p>
      <p class="visually-hidden" role="status">
        {announcement}
      </p>
    </div>
  );
}
