import type { Formation, Save } from '../game/state/save.ts';

function* formationFaults(save: Save, formation: Formation, place: string): Generator<string> {
  const heroes = new Set<string>();
  const cells = new Set<number>();
  for (const { hero, cell } of formation) {
    if (!Object.hasOwn(save.heroes, hero)) yield `${place}: there is no hero ${hero}`;
    if (heroes.has(hero)) yield `${place}: ${hero} stands in two cells`;
    if (cells.has(cell)) yield `${place}: two heroes stand in cell ${cell}`;
    heroes.add(hero);
    cells.add(cell);
  }
}

function* gearFaults(save: Save, holders: readonly { place: string; pieces: string[] }[]): Generator<string> {
  const held = new Set<string>();
  for (const { place, pieces } of holders) {
    for (const piece of pieces) {
      if (!Object.hasOwn(save.gear, piece)) yield `${place}: there is no gear ${piece}`;
      if (held.has(piece)) yield `${place}: ${piece} is in two places`;
      held.add(piece);
    }
  }
}

/** What the schema cannot see: ids that point at nothing, or at something already taken. */
export function* inconsistencies(save: Save): Generator<string> {
  if (save.party.length === 0) yield 'party: it has no hero';
  yield* formationFaults(save, save.party, 'party');
  for (const [index, preset] of save.presets.entries()) yield* formationFaults(save, preset, `presets.${index}`);
  const wearers = Object.entries(save.heroes).map(([id, hero]) => ({
    place: `heroes.${id}.gear`,
    pieces: Object.values(hero.gear),
  }));
  yield* gearFaults(save, wearers);
  // Apart from the wearers, because a piece that is put on in the field stays in the pack until it is banked.
  yield* gearFaults(save, [{ place: 'pack.gear', pieces: save.pack.gear }]);
  for (const id of [...Object.keys(save.heroes), ...Object.keys(save.gear)]) {
    if (Number(id.slice(1)) >= save.nextId) yield `nextId: it would give out ${id} again`;
  }
  if (!save.report) return;
  const { heroes, growth } = save.report.gains;
  for (const hero of [...heroes, ...Object.keys(growth)]) {
    if (!Object.hasOwn(save.heroes, hero)) yield `report.gains: there is no hero ${hero}`;
  }
}
