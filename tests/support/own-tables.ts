import { createEngine } from 'ninefold';
import { writeWorkbook } from '../../src/cli/tables/write-workbook.ts';
import { table } from './game.ts';

/** A table with one more column, which is filled in the rows that `cells` names. */
function withColumn(text, column, cells) {
  const [header, ...rows] = text.trimEnd().split('\n');
  const lines = rows.map((row) => `${row},${cells[row.split(',')[0]] ?? ''}`);
  return `${[`${header},${column}`, ...lines].join('\n')}\n`;
}

/** Growth for one stat, a limit for each side, a seventh grade, an element that beats two, and a new biome. */
export const STRETCHED = {
  'heroes.csv': withColumn(table('heroes'), 'attackGrowth', { warrior: 50 }),
  'monsters.csv': withColumn(table('monsters'), 'maxHpGrowth', { slime: 20 }),
  'rules.csv': 'rule,value\nmaxHeroes,6\nmaxEnemies,2\n',
  'grades.csv': `${table('grades')}7,,5,30000\n`,
  'elements.csv': `${table('elements')}storm,Storm,폭풍,water fire\n`,
  'biomes.csv':
    'id,name,land,plants,weather,houses,groundColor,skyColor\nash,Ashlands,desert,snow,snow,forest,#7a3b3b,#301030\n',
  'regions.csv': table('regions').replace(/^(forest,[^,]*,[^,]*),forest,/m, '$1,ash,'),
};

/** The bytes of a workbook with these CSV files as its sheets, and an empty guide. */
export function workbookOf(files) {
  const { content } = createEngine({ lanes: 1 });
  const texts = Object.entries(files).map(([file, text]) => ({
    table: content.definitions.find(({ name }) => `${name}.csv` === file),
    text,
  }));
  return writeWorkbook(texts, { ...content, definitions: [] });
}
