/** @jsxImportSource preact */
import { defineClient, Plate, type SceneProps } from 'ninefold/client';
import type { CSSProperties, JSX } from 'preact';

const DIAL = { position: 'relative', margin: '1.5rem 4rem', border: '2px dashed var(--muted)', borderRadius: '50%' };

function styleAt(hour: number): CSSProperties {
  const angle = (hour * Math.PI) / 6;
  const [left, top] = [`${50 + 50 * Math.sin(angle)}%`, `${50 - 50 * Math.cos(angle)}%`];
  return { position: 'absolute', left, top, translate: '-50% -50%' };
}

function Clock({ view, inspect }: SceneProps): JSX.Element {
  const standing = [...view.playback.state.units.values()].filter(({ isStanding }) => isStanding);
  return (
    <div style={DIAL}>
      {standing.map((unit) => (
        <div key={unit.combatant.id} style={styleAt(Number(unit.combatant.fields.hour))}>
          <Plate view={view} unit={unit} onClick={() => inspect(unit.combatant.id)} />
        </div>
      ))}
    </div>
  );
}

export default defineClient({ scenes: { 'my-mod': Clock } });
