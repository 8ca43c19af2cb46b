import type { Content } from '../../content/content.ts';
import type { Problem } from '../../content/problems.ts';
import { startersTable } from './party-tables.ts';

/** In the game a hero's colour gives its element, so editing the element of a starter's class changes no stage. */
export function overriddenElements(edited: Content, bundled: Content): Problem[] {
  const elementOf = (content: Content, table: string, id: string): unknown =>
    content.tables.get(table)?.[content.indexOf(table, id)]?.element;
  return edited.rows(startersTable).flatMap(({ class: id, palette }) => {
    const [element, usual] = [edited, bundled].map((content) => elementOf(content, 'heroes', id));
    const ofColour = elementOf(edited, 'palettes', palette);
    if (usual === undefined || element === usual || element === ofColour) return [];
    const cause = `${element} counts only in battle files: in the game a hero has the element of its colour, and starters.csv makes the ${id} ${palette}, which is ${ofColour}`;
    return [
      { place: `heroes.csv, ${id}, column element`, file: 'heroes.csv', column: 'element', cause, isWarning: true },
    ];
  });
}
