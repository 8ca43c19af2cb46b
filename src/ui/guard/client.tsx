import { signal } from '@preact/signals';
import { ShieldHalf } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  type BattleView,
  Button,
  type ControlProps,
  defineClient,
  eventsShown,
  type OverlayProps,
  recall,
  remember,
  type Steering,
  say,
} from '../../client-api.ts';
import { type GuardAnswer, GuardBlow, GuardChargesChanged, isEvent } from '../../mod-api.ts';
import './guard.css';

const WORDS = {
  guard: { en: 'Guard', ko: '방어' },
  letLand: { en: 'Let it land', ko: '그냥 맞기' },
  blow: { en: '{attacker} → {unit}: {damage} of {hp} HP', ko: '{attacker} → {unit}: 피해 {damage} (HP {hp})' },
  ready: { en: 'Each blow shows a bar. Guard as it ends.', ko: '공격이 오면 막대가 끝나는 순간에 막으세요.' },
  waiting: { en: 'The battle waits for you before each blow.', ko: '공격을 받기 전마다 전투가 멈춥니다.' },
  spent: { en: 'No guards left. They come back slowly.', ko: '남은 방어가 없습니다. 천천히 다시 찹니다.' },
  charges: { en: 'Guards: {charges} of {most}', ko: '방어 {charges}/{most}' },
  pauses: { en: 'No timing', ko: '타이밍 없이' },
};

const PAUSES = 'guard-pauses';
/** Whether the battle waits for an answer, in place of timing it. */
const pauses = signal(recall(PAUSES) === 'yes');

function secondsIn({ content }: BattleView, id: string): number {
  return Number(content.tables.get('screen')?.[content.indexOf('screen', id)].value);
}

/** Counts the window down while the battle is playing. Returns the milliseconds that it has run. */
function useWindow(isRunning: boolean, length: number, onEnd: () => void): () => number {
  const clock = useRef({ earlier: 0, since: 0 });
  useLayoutEffect(() => {
    if (!isRunning) return;
    clock.current.since = performance.now();
    const timer = setTimeout(onEnd, length - clock.current.earlier);
    return () => {
      clearTimeout(timer);
      clock.current.earlier += performance.now() - clock.current.since;
    };
  }, [isRunning]);
  return () => clock.current.earlier + (isRunning ? performance.now() - clock.current.since : 0);
}

/** One blow. It is made anew for each, so that its bar and its clock start together. */
function Blow({ view, steering }: ControlProps): JSX.Element {
  const { unit, attacker, damage } = steering.question?.about ?? {};
  const [length, perfect] = ['guardSeconds', 'perfectGuardSeconds'].map((id) => 1000 * secondsIn(view, id));
  const answer = (guard: GuardAnswer): void => steering.answer({ guard });
  const isRunning = !pauses.value && !view.playback.isPaused;
  const elapsed = useWindow(isRunning, length, () => answer('none'));
  const hp = view.playback.state.units.get(String(unit))?.hp ?? 0;
  const [unitName, attackerName] = [unit, attacker].map((id) => view.vocabulary.nameOfUnit(String(id)));

  function guard(): void {
    if (pauses.value) answer('untimed');
    else answer(isRunning && elapsed() >= length - perfect ? 'perfect' : 'guard');
  }

  return (
    <>
      <p class="guard-blow" role="status" data-deadly={Number(damage) >= hp || undefined}>
        <span>{say(WORDS.blow, { attacker: attackerName, unit: unitName, damage: Number(damage), hp })}</span>
        {!pauses.value && (
          <span class="guard-window" style={{ '--length': `${length}ms`, '--perfect': `${(100 * perfect) / length}%` }}>
            <i style={{ animationPlayState: isRunning ? 'running' : 'paused' }} />
          </span>
        )}
      </p>
      {pauses.value && (
        <Button shortcut="h" repeats onClick={() => answer('none')}>
          {say(WORDS.letLand)}
        </Button>
      )}
      <Button shortcut="g" isMain repeats onClick={guard}>
        {say(WORDS.guard)}
      </Button>
    </>
  );
}

const isAsking = ({ question, isAuto }: Steering): boolean => question?.name === GuardBlow.name && !isAuto;

function Panel({ view, steering }: ControlProps): JSX.Element {
  const { charges = 0, most = 0 } = eventsShown(view, GuardChargesChanged).at(-1) ?? {};
  const { question } = steering;
  return (
    <div class="guard-panel">
      <span class="guard-charges" role="img" aria-label={say(WORDS.charges, { charges, most })}>
        <ShieldHalf size="1.3em" aria-hidden="true" />
        {charges}
      </span>
      {isAsking(steering) ? (
        <Blow key={`${question?.turn} ${question?.nth}`} view={view} steering={steering} />
      ) : (
        <>
          <p class="guard-blow aside">
            {say(charges === 0 ? WORDS.spent : pauses.value ? WORDS.waiting : WORDS.ready)}
          </p>
          <Button shortcut="g" isMain isOff onClick={() => {}}>
            {say(WORDS.guard)}
          </Button>
        </>
      )}
    </div>
  );
}

function Tools(): JSX.Element {
  function toggle(): void {
    pauses.value = !pauses.value;
    remember(PAUSES, pauses.value ? 'yes' : 'no');
  }
  return (
    <button type="button" class="button" aria-pressed={pauses.value} onClick={toggle}>
      {say(WORDS.pauses)}
    </button>
  );
}

/** Rings the hero at whom the blow is aimed. */
function Target({ steering, pointOf }: OverlayProps): JSX.Element | null {
  const point = steering && isAsking(steering) && pointOf(String(steering.question?.about.unit));
  return point ? <span class="guard-target" style={{ left: `${point.x}px`, top: `${point.y}px` }} /> : null;
}

/** The client half of the bundled guard mod. */
export default defineClient({
  controls: [
    {
      questions: [GuardBlow],
      when: ({ events }) => events.some((event) => isEvent(event, GuardChargesChanged)),
      Panel,
      Tools,
    },
  ],
  overlays: [Target],
});
