import {
  Binoculars,
  Coins,
  Crosshair,
  Heart,
  LockKeyhole,
  type LucideIcon,
  Shield,
  ShieldHalf,
  Sparkles,
  Sword,
  Tent,
  Wind,
  Zap,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Research } from '../../game/game.ts';
import { countOf, type Game, type Save } from '../../game/index.ts';
import { researchGold, unmetNeeds } from '../../game/long-game.ts';
import { nameIn } from '../adventure/names.tsx';
import { say } from '../language.ts';

const ICONS: Readonly<Partial<Record<Research['bonus'], LucideIcon>>> = {
  attack: Sword,
  critChance: Crosshair,
  critDamage: Zap,
  maxHp: Heart,
  defense: ShieldHalf,
  dodge: Wind,
  reduction: Shield,
  camp: Tent,
  gold: Coins,
  patrol: Binoculars,
};
const COLORS = ['#ff9d8c', '#6cc4ff', '#72e08a'];

interface Props {
  readonly game: Game;
  readonly save: Save;
  readonly branch: string;
  readonly chosen: Research;
  onChoose(research: Research): void;
}

/** Each study stands one row below the lowest that it needs. `x` is in percent of the width. */
function layOut(studies: readonly Research[]): Map<string, { x: number; row: number }> {
  const rows = new Map<string, number>();
  for (const { id, needs } of studies) rows.set(id, Math.max(-1, ...needs.map((need) => rows.get(need) ?? -1)) + 1);
  return new Map(
    [...rows].map(([id, row]) => {
      const abreast = [...rows.keys()].filter((other) => rows.get(other) === row);
      return [id, { x: (100 * (abreast.indexOf(id) + 0.5)) / abreast.length, row }];
    }),
  );
}

export function Branch({ game, save, branch, chosen, onChoose }: Props): JSX.Element {
  const studies = game.research.all.filter((research) => research.branch === branch);
  const places = layOut(studies);
  const rows = Math.max(0, ...[...places.values()].map(({ row }) => row)) + 1;
  const isDone = (research: Research): boolean => researchGold(save, research) === undefined;

  function link(need: string, id: string): JSX.Element | undefined {
    const [from, to] = [places.get(need), places.get(id)];
    if (!from || !to) return undefined;
    const path = `M${from.x} ${from.row + 0.5}V${to.row}H${to.x}v0.5`;
    return <path key={`${need} ${id}`} d={path} data-lit={isDone(game.research.get(need))} />;
  }

  function node(research: Research): JSX.Element {
    const { id, levels, bonus } = research;
    const { x = 0, row = 0 } = places.get(id) ?? {};
    const isLocked = unmetNeeds(game, save, research).length > 0;
    const Icon = ICONS[bonus] ?? Sparkles;
    return (
      <button
        key={id}
        type="button"
        class="study"
        style={{ left: `${x}%`, top: `${(100 * (row + 0.5)) / rows}%` }}
        data-locked={isLocked}
        data-done={isDone(research)}
        aria-pressed={research === chosen}
        onClick={() => onChoose(research)}
      >
        <Icon class="study-icon" aria-hidden="true" />
        <b>{nameIn(game, 'research', id)}</b>
        <small class="with-icon">
          {isLocked && <LockKeyhole size="1em" role="img" aria-label={say({ en: 'Locked', ko: '잠김' })} />}
          {`${countOf(save.research, id)}/${levels}`}
        </small>
      </button>
    );
  }

  const color = COLORS[game.content.indexOf('branches', branch) % COLORS.length];
  return (
    <section class="branch" style={{ '--branch': color, '--rows': rows }}>
      <h4>{nameIn(game, 'branches', branch)}</h4>
      <div class="branch-tree">
        <svg class="branch-links" viewBox={`0 0 100 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
          {studies.flatMap(({ id, needs }) => needs.map((need) => link(need, id)))}
        </svg>
        {studies.map(node)}
      </div>
    </section>
  );
}
