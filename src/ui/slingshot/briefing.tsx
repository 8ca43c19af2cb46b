import { Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { Face, type FightProps, say } from '../../client-api.ts';
import type { Progress } from '../../mod-api.ts';
import { biomeIn } from '../../mod-api.ts';
import { MARKS, marksOf, stageOf } from '../../slingshot/campaign/activity.ts';
import { battleOfStage, soldierOf } from '../../slingshot/campaign/stages.ts';
import { chaptersTable, linesTable, type Stage } from '../../slingshot/campaign/tables.ts';
import { settingsIn, terrainTable, troopsTable } from '../../slingshot/tables.ts';
import { FlatField, frameOf, TroopIcon } from './flat-field.tsx';
import { groundOf, isSeen } from './picture.ts';
import { lookOf } from './terrain-looks.ts';
import { aboutOf, nameOf } from './words.ts';

type Props = FightProps<{ readonly stage: string; readonly wits: string }>;

const GOALS = [
  [MARKS.won, { en: 'Win', ko: '승리' }],
  [MARKS.unbowed, { en: 'None of your party falls', ko: '파티원이 쓰러지지 않기' }],
  [MARKS.swift, { en: 'Within {par} rounds', ko: '{par}라운드 안에 끝내기' }],
] as const;

export const biomeOf = ({ content }: Progress, { chapter }: Stage): string =>
  content.rows(chaptersTable).find(({ id }) => id === chapter)?.biome ?? '';

/** Those that have been earned, in any attempt, are lit. */
export function Goals({ progress, plan }: Props): JSX.Element {
  const { par } = stageOf(progress, plan.stage);
  const marks = marksOf(progress, plan.stage);
  return (
    <ul class="sling-goals sling-stars">
      {GOALS.map(([mark, words]) => (
        <li key={mark}>
          <Star
            size="1.1em"
            role="img"
            aria-label={say(marks & mark ? { en: 'Earned', ko: '달성' } : { en: 'Not yet', ko: '미달성' })}
            data-earned={marks & mark ? '' : undefined}
          />
          {say(words, { par })}
        </li>
      ))}
    </ul>
  );
}

function Tip({ progress: { content }, stage }: { progress: Progress; stage: Stage }): JSX.Element | null {
  const troop = content.rows(troopsTable).find(({ id }) => id === stage.tip);
  const terrain = content.rows(terrainTable).find(({ id }) => id === stage.tip);
  const row = troop ?? terrain;
  if (!row) return null;
  return (
    <p class="sling-tip">
      <b>
        {troop ? <TroopIcon troop={troop} /> : terrain && <i style={{ background: lookOf(terrain).color }} />}{' '}
        {nameOf(row)}
      </b>{' '}
      {aboutOf(row)}
    </p>
  );
}

export function Briefing(props: Props): JSX.Element {
  const { progress, plan } = props;
  const { content } = progress;
  const stage = stageOf(progress, plan.stage);
  const settings = settingsIn(content);
  const battle = battleOfStage(content, stage, progress.party, plan.wits);
  const units = (['heroes', 'enemies'] as const).flatMap((side) =>
    battle[side].map((unit) => ({
      x: Number(unit['ninefold:x'] ?? unit.x),
      y: Number(unit['ninefold:y'] ?? unit.y),
      side,
    })),
  );
  const ids = content.rows(linesTable).flatMap((line) => (line.stage === stage.id ? line.soldiers : []));
  const { viewBox, transform } = frameOf(settings, false);
  return (
    <>
      <Tip progress={progress} stage={stage} />
      <div class="sling-briefing">
        <svg viewBox={viewBox} role="img" aria-label={say({ en: 'Map of the field', ko: '전장 지도' })}>
          <g transform={transform}>
            <FlatField
              settings={settings}
              biome={biomeIn(progress.content, biomeOf(progress, stage)).land}
              patches={groundOf(content, battle).filter(isSeen)}
              units={units}
              growth={1.3}
            />
          </g>
        </svg>
        <div>
          <ul class="sling-foes">
            {[...new Set(ids)].flatMap((id) => {
              const soldier = soldierOf(content, id);
              const troop = content.rows(troopsTable).find((row) => row.id === soldier?.troop);
              if (!soldier || !troop) return [];
              return (
                <li key={id} data-variant={soldier.variant}>
                  <Face content={content} unit={soldier.unit} palette={soldier.palette} />
                  <span>
                    {soldier.name && <b>{nameOf(soldier)} </b>}
                    {nameOf(troop)} ×{ids.filter((each) => each === id).length}
                  </span>
                </li>
              );
            })}
          </ul>
          <Goals {...props} />
        </div>
      </div>
    </>
  );
}
