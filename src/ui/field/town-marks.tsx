import type { JSX } from 'preact';
import type { Session } from '../saves/session.ts';
import { buildingsOf, tabsOf } from '../town/buildings.tsx';
import { Marks } from '../town/feature-building.tsx';
import '../town/town.css';

/** What waits anywhere in town. */
export function TownMarks({ session: { game, save } }: { session: Session }): JSX.Element {
  return <Marks game={game} save={save.value} tabs={tabsOf(buildingsOf(game))} />;
}
