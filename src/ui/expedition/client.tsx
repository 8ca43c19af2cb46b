import type { JSX } from 'preact';
import { Button, defineClient, type GameProps, type ScreenProps, say, screensOf } from '../../client-api.ts';
import { closeRun } from '../../expedition/actions.ts';
import { expedition, expeditionLog } from '../../expedition/activity.ts';
import { enemyCardsOf } from '../../expedition/battles.ts';
import { codeOf } from '../../expedition/link.ts';
import { fightOf, isOver, isPlayable, isSound } from '../../expedition/run.ts';
import { actsTable } from '../../expedition/tables.ts';
import { ActMap } from './act-map.tsx';
import { CardLine } from './card-tile.tsx';
import { Draft } from './draft.tsx';
import { Lobby } from './lobby.tsx';
import { Page } from './parts.tsx';
import { RunBar } from './run-bar.tsx';
import { CardPick, Meeting, Shop } from './stops.tsx';
import { Summary } from './summary.tsx';
import { actTitle, PLACE_NAMES } from './words.ts';
import './expedition.css';

const WORDS = {
  unplayable: {
    en: 'This game’s tables or mods leave no room for an expedition.',
    ko: '이 게임의 표나 모드로는 원정을 떠날 수 없습니다.',
  },
  unsound: { en: 'This run cannot go on', ko: '이 원정은 계속할 수 없습니다' },
  changed: {
    en: 'It needs a card, a hero or a place that the game’s tables no longer have. It is kept until you put it away.',
    ko: '이 원정에 필요한 카드, 영웅 또는 장소가 게임의 표에서 사라졌습니다. 정리하기 전까지는 그대로 보관됩니다.',
  },
  putAway: { en: 'Put it away', ko: '정리하기' },
  otherRun: {
    en: 'To play your friend’s run, finish this one or give it up.',
    ko: '친구의 원정을 하려면 이 원정을 끝내거나 포기하세요.',
  },
  floor: { en: 'Floor {floor}', ko: '{floor}층' },
  stake: {
    en: 'Wounds carry over, and the fallen get up badly hurt. If everyone falls, the run ends.',
    ko: '상처는 이어지고, 쓰러진 영웅은 크게 다친 채 일어납니다. 전멸하면 원정이 끝납니다.',
  },
};

const PHASES = {
  draft: Draft,
  map: ActMap,
  fight: ActMap,
  cards: CardPick,
  shop: Shop,
  event: Meeting,
  won: Summary,
  lost: Summary,
};

function Screen(props: ScreenProps): JSX.Element {
  const { progress, act, link } = props;
  const { run } = progress.read(expeditionLog);
  if (!isPlayable(progress)) return <p>{say(WORDS.unplayable)}</p>;
  if (!run) return <Lobby {...props} />;
  if (!isSound(progress, run)) {
    return (
      <Page title={say(WORDS.unsound)} buttons={<Button onClick={() => act(closeRun)}>{say(WORDS.putAway)}</Button>}>
        <p>{say(WORDS.changed)}</p>
      </Page>
    );
  }
  const Phase = PHASES[run.phase];
  const isLinkWaiting = link !== undefined && link !== codeOf(run) && run.phase === 'map';
  return (
    <>
      {!isOver(run) && <RunBar progress={progress} act={act} run={run} />}
      {isLinkWaiting && <p class="aside">{say(WORDS.otherRun)}</p>}
      <Phase key={`${run.phase} ${run.act} ${run.path.length}`} progress={progress} act={act} run={run} />
    </>
  );
}

function Briefing({ progress }: GameProps): JSX.Element | undefined {
  const { run } = progress.read(expeditionLog);
  if (run?.phase !== 'fight') return undefined;
  return (
    <div class="run-deck">
      {enemyCardsOf(progress, run, fightOf(progress, run.row)).map((card) => (
        <CardLine key={card} realm={progress} card={card} side="enemies" />
      ))}
      {run.cards.toReversed().map((card) => (
        <CardLine key={card} realm={progress} card={card} />
      ))}
      <p class="aside">{say(WORDS.stake)}</p>
    </div>
  );
}

/** The client half of Expedition. */
export default defineClient({
  activities: [
    screensOf(expedition, {
      Screen,
      heading(progress, { act, floor, fight }) {
        const { kind } = fightOf(progress, fight);
        const danger = kind === 'battle' ? [] : [{ text: say(PLACE_NAMES[kind]), tone: 'elite' as const }];
        return { title: actTitle(progress, act), tags: [say(WORDS.floor, { floor: floor + 1 }), ...danger] };
      },
      briefing: Briefing,
      biome: ({ content }, { act }) => content.rows(actsTable)[act]?.biome,
    }),
  ],
});
