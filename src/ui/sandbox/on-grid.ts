import { InputError } from '../../content/problems.ts';
import type { RecordedBattle } from '../../sim/engine.ts';
import { say } from '../language.ts';

const OFF_THE_GRID = {
  en: 'The sandbox edits battles on the grid, and this one has the mode “{mode}”. To watch it, run: ninefold play FILE',
  ko: '샌드박스는 격자 전투만 편집하는데, 이 전투는 “{mode}” 모드입니다. 보려면 실행하세요: ninefold play FILE',
};

/** Passes a battle on if the sandbox can lay it out, and refuses it if not. */
export function onGrid<Battle extends RecordedBattle>(battle: Battle): Battle {
  if (battle.mode === undefined) return battle;
  throw InputError.at('', say(OFF_THE_GRID, { mode: battle.mode }));
}
