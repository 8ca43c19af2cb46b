import type { Content } from '../../content/content.ts';
import { boostLabel } from '../../mods/hits/describe.ts';
import { terrainTable } from '../../mods/terrain/table.ts';
import { language, say } from '../language.ts';

/** What a terrain does, put into words from its row. */
export function describeTerrain(content: Content, type: string): string {
  const row = content.rows(terrainTable).find(({ id }) => id === content.names.find('terrain', type));
  if (!row) return '';
  const { stat, amount, wholeSide, status, chance, trap, obstacleHp, blast } = row;
  const values = {
    boost: stat ? boostLabel(stat, amount, language.value) : '',
    status: say(content.nameOf('statuses', status ?? '') ?? { en: '' }),
    chance,
    trap,
    obstacleHp,
    blast,
  };
  const clauses = [
    stat && { en: '{boost}' },
    wholeSide && { en: 'for the whole side', ko: '진영 전체에 적용' },
    status && { en: '{status} each turn', ko: '턴마다 {status}' },
    status && chance < 100 && { en: '{chance}% of the time', ko: '확률 {chance}%' },
    trap > 0 && { en: 'Takes {trap}% of max HP, once', ko: '최대 HP의 {trap}% 피해, 한 번' },
    obstacleHp > 0 && { en: 'An obstacle with {obstacleHp}% of average HP', ko: '평균 HP의 {obstacleHp}%인 장애물' },
    blast > 0 && { en: 'bursts for {blast}% of max HP', ko: '폭발하면 최대 HP의 {blast}% 피해' },
  ];
  return clauses.flatMap((clause) => (clause ? [say(clause, values)] : [])).join(', ');
}
