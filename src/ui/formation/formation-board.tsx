import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Fight, moveHero, previewOf } from '../../game/index.ts';
import { say } from '../language.ts';
import { Arrows } from '../sandbox/arrows.tsx';
import '../sandbox/board.css';
import { HealthBar } from '../adventure/health-bar.tsx';
import { heroName } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { isSameSpot, type Spot } from '../sandbox/edits.ts';
import { forecastOf } from '../sandbox/forecast.ts';
import { SPOTS } from '../sandbox/layout.ts';
import { spotName } from '../sandbox/names.ts';
import { followDrag, spotUnder } from '../sandbox/press.ts';
import { Legend, Square } from '../sandbox/square.tsx';
import type { Session } from '../saves/session.ts';
import { playSound } from '../sound/sound.ts';

interface Props {
  readonly session: Session;
  readonly fight: Fight;
  /** How many waves past the present one to show. */
  readonly ahead: number;
  readonly selected: Spot | undefined;
  onSelect(spot: Spot): void;
}

const KEYS = {
  en: 'Arrow keys move between cells. Enter or Space picks a hero up and puts them down, and Escape cancels.',
  ko: '방향키로 칸을 옮깁니다. Enter나 Space로 영웅을 집고 놓으며, Escape로 취소합니다.',
};

export function FormationBoard({ session, fight, ahead, selected, onSelect }: Props): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const [held, setHeld] = useState<string>();
  /** The cell under a dragged hero. The board shows the formation as it would be if they were let go. */
  const [over, setOver] = useState<number>();
  const [announcement, announce] = useState('');
  const moving = over === undefined ? undefined : held;
  const { party, battle, forecasts } = useMemo(() => {
    const shown = moving && over ? moveHero(game, save, moving, over) : save;
    const battle = previewOf(game, shown, fight)[ahead];
    return { party: shown.party, battle, forecasts: forecastOf(game.engine, battle) };
  }, [game, save, fight, ahead, moving, over]);
  const heroOn = ({ side, cell }: Spot): string | undefined =>
    side === 'heroes' ? party.find((member) => member.cell === cell)?.hero : undefined;
  const current: Spot = over ? { side: 'heroes', cell: over } : (selected ?? { side: 'heroes', cell: party[0].cell });

  function letGo(): void {
    setHeld(undefined);
    setOver(undefined);
  }

  async function put(heroId: string, spot: Spot): Promise<void> {
    playSound('click');
    await play(session, moveHero, heroId, spot.cell);
    letGo();
    onSelect(spot);
    announce(`${heroName(game, save.heroes[heroId])}: ${spotName(spot)}`);
  }

  /** A tap on another hero reads them. Two heroes change places only by a drag, or by keys. */
  function activate(spot: Spot, isByKey: boolean): void {
    const hero = heroOn(spot);
    if (held && spot.side === 'heroes' && hero !== held && (isByKey || hero === undefined)) {
      void put(held, spot);
      return;
    }
    setHeld(hero === held ? undefined : hero);
    onSelect(spot);
  }

  function press(heroId: string, event: PointerEvent): void {
    let isDropped = false;
    followDrag(event, {
      start: () => setHeld(heroId),
      move(moved) {
        const spot = spotUnder(moved);
        setOver(spot?.side === 'heroes' ? spot.cell : undefined);
      },
      drop(released) {
        const spot = spotUnder(released);
        isDropped = spot?.side === 'heroes';
        if (spot && isDropped) void put(heroId, spot);
      },
      end: () => isDropped || letGo(),
    });
  }

  function squareOn(spot: Spot): JSX.Element {
    const forecast = forecasts.find((unit) => isSameSpot(unit, spot));
    const unit = forecast?.combatant;
    const hero = heroOn(spot);
    return (
      <Square
        key={spot.side + spot.cell}
        content={game.content}
        battle={battle}
        spot={spot}
        forecast={forecast}
        isSelected={isSameSpot(spot, current)}
        isHeld={hero !== undefined && hero === held}
        note={unit && `HP ${unit.hp}/${unit.maxHp}`}
        onActivate={(isByKey) => activate(spot, isByKey)}
        onSelect={onSelect}
        onPress={hero === undefined ? undefined : (event) => press(hero, event)}
      >
        {unit && (
          <span class="token-health">
            <HealthBar hp={unit.hp} maxHp={unit.maxHp} />
            <b>{unit.hp}</b>
          </span>
        )}
        {hero === party[0].hero && <Crown class="token-crown" />}
        {Boolean(unit?.fields.variant) && <span class={`token-variant ${unit?.fields.variant}`} />}
      </Square>
    );
  }

  return (
    <section
      class="sandbox-board"
      data-biome={game.regions.get(save.place.region).biome}
      data-holding={held !== undefined}
      aria-label={say({ en: 'Formation', ko: '진형' })}
      aria-describedby="formation-keys"
      onKeyDown={({ key }) => key === 'Escape' && letGo()}
    >
      <div class="sandbox-field" data-repeats>
        {SPOTS.map(squareOn)}
        <Arrows forecasts={forecasts} selected={current} />
      </div>
      <Legend />
      <p id="formation-keys" class="sandbox-keys">
        {say(KEYS)}
      </p>
      <p class="visually-hidden" role="status">
        {announcement}
      </p>
    </section>
  );
}
