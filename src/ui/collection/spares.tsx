import type { JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import type { Game, Save } from '../../game/index.ts';
import { protectionOf, sparesOf, warningsFor } from '../../game/long-game.ts';
import { Face, LEGEND_KINDS } from '../heroes/hero-summary.tsx';
import { say } from '../language.ts';

const MOST_FACES = 11;

export const KEPT = {
  placed: { en: 'In the party', ko: '파티에 있음' },
  locked: { en: 'Locked', ko: '잠김' },
  ...LEGEND_KINDS,
  enhanced: { en: 'Enhanced', ko: '강화됨' },
  starter: { en: 'One of the four friends', ko: '첫 동료' },
  trained: { en: 'Skills trained', ko: '스킬 수련함' },
  preset: { en: 'In a saved formation', ko: '저장한 진형에 있음' },
  unavailable: { en: 'Unavailable', ko: '사용 불가' },
} satisfies Record<string, Wording>;

export function gradesUpTo(top: number): number[] {
  return Array.from({ length: top }, (_, index) => index + 1);
}

interface GradesProps {
  readonly top: number;
  readonly chosen: number;
  readonly onChoose: (grade: number) => void;
  /** The small print under each grade. */
  readonly noteOf: (grade: number) => string | number;
}

export function GradeTabs({ top, chosen, onChoose, noteOf }: GradesProps): JSX.Element {
  return (
    <div class="panel-tabs grade-tabs">
      {gradesUpTo(top).map((grade) => (
        <button key={grade} type="button" aria-pressed={grade === chosen} onClick={() => onChoose(grade)}>
          {`★${grade}`} <small>{noteOf(grade)}</small>
        </button>
      ))}
    </div>
  );
}

/** Which heroes of a grade a bulk action takes, and how many it skips for each reason. */
export function SpareTally({ game, save, grade }: { game: Game; save: Save; grade: number }): JSX.Element {
  const spares = sparesOf(game, save, grade);
  const isSpare = new Set(spares);
  const reasons = Object.keys(save.heroes)
    .filter((id) => save.heroes[id].grade === grade && !isSpare.has(id))
    .map((id) => protectionOf(save, id) ?? warningsFor(game, save, id).at(0) ?? 'unavailable');
  return (
    <div class="panel-box">
      <dl class="tally">
        <div>
          <dt>{say({ en: '★{grade} heroes', ko: '★{grade} 영웅' }, { grade })}</dt>
          <dd>{spares.length + reasons.length}</dd>
        </div>
        {[...new Set(reasons)].map((reason) => (
          <div key={reason} class="tally-skipped">
            <dt>{say({ en: 'Skipped: {reason}', ko: '제외: {reason}' }, { reason: say(KEPT[reason]) })}</dt>
            <dd>{`−${reasons.filter((each) => each === reason).length}`}</dd>
          </div>
        ))}
        <div class="tally-total">
          <dt>{say({ en: 'Spare', ko: '여분' })}</dt>
          <dd>{spares.length}</dd>
        </div>
      </dl>
      {spares.length > 0 && (
        <div class="faces" aria-hidden="true">
          {spares.slice(0, MOST_FACES).map((id) => (
            <Face key={id} game={game} hero={save.heroes[id]} />
          ))}
          {spares.length > MOST_FACES && `+${spares.length - MOST_FACES}`}
        </div>
      )}
    </div>
  );
}
