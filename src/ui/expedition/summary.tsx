import type { JSX } from 'preact';
import { Button, say } from '../../client-api.ts';
import { closeRun, hardestOpen } from '../../expedition/actions.ts';
import { NO_DEEDS } from '../../expedition/deeds.ts';
import { cardOf, rulesOf } from '../../expedition/run.ts';
import { BuildName } from './card-tile.tsx';
import { Page, Party, type RunProps, ShareButton } from './parts.tsx';
import { actTitle, difficultyName, nameIn, textOf } from './words.ts';

const WORDS = {
  won: { en: 'The expedition is won!', ko: '원정 성공!' },
  lost: { en: 'The expedition ends here', ko: '원정은 여기까지' },
  daily: { en: 'Daily run', ko: '오늘의 원정' },
  reached: { en: '{act}, floor {floor}', ko: '{act} {floor}층' },
  victories: { en: 'Battles won: {count}', ko: '승리한 전투 {count}' },
  opened: { en: 'Next, at difficulty {difficulty}: {rule}', ko: '다음 난이도 {difficulty}: {rule}' },
  deeds: { en: 'What each card did', ko: '카드별 활약' },
  worth: {
    en: 'Each figure estimates the HP that the card saved, by fighting every battle again with other luck. The battles add up, and 100% is one whole party’s HP.',
    ko: '수치는 전투마다 운을 바꿔 다시 싸워 보고 추정한, 그 카드가 아낀 HP입니다. 모든 전투를 합산하며 100%는 파티 전체의 HP입니다.',
  },
  acts: { en: 'acted {count}×', ko: '{count}회 발동' },
  damage: { en: '{count} damage', ko: '피해 {count}' },
  healing: { en: '{count} healed or shielded', ko: '회복·보호막 {count}' },
  done: { en: 'Continue', ko: '계속' },
};

function Contributions({ progress, run }: RunProps): JSX.Element {
  const cards = [...new Set([...run.cards, ...Object.keys(run.deeds)])]
    .filter((card) => cardOf(progress, card))
    .map((card) => ({ card, ...(Object.hasOwn(run.deeds, card) ? run.deeds[card] : NO_DEEDS) }))
    .sort((a, b) => b.worth - a.worth);
  const most = Math.max(1, cards[0].worth);
  return (
    <>
      <h4>{say(WORDS.deeds)}</h4>
      <p class="aside">{say(WORDS.worth)}</p>
      <ol class="run-deeds">
        {cards.map((deeds) => (
          <li key={deeds.card} class="run-deed" style={{ '--share': `${(100 * Math.max(0, deeds.worth)) / most}%` }}>
            <b>
              {nameIn(progress, 'cards', deeds.card)}{' '}
              <BuildName realm={progress} build={cardOf(progress, deeds.card).build} />
            </b>
            <b>{Math.round(deeds.worth)}%</b>
            <span class="aside">
              {(['acts', 'damage', 'healing'] as const)
                .filter((kind) => kind === 'acts' || deeds[kind] > 0)
                .map((kind) => say(WORDS[kind], { count: deeds[kind].toLocaleString('en') }))
                .join(' · ')}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

/** A run that is over. */
export function Summary(props: RunProps): JSX.Element {
  const { progress, act, run } = props;
  const isWon = run.phase === 'won';
  const next = isWon && hardestOpen(progress) > run.difficulty && rulesOf(progress, run.difficulty + 1).at(-1);
  const facts = [
    run.day !== undefined && say(WORDS.daily),
    difficultyName(run.difficulty),
    !isWon && say(WORDS.reached, { act: actTitle(progress, run.act), floor: Math.max(1, run.path.length) }),
    say(WORDS.victories, { count: run.victories }),
  ];
  return (
    <Page
      title={say(isWon ? WORDS.won : WORDS.lost)}
      buttons={
        <>
          <ShareButton {...props} />
          <Button isMain onClick={() => act(closeRun)}>
            {say(WORDS.done)}
          </Button>
        </>
      }
    >
      <Party {...props} />
      <p>{facts.filter(Boolean).join(' · ')}</p>
      {next && <p class="run-gain">{say(WORDS.opened, { difficulty: run.difficulty + 1, rule: textOf(next) })}</p>}
      {run.cards.length > 0 && <Contributions {...props} />}
    </Page>
  );
}
