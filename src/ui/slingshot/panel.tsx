import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { type ControlProps, say, UnitFace, useKeys } from '../../client-api.ts';
import { TroopIcon } from './flat-field.tsx';
import { type Hand, handOf } from './hand.ts';
import type { Token } from './picture.ts';
import { flickOfAi } from './preview.ts';
import { aboutOf, nameOf } from './words.ts';
import './panel.css';

interface Props extends Pick<ControlProps, 'view'> {
  readonly hand: Hand;
}

const KEY_TURN = (2.5 * Math.PI) / 180;
const KEY_STEP = 0.25;

const WORDS = {
  pull: { en: 'Drag back from a hero, and let go.', ko: '영웅을 뒤로 당겼다가 놓으세요.' },
  cancel: {
    en: 'Let go to flick. Slide back to the hero to call it off.',
    ko: '놓으면 튕깁니다. 영웅 위로 되돌리면 취소됩니다.',
  },
  keys: { en: '← → turn the aim, ↑ ↓ set its strength.', ko: '← → 방향, ↑ ↓ 세기를 조절합니다.' },
  enemies: { en: 'The enemies are moving.', ko: '적이 움직이는 중입니다.' },
  sturdy: { en: 'It has {count} blows left in it.', ko: '남은 내구도 {count}.' },
  wait: { en: 'in {rounds}', ko: '{rounds}라운드 뒤' },
  move: { en: 'Move', ko: '이동' },
  hold: { en: 'Hold', ko: '대기' },
  flick: { en: 'Flick', ko: '튕기기' },
};

function Note({ view, hand }: Props): ComponentChildren {
  const { terrain, durability = 0 } = hand.picture.patches[hand.touched.value ?? -1] ?? {};
  const token = hand.standing().find(({ id }) => id === hand.chosen.value);
  const unit = token && view.playback.state.units.get(token.id);
  if (hand.pull.value) return say(hand.isDragging.value ? WORDS.cancel : WORDS.keys);
  if (terrain) {
    return (
      <>
        <b>{nameOf(terrain)}</b> {aboutOf(terrain)} {durability > 1 && say(WORDS.sturdy, { count: durability })}
      </>
    );
  }
  const { units, actor } = view.playback.state;
  if (!token || !unit) return units.get(actor ?? '')?.combatant.side === 'enemies' ? say(WORDS.enemies) : '';
  const isFirst = token === hand.hero && !hand.hasFlicked;
  const statuses = [...unit.statuses.keys()].map(view.vocabulary.nameOfLabel);
  const facts = [nameOf(token.troop), `HP ${unit.hp}/${unit.combatant.maxHp}`, ...statuses];
  return (
    <>
      <b>{view.vocabulary.nameOfUnit(token.id)}</b> {facts.join(' · ')}
      <br />
      {hand.isArmed.value && token.tactic ? aboutOf(token.tactic) : isFirst ? say(WORDS.pull) : aboutOf(token.troop)}
    </>
  );
}

function HeroButton({ view, hand, token }: Props & { token: Token }): JSX.Element {
  const isWaiting = hand.waiting.some(({ id }) => id === token.id);
  return (
    <button
      type="button"
      class="sling-hero face heroes"
      aria-label={`${view.vocabulary.nameOfUnit(token.id)}, ${nameOf(token.troop)}`}
      aria-pressed={hand.chosen.value === token.id}
      data-spent={token.hasActed || undefined}
      data-waiting={isWaiting || undefined}
      onClick={() => hand.choose(token.id)}
    >
      <UnitFace view={view} unit={token.id} />
      <TroopIcon troop={token.troop} />
    </button>
  );
}

function Orders({ view, hand }: Props): JSX.Element {
  const { hero, isArmed, isMarching } = hand;
  const { tactic, readyAt = 0, troop } = hero ?? {};
  const rounds = readyAt - view.playback.state.round;
  const canMarch = troop?.style === 'shoot' || troop?.style === 'cast';
  const isKeyed = hand.pull.value !== undefined && !hand.isDragging.value;
  const flickButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => flickButton.current?.focus(), [isKeyed]);

  function useTactic(): void {
    if (!tactic || rounds > 0) return;
    if (tactic.use === 'instant') hand.hold(true);
    else isArmed.value = !isArmed.value;
  }

  function toggleMarch(): void {
    if (canMarch) isMarching.value = !isMarching.value;
  }

  useKeys({ KeyT: useTactic, KeyM: toggleMarch, KeyH: () => hand.hold() });
  return (
    <div class="sling-orders">
      <button
        type="button"
        class="button sling-tactic"
        aria-disabled={!tactic || rounds > 0}
        aria-pressed={tactic?.use === 'armed' ? isArmed.value : undefined}
        title={tactic && aboutOf(tactic)}
        onClick={useTactic}
      >
        <span>{tactic ? nameOf(tactic) : say({ en: 'Tactic', ko: '전술' })}</span>
        {rounds > 0 ? <small>{say(WORDS.wait, { rounds })}</small> : <kbd>T</kbd>}
      </button>
      <button
        type="button"
        class="button sling-march"
        aria-disabled={!canMarch}
        aria-pressed={isMarching.value}
        onClick={toggleMarch}
      >
        {say(WORDS.move)} <kbd>M</kbd>
      </button>
      {isKeyed ? (
        <button
          key="flick"
          type="button"
          class="button primary main-button"
          ref={flickButton}
          onClick={() => hand.release()}
        >
          {say(WORDS.flick)}
        </button>
      ) : (
        <button key="hold" type="button" class="button sling-hold" aria-disabled={!hero} onClick={() => hand.hold()}>
          {say(WORDS.hold)} <kbd>H</kbd>
        </button>
      )}
    </div>
  );
}

/** The heroes, a word on whatever is chosen, and the orders that are not a drag. It also answers for the enemies. */
export function Panel({ view, steering }: ControlProps): JSX.Element {
  const hand = handOf(view, steering);
  const { question } = steering;
  const { isPaused } = view.playback;
  useEffect(() => {
    if (!question || isPaused) return;
    if (!question.about.isHeroes) steering.answer(flickOfAi(steering));
    else if (!hand.hero) hand.choose(hand.waiting[0]?.id);
  }, [question, isPaused]);

  const heroes = hand.standing('heroes');
  useKeys({
    ArrowLeft: () => hand.nudge(KEY_TURN, 0),
    ArrowRight: () => hand.nudge(-KEY_TURN, 0),
    ArrowUp: () => hand.nudge(0, KEY_STEP),
    ArrowDown: () => hand.nudge(0, -KEY_STEP),
    ...Object.fromEntries(heroes.slice(0, 9).map(({ id }, index) => [`Digit${index + 1}`, () => hand.choose(id)])),
  });

  return (
    <div class="sling-panel">
      <p class="sling-note" aria-live="polite">
        <Note view={view} hand={hand} />
      </p>
      <div class="sling-heroes">
        {heroes.map((token) => (
          <HeroButton key={token.id} view={view} hand={hand} token={token} />
        ))}
      </div>
      <Orders view={view} hand={hand} />
    </div>
  );
}
