import { Skull } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Wording } from '../../content/wording.ts';
import { encounters, stageOfFight } from '../../game/activities/stages/stages.ts';
import { explainDefeat } from '../../game/fighting/post-mortem.ts';
import { replayEndingIn } from '../../game/fighting/replaying.ts';
import { reviewOf } from '../../game/fighting/review.ts';
import type { Game } from '../../game/game.ts';
import type { BattleReport } from '../../game/state/save.ts';
import type { Replay } from '../../sim/replay/replay-format.ts';
import type { BattleView } from '../battle/view.ts';
import { language, say } from '../language.ts';
import './defeat.css';

const MOST_SOURCES = 4;

function Bars({
  title,
  rows,
}: {
  title: Wording;
  rows: readonly (readonly [name: string, damage: number])[];
}): JSX.Element {
  const most = Math.max(1, ...rows.map(([, damage]) => damage));
  return (
    <section class="damage-bars">
      <h3>{say(title)}</h3>
      {rows.map(([name, damage]) => (
        <p key={name} data-worst={damage === most}>
          <span>{name}</span>
          <span class="bar">
            <i style={{ width: `${(100 * damage) / most}%` }} />
          </span>
          <b>{damage}</b>
        </p>
      ))}
    </section>
  );
}

/** What went wrong, over every wave of the attempt. */
export function DefeatReview({
  game,
  report,
  view,
}: {
  game: Game;
  report: BattleReport;
  view: BattleView;
}): JSX.Element {
  const { fight } = report;
  const { byWave, bySource, falls } = useMemo(() => {
    const earlier = fight.won?.battles ?? [];
    // A wave that was won under other tables may no longer end as it did. The review then starts after it.
    const all = earlier.map((battle) => replayEndingIn(game, battle, 'victory'));
    const replays = all.slice(all.lastIndexOf(undefined) + 1) as Replay[];
    return reviewOf([...replays, view.replay], language.value);
  }, [report, language.value]);
  const first = fight.wave + 2 - byWave.length;
  const waveName = (index: number): string => say({ en: 'Wave {wave}', ko: '웨이브 {wave}' }, { wave: first + index });
  const named = bySource.filter(({ source }, rank) => rank < MOST_SOURCES || falls.some(({ to }) => to === source));
  const others = bySource.filter((entry) => !named.includes(entry)).reduce((sum, { damage }) => sum + damage, 0);
  const sources = named.map(({ source, damage }) => [source, damage] as const);
  // A stage has simulated advice, which a rule of thumb could contradict.
  const hasRemedy = !stageOfFight(game, fight);

  return (
    <div class="review">
      <ul class="fall-list">
        {falls.map((fall) => (
          <li key={`${fall.hero} ${fall.wave} ${fall.round}`}>
            <Skull size="1em" aria-hidden="true" />
            <b>{say({ en: '{hero} fell to {to}', ko: '{hero}: {to}에 쓰러짐' }, { hero: fall.hero, to: fall.to })}</b>
            <span>
              {fight.activity !== encounters.name && `${waveName(fall.wave - 1)} · `}
              {say({ en: 'round {round}', ko: '{round}라운드' }, { round: fall.round })}
            </span>
          </li>
        ))}
      </ul>
      <p class="lesson">{explainDefeat(view.replay, view.vocabulary, language.value, { hasRemedy })}</p>
      <div class="damage-charts">
        {byWave.length > 1 && (
          <Bars
            title={{ en: 'HP lost, by wave', ko: '웨이브별 잃은 HP' }}
            rows={byWave.map((damage, index) => [waveName(index), damage])}
          />
        )}
        <Bars
          title={{ en: 'HP lost, by source', ko: '원인별 잃은 HP' }}
          rows={others > 0 ? [...sources, [say({ en: 'The rest', ko: '그 밖' }), others]] : sources}
        />
      </div>
    </div>
  );
}
