import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../content/problems.ts';
import type { Biome } from '../../render/contracts.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { encodeLink } from '../../sim/replay/link.ts';
import { flawOf } from '../flaws.ts';
import { say } from '../language.ts';
import { hrefOf } from '../route.ts';
import { copyLink, download } from '../share.ts';
import { restart } from './controls.tsx';
import { HeroRows, ResultPanel } from './result-panel.tsx';
import type { BattleView } from './view.ts';

const TOO_LARGE = {
  en: 'This battle is too large for a link. Save the replay instead.',
  ko: '링크에 담기에는 너무 큰 전투입니다. 리플레이를 저장해 주세요.',
};

/** The battle as it was set up, without what was done in the course of it. */
function unplayed({ commands: _, ...battle }: BattleFile): BattleFile {
  if (!battle.rules) return battle;
  const { chainManual: __, ...rules } = battle.rules;
  return { ...battle, rules };
}

export function ResultCard({ view, biome }: { view: BattleView; biome: Biome }): JSX.Element {
  const { replay, playback, vocabulary } = view;
  const { rounds, totalDamage, goldGained, itemsDropped } = replay.result;
  const [notice, setNotice] = useState('');

  /** A battle may be too large for a link, which is then said instead. */
  async function withLink(page: string, value: unknown, use: (href: string) => unknown, more = {}): Promise<void> {
    try {
      await use(hrefOf(page, { data: encodeLink(value), biome, ...more }));
    } catch (error) {
      setNotice(flawOf(error) ? say(TOO_LARGE) : messageOf(error));
    }
  }
  async function copy(href: string): Promise<void> {
    setNotice((await copyLink(href)) ? say({ en: 'Link copied', ko: '링크를 복사했습니다' }) : '');
  }

  const drops = itemsDropped.map((item) => vocabulary.nameOfLabel(`items:${item}`).replace(/^items:/, ''));
  return (
    <ResultPanel outcome={replay.result.outcome}>
      <p class="totals">
        {say(
          {
            en: 'Round {rounds} · {totalDamage} damage · {goldGained} gold',
            ko: '{rounds}라운드 · 총 피해 {totalDamage} · {goldGained}골드',
          },
          { rounds, totalDamage, goldGained },
        )}
      </p>
      <HeroRows view={view} />
      {drops.length > 0 && (
        <p class="drops">{say({ en: 'Drops: {drops}', ko: '전리품: {drops}' }, { drops: drops.join(', ') })}</p>
      )}
      <div class="actions">
        <p role="status">{notice}</p>
        <button
          type="button"
          class="button primary"
          onClick={() =>
            withLink('sandbox', unplayed(replay.battle), (href) => location.assign(href), {
              mods: replay.mods.join(','),
            })
          }
        >
          {say({ en: 'Edit battle', ko: '전투 편집' })}
        </button>
        <button type="button" class="button" onClick={() => restart(playback)}>
          {say({ en: 'Watch again', ko: '다시 보기' })}
        </button>
        <button type="button" class="button" onClick={() => download('ninefold-replay.json', JSON.stringify(replay))}>
          {say({ en: 'Save replay', ko: '리플레이 저장' })}
        </button>
        <button type="button" class="button" onClick={() => withLink('replay', replay, copy)}>
          {say({ en: 'Copy link', ko: '링크 복사' })}
        </button>
      </div>
    </ResultPanel>
  );
}
