import { FastForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game, Report, Save } from '../../game/index.ts';
import { heroName } from '../adventure/names.tsx';
import { prefersCalm } from '../board/shared-renderer.ts';
import { say } from '../language.ts';
import { playSound } from '../sound/sound.ts';
import { LiveFigure } from './live-figure.tsx';
import '../parts/entries.css';
import '../parts/panels.css';
import { Face, GradeStars } from '../heroes/hero-summary.tsx';
import './collection.css';
import { discoveriesIn } from './discoveries.ts';
import { KindDetails } from './kind-details.tsx';
import './reveal.css';
import { Sigil } from './sigil.tsx';

const MOST_CARDS = 10;
const PAUSE_MS = { first: 900, plain: 260, rare: 450, perGrade: 260 };
const SPARKS_PER_GRADE = 7;

/** Heroes who have just arrived, dealt face down and turned over one by one. */
export function Reveal({ game, save, report }: { game: Game; save: Save; report: Report }): JSX.Element {
  const all = report.gains.heroes.filter((id) => Object.hasOwn(save.heroes, id));
  const discoveries = discoveriesIn(save, report);
  const isNamed = (id: string): boolean => game.legends.find(save.heroes[id].palette) !== undefined;
  const worth = (id: string): number => 2 * Number(isNamed(id)) + Number(discoveries.has(id));
  const ids = all.length > MOST_CARDS ? all.toSorted((a, b) => worth(b) - worth(a)).slice(0, MOST_CARDS) : all;
  const isRare = (id: string): boolean => isNamed(id) || save.heroes[id].grade > 1;

  const grade = Math.max(1, ...ids.map((id) => save.heroes[id].grade));
  const isFusion = report.kind === 'prize' && report.source === 'fusion';

  const stage = useRef<HTMLDivElement>(null);
  const [turned, setTurned] = useState(() => (prefersCalm() ? ids.length : 0));
  const isDone = turned >= ids.length;
  useEffect(() => {
    if (isDone) return playSound('victory');
    playSound(turned === 0 ? 'cast' : isRare(ids[turned - 1]) ? 'heal' : 'swing');
    const suspense = PAUSE_MS.perGrade * (save.heroes[ids[turned]].grade - 1);
    const pause = suspense + (turned === 0 ? PAUSE_MS.first : PAUSE_MS[isRare(ids[turned]) ? 'rare' : 'plain']);
    const timer = setTimeout(() => setTurned(turned + 1), pause);
    return () => clearTimeout(timer);
  }, [turned]);

  function skip(): void {
    setTurned(ids.length);
    stage.current?.focus();
  }

  return (
    <div ref={stage} class="night reveal" data-done={isDone || undefined} data-grade={grade} tabIndex={-1}>
      <Sigil />
      {isFusion && !isDone && <span class="reveal-orbs" />}
      {isDone &&
        Array.from({ length: SPARKS_PER_GRADE * grade }, (_, spark) => (
          <i key={spark} class="reveal-spark" style={{ '--order': spark }} />
        ))}
      <ul class="reveal-cards" aria-label={say({ en: 'Heroes', ko: '영웅' })} aria-busy={!isDone}>
        {ids.map((id, index) => (
          <li
            key={id}
            class="reveal-card"
            style={{ '--order': index }}
            data-turned={index < turned || undefined}
            data-grade={save.heroes[id].grade}
            data-next={index === turned || undefined}
            data-rarity={isNamed(id) ? 'named' : isRare(id) ? 'rare' : undefined}
          >
            <span class="reveal-back">
              <Sigil />
            </span>
            <span class="reveal-front">
              {ids.length === 1 && isDone ? (
                <LiveFigure game={game} hero={save.heroes[id]} />
              ) : (
                <Face game={game} hero={save.heroes[id]} />
              )}
              <GradeStars grade={save.heroes[id].grade} />
              <b>{heroName(game, save.heroes[id])}</b>
              {discoveries.has(id) && <span class="reveal-new">{say({ en: 'New', ko: '신규' })}</span>}
            </span>
          </li>
        ))}
      </ul>
      <div class="reveal-foot">
        <div class="reveal-summary">
          {all.length === 1 && <KindDetails game={game} hero={save.heroes[all[0]]} />}
          {all.length > ids.length && (
            <p>{say({ en: '…and {more} more', ko: '…외 {more}명' }, { more: all.length - ids.length })}</p>
          )}
          {all.length > 1 && discoveries.size > 0 && (
            <p>{say({ en: 'New kinds: {count}', ko: '처음 만난 영웅 {count}종' }, { count: discoveries.size })}</p>
          )}
        </div>
        {!isDone && (
          <button type="button" class="button" onClick={skip}>
            <FastForward size="1.1em" aria-hidden="true" />
            {say({ en: 'Skip', ko: '건너뛰기' })}
          </button>
        )}
      </div>
    </div>
  );
}
