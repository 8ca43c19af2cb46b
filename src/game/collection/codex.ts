import { ensureOpen } from '../features.ts';
import type { Game } from '../game.ts';
import { CODEX, codexKey, type HeroKind } from '../heroes/heroes.ts';
import { noGains } from '../items/carried-loot.ts';
import { award } from '../items/prizes.ts';
import { action, countOf, ensure } from '../state/action.ts';
import type { Save } from '../state/save.ts';

/** Every class in every grade and colour. Named heroes are not among them. */
export function baseKinds(game: Game): HeroKind[] {
  const grades = Array.from({ length: game.topGrade }, (_, index) => index + 1);
  return game.classes.all.flatMap(({ id }) =>
    grades.flatMap((grade) => game.colours.map((palette) => ({ class: String(id), grade, palette: palette.id }))),
  );
}

export function codexMark(save: Save, kind: HeroKind): 'unknown' | 'found' | 'mastered' {
  const mark = countOf(save.codex, codexKey(kind));
  if (mark === CODEX.mastered) return 'mastered';
  return mark === CODEX.found ? 'found' : 'unknown';
}

export function kindsFound(game: Game, save: Save): number {
  return baseKinds(game).filter((kind) => codexMark(save, kind) !== 'unknown').length;
}

/** Reached, and not yet paid. */
export function milestonesDue(game: Game, save: Save): Game['milestones'] {
  const found = kindsFound(game, save);
  return game.milestones.filter(({ kinds }) => kinds <= found && !save.milestonesPaid.includes(kinds));
}

export const claimMilestones = action((game, draft) => {
  ensureOpen(game, draft, 'codex');
  const due = milestonesDue(game, draft);
  ensure(due.length > 0, { en: 'There is nothing to claim.', ko: '받을 보상이 없습니다.' });
  const gains = noGains();
  for (const { kinds, gems } of due) {
    draft.milestonesPaid.push(kinds);
    award(game, draft, gains, { gems });
  }
  draft.report = { kind: 'prize', source: 'codex', gains };
});
