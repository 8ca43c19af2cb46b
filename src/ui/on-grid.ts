import { InputError } from '../content/problems.ts';
import type { RecordedBattle } from '../sim/engine.ts';
import { say } from './language.ts';

const OFF_THE_GRID = {
  en: 'This page shows battles on the grid, and this one has the mode “{mode}”. To read how it goes, run: ninefold battle FILE',
  ko: '이 페이지는 격자 전투만 보여 주는데, 이 전투는 “{mode}” 모드입니다. 경과를 보려면 실행하세요: ninefold battle FILE',
};

/** Passes a battle on if the page can draw it, and refuses it if not. */
export function onGrid<Battle extends RecordedBattle>(battle: Battle): Battle {
  if (battle.mode === undefined) return battle;
  throw InputError.at('', say(OFF_THE_GRID, { mode: battle.mode }));
}
