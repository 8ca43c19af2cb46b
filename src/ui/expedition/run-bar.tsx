import { Layers } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, say } from '../../client-api.ts';
import { giveUp } from '../../expedition/actions.ts';
import { heldOfBuild } from '../../expedition/offers.ts';
import { cardOf } from '../../expedition/run.ts';
import { aboutBuild, BuildName, CardLine } from './card-tile.tsx';
import { HeroFacts } from './draft.tsx';
import { DifficultyRules } from './lobby.tsx';
import { Party, Purse, type RunProps, ShareButton } from './parts.tsx';

const WORDS = {
  cards: { en: 'Cards', ko: '카드' },
  noCards: {
    en: 'No cards yet. Each battle that you win offers some.',
    ko: '아직 카드가 없습니다. 전투에서 이기면 고를 수 있습니다.',
  },
  giveUp: { en: 'Give up', ko: '포기' },
  sure: { en: 'Give up this run?', ko: '이번 원정을 포기할까요?' },
  kept: {
    en: 'Its cards and silver are lost. Prizes that it has paid are yours.',
    ko: '카드와 은화는 사라집니다. 이미 받은 보상은 그대로입니다.',
  },
};

/** The party's cards by build, the largest build first. */
function Deck({ progress, run }: Pick<RunProps, 'progress' | 'run'>): JSX.Element {
  const builds = [...new Set(run.cards.map((card) => cardOf(progress, card).build))];
  builds.sort((a, b) => heldOfBuild(progress, run, b) - heldOfBuild(progress, run, a));
  return (
    <div class="run-deck">
      {builds.length === 0 && <p class="aside">{say(WORDS.noCards)}</p>}
      {builds.map((build) => (
        <section key={build}>
          <p>
            <BuildName realm={progress} build={build} count={heldOfBuild(progress, run, build)} />{' '}
            <span class="aside">{aboutBuild(progress, build)}</span>
          </p>
          {run.cards
            .filter((card) => cardOf(progress, card).build === build)
            .map((card) => (
              <CardLine key={card} realm={progress} card={card} />
            ))}
        </section>
      ))}
    </div>
  );
}

function RunDialog({ onClose, ...props }: RunProps & { onClose(): void }): JSX.Element {
  const { progress, act, run } = props;
  const [isGivingUp, setGivingUp] = useState(false);
  const actions = (
    <>
      <ShareButton {...props} />
      <Button onClick={() => setGivingUp(true)}>{say(WORDS.giveUp)}</Button>
    </>
  );
  return (
    <Dialog title={say(WORDS.cards)} onClose={onClose} actions={actions} wide>
      <Deck {...props} />
      <div class="run-deck">
        {run.heroes.map((hero, position) => (
          <HeroFacts key={position} realm={progress} hero={hero} level={run.level} />
        ))}
        <DifficultyRules realm={progress} difficulty={run.difficulty} />
      </div>
      {isGivingUp && (
        <Dialog
          title={say(WORDS.sure)}
          onClose={() => setGivingUp(false)}
          actions={<Button onClick={() => act(giveUp)}>{say(WORDS.giveUp)}</Button>}
        >
          <p>{say(WORDS.kept)}</p>
        </Dialog>
      )}
    </Dialog>
  );
}

/** Over every phase of a run: the party's wounds, its level and silver, and the way to its cards. */
export function RunBar(props: RunProps): JSX.Element {
  const { run } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="run-bar">
      <Party {...props} />
      <span class="run-figures">
        <b>Lv{run.level}</b> <Purse amount={run.gold} />
      </span>
      <Button onClick={() => setOpen(true)}>
        <Layers size="1.1em" role="img" aria-label={say(WORDS.cards)} /> {run.cards.length}
      </Button>
      {isOpen && <RunDialog {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}
