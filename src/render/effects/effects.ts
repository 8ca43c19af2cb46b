import { Color, type Scene, Vector3 } from 'three';
import type { EffectName, Effects } from '../contracts.ts';
import { lens } from './batch.ts';
import { critical, dust, explosion, impact, slash, trap } from './blows.ts';
import { createBrushes, type Painter, type Playing } from './brushes.ts';
import { arrow, arrowRain, bolt } from './projectiles.ts';
import { Ribbon } from './ribbon.ts';
import { burst, heal, magicBurst, pillar, ring } from './spells.ts';

const MOST_EFFECTS = 48;
const MOST_RIBBONS = 6;
/** After the stage's own translucent things. */
const FIRST_RENDER_ORDER = 10;

const LOOKS: Readonly<Record<EffectName, { readonly paint: Painter; readonly color: string }>> = {
  arrow: { paint: arrow, color: '#fff6dc' },
  bolt: { paint: bolt, color: '#8a6bff' },
  impact: { paint: impact, color: '#ffc63a' },
  critical: { paint: critical, color: '#ff6a1f' },
  slash: { paint: slash, color: '#4db8ff' },
  arrowRain: { paint: arrowRain, color: '#ffd257' },
  magicBurst: { paint: magicBurst, color: '#b266ff' },
  trap: { paint: trap, color: '#ff5a3c' },
  explosion: { paint: explosion, color: '#ff701c' },
  heal: { paint: heal, color: '#4df088' },
  dust: { paint: dust, color: '#f0e6d6' },
  burst: { paint: burst, color: '#ffb23e' },
  ring: { paint: ring, color: '#ffd75e' },
  pillar: { paint: pillar, color: '#ffe98a' },
};

interface Slot extends Playing {
  paint: Painter;
  seed: number;
  size: number;
  age: number;
  seconds: number;
}

function createSlot(): Slot {
  return {
    from: new Vector3(),
    to: new Vector3(),
    color: new Color(),
    paint: impact,
    seed: 0,
    size: 1,
    age: 0,
    seconds: 0,
  };
}

/** `setStyle` leaves a colour as it was when it cannot read the text. */
function setTint(out: Color, fallback: string, wanted?: string): void {
  out.setStyle(fallback);
  if (wanted) out.setStyle(wanted.trim().toLowerCase());
  if (Number.isNaN(out.r + out.g + out.b)) out.setStyle(fallback);
}

export function createEffects(scene: Scene): Effects {
  const brushes = createBrushes();
  const batches = Object.values(brushes);
  const slots = Array.from({ length: MOST_EFFECTS }, createSlot);
  const ribbons = Array.from({ length: MOST_RIBBONS }, () => new Ribbon());
  let played = 0;
  let trailed = 0;

  [...ribbons, ...batches].forEach(({ mesh }, index) => {
    mesh.renderOrder = FIRST_RENDER_ORDER + index;
    scene.add(mesh);
  });

  function repaint(): void {
    for (const batch of batches) batch.begin();
    for (const slot of slots) {
      lens.center = slot.to;
      lens.size = slot.size;
      if (slot.age < slot.seconds) slot.paint(brushes, slot, slot.age / slot.seconds);
    }
    // Batches that are no effects look through the same lens.
    lens.size = 1;
    for (const batch of batches) batch.end();
  }

  return {
    play(name: EffectName, from: Vector3, to: Vector3, seconds: number, color?: string, size = 1): void {
      // Slots are reused in turn, so a flood of effects cuts the oldest short.
      const slot = slots[played++ % MOST_EFFECTS];
      slot.paint = LOOKS[name].paint;
      slot.from.copy(from);
      slot.to.copy(to);
      slot.seed = played % 997;
      slot.size = size;
      slot.age = 0;
      slot.seconds = seconds;
      setTint(slot.color, LOOKS[name].color, color);
      repaint();
    },
    trail(pointAt: (out: Vector3) => Vector3, seconds: number, color?: string): void {
      const ribbon = ribbons[trailed++ % MOST_RIBBONS];
      setTint(ribbon.color, '#ffffff', color);
      ribbon.start(pointAt, seconds);
    },
    advance(seconds: number): void {
      if (seconds <= 0) return;
      for (const slot of slots) slot.age += seconds;
      for (const ribbon of ribbons) ribbon.advance(seconds);
      repaint();
    },
    clear(): void {
      for (const slot of slots) slot.seconds = 0;
      for (const ribbon of ribbons) ribbon.stop();
      repaint();
    },
  };
}
