import {
  Crosshair,
  Flame,
  Footprints,
  type LucideIcon,
  PawPrint,
  Shield,
  Skull,
  Snowflake,
  Sparkles,
  Swords,
  Undo2,
  Users,
  Zap,
} from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { language, say } from '../../client-api.ts';
import { heldOfBuild } from '../../expedition/offers.ts';
import { cardOf, type Realm, type RunView } from '../../expedition/run.ts';
import { gradesTable } from '../../expedition/tables.ts';
import { buildsTable, columnOf, describeCard, type RecordOf, rowOf } from '../../mod-api.ts';
import { gradeName, nameIn } from './words.ts';
import './cards.css';

const BUILD_ICONS: Readonly<Record<string, LucideIcon | undefined>> = {
  ...{ volley: Crosshair, bulwark: Shield, wildfire: Flame, reaper: Skull, tempo: Zap, flurry: Swords },
  ...{ phalanx: Users, lone: Footprints, riposte: Undo2, avalanche: Snowflake, pack: PawPrint },
};

/** By a card's `who`: a formation that suits it. A capital is a hero for whom it works, and the front column comes first. */
const EXAMPLES: Readonly<Record<string, string | undefined>> = {
  ...{ front: 'HHH......', middle: '...HHH...', back: '......HHH', centre: '....H....', corner: 'H.H...H.H' },
  ...{ alone: 'H.H.H....', paired: '.H..H....', flanked: '.h.hH....', abreast: '...HHH...', solo: 'H...H...H' },
  ...{ covered: '.h.....H.', covering: '.H.....h.', 'back open': '.h.....H.', 'front abreast': 'HHH......' },
  ...{
    'front corner': 'H.H......',
    'front covering': '.H..h....',
    'front centreRow': '.H.......',
    'solo facing': 'H...H...H',
  },
};

function Example({ who }: { who: readonly string[] }): JSX.Element | null {
  const cells = EXAMPLES[who.join(' ')];
  if (!cells) return null;
  return (
    <span class="card-example" aria-hidden="true">
      {[...cells].map((mark, index) => (
        <i key={index} data-mark={mark} style={{ '--row': rowOf(index + 1), '--column': columnOf(index + 1) }} />
      ))}
    </span>
  );
}

const buildIn = ({ content }: Realm, id = ''): RecordOf<typeof buildsTable.columns> | undefined =>
  content.rows(buildsTable)[content.indexOf('builds', id)];

export function BuildName({
  realm,
  build,
  count,
}: {
  realm: Realm;
  build: string | undefined;
  count?: number;
}): JSX.Element {
  const Icon = BUILD_ICONS[build ?? ''] ?? Sparkles;
  return (
    <span class="build-name" style={{ color: buildIn(realm, build)?.color }}>
      <Icon size="1.1em" aria-hidden="true" />
      {build && nameIn(realm, 'builds', build)}
      {count ? say({ en: ' ({count} held)', ko: ' ({count}장 보유)' }, { count }) : ''}
    </span>
  );
}

export function aboutBuild(realm: Realm, build: string | undefined): string {
  const row = buildIn(realm, build);
  return row ? say({ en: row.about, ko: row.aboutKo }) : '';
}

/** A card in one line. */
export function CardLine({ realm, card, side }: { realm: Realm; card: string; side?: 'enemies' }): JSX.Element {
  const { who, deed } = describeCard(realm.content, card, language.value, side);
  return (
    <p class="card-line" data-side={side}>
      <b>{nameIn(realm, 'cards', card)}</b> <i>{who}:</i> {deed}
    </p>
  );
}

interface Props {
  readonly realm: Realm;
  readonly run: RunView;
  readonly card: string;
  readonly isChosen?: boolean;
  /** Makes it a button. */
  onChoose?(): void;
  /** In its corner, such as a price. */
  readonly children?: ComponentChildren;
}

export function CardTile({ realm, run, card, isChosen, onChoose, children }: Props): JSX.Element {
  const { build, grade = 1, who: traits } = cardOf(realm, card);
  const { who, deed } = describeCard(realm.content, card, language.value);
  const Icon = BUILD_ICONS[build ?? ''] ?? Sparkles;
  const Frame = onChoose ? 'button' : 'div';
  const colors = {
    '--grade': realm.content.rows(gradesTable)[grade - 1]?.color,
    '--build': buildIn(realm, build)?.color,
  };
  return (
    <Frame class="card-tile" style={colors} aria-pressed={isChosen} onClick={onChoose}>
      <span class="card-art" aria-hidden="true">
        <Icon size="1em" />
        <Example who={traits} />
      </span>
      <span class="card-text">
        <b class="card-name">
          {nameIn(realm, 'cards', card)} {children}
        </b>
        <span class="card-kind">
          <span class="card-grade">{gradeName(realm, grade)}</span>
          <BuildName realm={realm} build={build} count={onChoose && heldOfBuild(realm, run, build)} />
        </span>
        <i>{who}</i>
        <span>{deed}</span>
      </span>
    </Frame>
  );
}
