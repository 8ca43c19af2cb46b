import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Reward, type ScreenProps, say, toast } from '../../client-api.ts';
import { hardestOpen, setOut, setOutAfresh, setOutDaily } from '../../expedition/actions.ts';
import { expeditionLog, prizesLeft } from '../../expedition/activity.ts';
import { readCode } from '../../expedition/link.ts';
import type { Outset } from '../../expedition/moves.ts';
import { type Realm, rulesOf } from '../../expedition/run.ts';
import { difficultiesTable } from '../../expedition/tables.ts';
import { buildsTable } from '../../mod-api.ts';
import { aboutBuild, BuildName } from './card-tile.tsx';
import { Page } from './parts.tsx';
import { difficultyName, textOf } from './words.ts';

const WORDS = {
  title: { en: 'Three acts, one party, no second try', ko: '세 개의 막, 하나의 파티, 단 한 번의 기회' },
  about: {
    en: 'Draft heroes, choose a path, and after each battle pick a card that changes the rules. Wounds carry over. A wipe ends the run, and costs nothing outside it.',
    ko: '영웅을 뽑고 길을 고른 뒤, 전투마다 규칙을 바꾸는 카드를 얻습니다. 상처는 이어집니다. 전멸하면 원정이 끝나지만, 원정 밖에서 잃는 것은 없습니다.',
  },
  setOut: { en: 'Set out', ko: '출발' },
  daily: { en: 'Today’s run', ko: '오늘의 원정' },
  locked: {
    en: 'Win difficulty {difficulty} to open the next.',
    ko: '난이도 {difficulty}에서 이기면 다음이 열립니다.',
  },
  prizes: { en: 'Bosses can still pay this week:', ko: '이번 주에 보스에게서 더 받을 수 있는 보상:' },
  noPrizes: { en: 'This week’s prizes have all been won.', ko: '이번 주 보상을 모두 받았습니다.' },
  friend: { en: 'A friend’s run', ko: '친구의 원정' },
  friendAbout: {
    en: 'The same heroes, map and enemies that your friend had.',
    ko: '친구와 같은 영웅, 같은 지도, 같은 적을 만납니다.',
  },
  playFriend: { en: 'Play this run', ko: '이 원정 시작' },
  own: { en: 'My own run', ko: '내 원정' },
  badLink: {
    en: 'This link’s run cannot be read. Ask for the link again.',
    ko: '링크의 원정을 읽을 수 없습니다. 링크를 다시 받아 주세요.',
  },
};

/** The newest rule first. */
export function DifficultyRules({ realm, difficulty }: { realm: Realm; difficulty: number }): JSX.Element {
  return (
    <section>
      <h4>{difficultyName(difficulty)}</h4>
      <ol class="run-rules" reversed>
        {rulesOf(realm, difficulty)
          .toReversed()
          .map((rule) => (
            <li key={rule.id}>{textOf(rule)}</li>
          ))}
      </ol>
    </section>
  );
}

function Builds({ realm }: { realm: Realm }): JSX.Element {
  return (
    <ul class="run-builds">
      {realm.content.rows(buildsTable).map(({ id }) => (
        <li key={id} class="run-build">
          <BuildName realm={realm} build={id} /> <span class="aside">{aboutBuild(realm, id)}</span>
        </li>
      ))}
    </ul>
  );
}

function Invitation({
  progress,
  act,
  isGuest,
  outset,
  onDecline,
}: ScreenProps & { outset: Outset; onDecline(): void }): JSX.Element {
  return (
    <Page
      title={say(WORDS.friend)}
      buttons={
        <>
          {!isGuest && <Button onClick={onDecline}>{say(WORDS.own)}</Button>}
          <Button isMain onClick={() => act(setOut, outset)}>
            {say(WORDS.playFriend)}
          </Button>
        </>
      }
    >
      <p class="run-tale">{say(WORDS.friendAbout)}</p>
      <p>{say(WORDS.about)}</p>
      <DifficultyRules realm={progress} difficulty={outset.difficulty} />
      <Builds realm={progress} />
    </Page>
  );
}

/** Between runs. */
export function Lobby(props: ScreenProps): JSX.Element {
  const { progress, act, link, isGuest } = props;
  const hardest = hardestOpen(progress);
  const [difficulty, setDifficulty] = useState(hardest);
  const [isDeclined, setDeclined] = useState(false);
  const difficulties = progress.content.rows(difficultiesTable);
  const outset = link === undefined ? undefined : readCode(link);
  const isBadLink = link !== undefined && !(outset && outset.difficulty <= difficulties.length);
  const warning = isBadLink && <p role="alert">{say(WORDS.badLink)}</p>;
  if (outset && !isBadLink && !isDeclined)
    return <Invitation {...props} outset={outset} onDecline={() => setDeclined(true)} />;
  if (isGuest) return <Page title={say(WORDS.friend)}>{warning}</Page>;

  const left = prizesLeft(progress);
  const isDailyWon = progress.read(expeditionLog).dailyWon === progress.day;
  return (
    <Page
      title={say(WORDS.title)}
      buttons={
        <>
          <Button onClick={() => act(setOutDaily, difficulty)}>
            {say(WORDS.daily)} {isDailyWon && '✓'}
          </Button>
          <Button isMain onClick={() => act(setOutAfresh, difficulty)}>
            {say(WORDS.setOut)}
          </Button>
        </>
      }
    >
      {warning}
      <p>{say(WORDS.about)}</p>
      <div class="run-difficulties">
        {difficulties.map(({ id }, index) => (
          <button
            key={id}
            type="button"
            class="run-tile"
            aria-label={difficultyName(index + 1)}
            aria-pressed={index + 1 === difficulty}
            aria-disabled={index >= hardest}
            onClick={() =>
              index < hardest ? setDifficulty(index + 1) : toast(say(WORDS.locked, { difficulty: hardest }))
            }
          >
            {index + 1}
          </button>
        ))}
      </div>
      <DifficultyRules realm={progress} difficulty={difficulty} />
      <p class="aside">
        {say(left.gold + left.gems > 0 ? WORDS.prizes : WORDS.noPrizes)} <Reward progress={progress} prize={left} />
      </p>
      <Builds realm={progress} />
    </Page>
  );
}
