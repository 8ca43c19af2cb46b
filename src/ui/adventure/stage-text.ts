import { type Game, nextStage, type Save, type Stage } from '../../game/index.ts';
import { say } from '../language.ts';
import { nameIn } from './names.tsx';

/** `S1-3` is shown as 1-3. */
export function stageNumber({ id }: Stage): string {
  return id.replace(/^S(?=\d)/, '');
}

export function stageTitle(game: Game, stage: Stage): string {
  return `${stageNumber(stage)} ${nameIn(game, 'stages', stage.id)}`;
}

export function stageHint({ hint, hintKo }: Stage): string {
  return say({ en: hint ?? '', ko: hintKo });
}

export function lockText(game: Game, save: Save, stage: Stage): string {
  const before = game.stages.all[game.stages.all.indexOf(stage) - 1];
  return say(
    {
      en: '{stage} opens once {before} is cleared. Next up: {next}.',
      ko: '{before} 클리어 후 {stage} 스테이지가 열립니다. 다음 목표: {next}',
    },
    {
      stage: stageNumber(stage),
      before: stageNumber(before ?? stage),
      next: stageNumber(nextStage(game, save) ?? stage),
    },
  );
}

export function riskText(risk: number): string {
  if (risk === 0) return say({ en: 'safe', ko: '안전' });
  return say({ en: '{percent}% risk', ko: '조우 {percent}%' }, { percent: Math.min(99, Math.ceil(risk * 100 - 1e-9)) });
}
