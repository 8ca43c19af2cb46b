import { Asterisk, Ban } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { BattleView } from '../../client-api.ts';
import { say } from '../../client-api.ts';
import { type Block, chainAt, hindranceOf } from './bar-state.ts';
import { describeChainSkill } from './describe.ts';
import { HeroFace, SkillIcon, tintOf } from './looks.tsx';

interface BlockProps {
  readonly view: BattleView;
  readonly blocks: readonly Block[];
  readonly place: number;
  readonly isExplained: boolean;
  readonly isSuggested: boolean;
  /** By default, what the picture shows. */
  canAct?(hero: string | null): boolean;
  /** Missing in a replay, where a tap explains. */
  onTap?(block: number): void;
  onExplain(explained?: { block: number; isHeld?: boolean }): void;
}

const LONG_PRESS_MS = 400;
const TIP_ID = 'block-tip';
const WILD_NAME = { en: 'Wild block', ko: '만능 블록' };
const WILD_TEXT = {
  en: 'Joins the chain beside it. On its own, it casts the leader’s skill.',
  ko: '옆에 있는 블록과 체인을 이룹니다. 혼자 쓰면 리더의 스킬이 나갑니다.',
};

function nameOf({ vocabulary }: BattleView, { hero, skill }: Block): string {
  return hero === null ? say(WILD_NAME) : `${vocabulary.nameOfUnit(hero)}: ${vocabulary.nameOfLabel(skill)}`;
}

function areLinked(left?: Block, right?: Block): boolean {
  return !!left && !!right && (left.hero === right.hero || left.hero === null || right.hero === null);
}

export function BlockTip({ view, block }: { view: BattleView; block: Block }): JSX.Element {
  const lines = block.hero === null ? [say(WILD_TEXT)] : describeChainSkill(view.content, block.skill);
  const hindrance = hindranceOf(view.content, view.playback.state, block.hero);
  const status = hindrance && view.vocabulary.nameOfLabel(hindrance);
  if (status)
    lines.push(say({ en: 'Cannot be cast now: {status}.', ko: '{status} 상태라 쓸 수 없습니다.' }, { status }));
  return (
    <div id={TIP_ID} class="block-tip" role="tooltip" style={tintOf(view, block.hero)}>
      <b>{nameOf(view, block)}</b>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

export function BlockButton(props: BlockProps): JSX.Element {
  const { view, blocks, place, isExplained, isSuggested, canAct, onTap, onExplain } = props;
  const block = blocks[place];
  const { spent, hero } = chainAt(blocks, place);
  const isHindered = canAct ? !canAct(hero) : hindranceOf(view.content, view.playback.state, hero) !== undefined;
  const press = useRef({ timer: 0, isLong: false }).current;
  useEffect(() => () => clearTimeout(press.timer), []);

  const explain = (): void => onExplain({ block: block.id });

  /** A mouse that only passes over, on its way to a tap, should not cover the field with text. */
  function beginHover({ pointerType }: PointerEvent): void {
    if (pointerType === 'mouse') press.timer = window.setTimeout(explain, LONG_PRESS_MS);
  }

  function beginPress(): void {
    clearTimeout(press.timer);
    press.isLong = false;
    press.timer = window.setTimeout(() => {
      press.isLong = true;
      onExplain({ block: block.id, isHeld: true });
    }, LONG_PRESS_MS);
  }

  function endPress(): void {
    clearTimeout(press.timer);
    onExplain(undefined);
  }

  function click({ detail }: MouseEvent): void {
    const isByKey = detail === 0;
    if (!onTap) explain();
    else if (isByKey || !press.isLong) onTap(block.id);
  }

  const classes = [
    block.hero === null && 'wild',
    areLinked(blocks[place - 1], block) && 'after-link',
    areLinked(block, blocks[place + 1]) && 'before-link',
    isSuggested && 'suggested',
  ];
  const label = say(
    { en: '{name}, chain {length}', ko: '{name}, {length}체인' },
    { name: nameOf(view, block), length: spent.length },
  );
  return (
    <button
      type="button"
      class={['block', ...classes.filter(Boolean)].join(' ')}
      style={{ ...tintOf(view, block.hero), '--place': place }}
      data-block={block.id}
      data-chain={spent.length}
      aria-label={label}
      aria-disabled={isHindered}
      aria-keyshortcuts={onTap && String(place + 1)}
      aria-describedby={isExplained ? TIP_ID : undefined}
      onClick={click}
      onPointerDown={beginPress}
      onPointerUp={endPress}
      onPointerLeave={endPress}
      onPointerEnter={beginHover}
      onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && explain()}
      onBlur={endPress}
      onContextMenu={(event) => event.preventDefault()}
    >
      {block.hero === null ? <Asterisk class="chain-face" aria-hidden="true" /> : <HeroFace view={view} hero={hero} />}
      <span class="block-foot" aria-hidden="true">
        {isHindered ? <Ban size="1em" /> : block.hero !== null && <SkillIcon skill={block.skill} />}
        {spent.length > 1 && <b>{spent.length}</b>}
      </span>
    </button>
  );
}
