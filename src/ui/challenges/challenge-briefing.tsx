import type { JSX } from 'preact';
import type { Challenge, Game, Save } from '../../game/index.ts';
import { dungeonPrize, dungeonWinsLeft, type Prize, raidTriesLeft } from '../../game/long-game.ts';
import { say } from '../language.ts';
import { PrizeChips } from './parts.tsx';
import { NextRaidPrize } from './raid-progress.tsx';

const SAFE = {
  en: 'Nothing is at stake, and all wounds heal afterwards.',
  ko: '져도 잃는 것이 없고, 끝나면 모두 회복합니다.',
};

const LEADS = {
  tower: {
    en: 'Win every wave to clear the floor. Wounds carry over between them.',
    ko: '모든 웨이브를 이기면 이 층을 넘습니다. 상처는 다음 웨이브로 이어집니다.',
  },
  dungeon: {
    en: 'Wins left here today: {left}. A defeat uses none.',
    ko: '오늘 {left}번 더 깰 수 있습니다. 지면 횟수가 줄지 않습니다.',
  },
  raid: {
    en: 'Deal all the damage you can in {rounds} rounds. It counts even if everyone falls. Tries left: {left}.',
    ko: '{rounds}라운드 동안 최대한 피해를 주세요. 전멸해도 피해는 기록됩니다. 남은 도전: {left}번',
  },
  arena: {
    en: 'They tried {tries} formations against yours and chose this one. Now you may move, and they may not.',
    ko: '상대가 내 진형에 맞서 {tries}가지 진형을 시험한 뒤 자리를 잡았습니다. 이제 나만 배치를 바꿀 수 있습니다.',
  },
  careless: {
    en: 'They lined up without a glance at your formation.',
    ko: '상대는 내 진형을 보지도 않고 자리를 잡았습니다.',
  },
  friend: {
    en: 'They stand as your friend placed them. This bout is for fun, and pays nothing.',
    ko: '친구가 배치한 그대로 서 있습니다. 친선전이라 보상은 없습니다.',
  },
};

function termsOf(game: Game, save: Save, challenge: Challenge): { lead: string; prize?: Prize; points?: number } {
  switch (challenge.mode) {
    case 'tower':
      return { lead: say(LEADS.tower), prize: game.tower.get(challenge.floor) };
    case 'dungeon':
      return {
        lead: say(LEADS.dungeon, { left: dungeonWinsLeft(game, save, challenge.dungeon) }),
        prize: dungeonPrize(game, game.dungeons.get(challenge.dungeon), game.tiers.get(challenge.tier)),
      };
    case 'raid':
      return { lead: say(LEADS.raid, { rounds: game.settings.raidRounds, left: raidTriesLeft(game, save) }) };
    case 'arena': {
      const { tries, medals, points } = game.rivals.get(challenge.rival);
      return { lead: say(tries > 0 ? LEADS.arena : LEADS.careless, { tries }), prize: { medals }, points };
    }
    case 'friend':
      return { lead: say(LEADS.friend) };
  }
}

export function ChallengeBriefing({
  game,
  save,
  challenge,
}: {
  game: Game;
  save: Save;
  challenge: Challenge;
}): JSX.Element {
  const { lead, prize, points } = termsOf(game, save, challenge);
  return (
    <>
      <p class="lead">{lead}</p>
      {prize && (
        <p class="aside">
          <b>{say({ en: 'A win pays', ko: '승리 보상' })}</b> <PrizeChips game={game} prize={prize} />
          {points !== undefined && say({ en: ' · Points +{points}', ko: ' · 점수 +{points}' }, { points })}
        </p>
      )}
      {challenge.mode === 'raid' && <NextRaidPrize game={game} save={save} />}
      <p class="aside">{say(SAFE)}</p>
    </>
  );
}
