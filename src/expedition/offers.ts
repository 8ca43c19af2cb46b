import {
  buildsTable,
  type CardRow,
  cardsTable,
  MOST_CARDS,
  skillsTable,
  statusesTable,
  stepsOfCard,
} from '../mod-api.ts';
import { actOf, cardOf, type HeroKind, luckHere, type Realm, type Run, type RunView, settingsOf } from './run.ts';
import { gradesTable } from './tables.ts';

/** Which cards are offered: only those that can act for this party, and more often those of its builds. */

type Step = Pick<CardRow, 'effect' | 'status' | 'stat' | 'power' | 'target'>;

/** By effect: what it makes possible. */
const GIVEN_BY: Readonly<Record<string, readonly string[] | undefined>> = {
  ...Object.fromEntries(['shield', 'fortify', 'healingShield', 'damageShield'].map((name) => [name, ['shielded']])),
  ...Object.fromEntries(['heal', 'lifesteal', 'recover'].map((name) => [name, ['healed']])),
  ...Object.fromEntries(['strike', 'followUp', 'order'].map((name) => [name, ['extraHit']])),
  string: ['finisher'],
  guardCharges: ['guarded'],
  extraTurn: ['extraTurn'],
  evade: ['dodge'],
  summon: ['summon'],
};

/** By trigger or trait: what it waits for. Statuses and elements wait for themselves. */
const NEEDED_BY: Readonly<Record<string, string | undefined>> = {
  ...Object.fromEntries(
    ['shielded', 'healed', 'extraHit', 'finisher', 'guarded', 'extraTurn', 'dodge', 'moved', 'foeMoved'].map((name) => [
      name,
      name,
    ]),
  ),
  ...Object.fromEntries(['summon', 'afflicted', 'melee', 'ranged'].map((name) => [name, name])),
  shieldBroken: 'shielded',
  perfectGuard: 'guarded',
  targetAfflicted: 'afflicted',
};

function givenBy({ content }: Realm, { effect, status, stat, target }: Step): string[] {
  const row = content.rows(statusesTable).find(({ id }) => id === status && effect === 'status');
  const raised = row ? !row.harmful && row.stat : stat;
  const isMove = ['push', 'pull', 'swap', 'slam'].includes(effect);
  return [
    ...(GIVEN_BY[effect] ?? []),
    row?.id,
    row?.harmful && 'afflicted',
    row && row.shield > 0 && 'shielded',
    row && row.heal > 0 && 'healed',
    raised === 'attackSpeed' && 'extraTurn',
    raised === 'dodge' && 'dodge',
    isMove && (target === 'self' ? 'moved' : 'foeMoved'),
  ].filter((gift) => typeof gift === 'string');
}

function needsOf({ content }: Realm, card: CardRow): string[] {
  const isRow = (name: string): boolean =>
    content.indexOf('statuses', name) >= 0 || content.indexOf('elements', name) >= 0;
  const against = card.against.filter((trait) => trait !== 'melee' && trait !== 'ranged');
  const names = [card.trigger, card.condition, ...card.who, ...against, card.effect === 'consume' && card.status];
  return names.flatMap((name) => (name ? (NEEDED_BY[name] ?? (isRow(name) ? name : [])) : []));
}

/** All that the party's heroes and cards make possible. */
function giftsOf(realm: Realm, run: RunView): Set<string> {
  const { content } = realm;
  const sheets = run.heroes.map((hero) => realm.hero(hero.class, hero.palette, 1));
  const skills = sheets.flatMap((sheet) => sheet.skills);
  const steps = [
    ...content.rows(skillsTable).filter(({ id }) => skills.some((skill) => skill.startsWith(`${id}:`))),
    ...run.cards.flatMap((card) => stepsOfCard(cardOf(realm, card), content)),
  ];
  return new Set([
    ...steps.flatMap((step) => givenBy(realm, step)),
    ...sheets.map(({ element }) => String(element)),
    ...run.heroes.map((hero) => (isMelee(realm, hero) ? 'melee' : 'ranged')),
  ]);
}

export function isMelee({ content }: Realm, hero: HeroKind): boolean {
  return content.tables.get('heroes')?.[content.indexOf('heroes', hero.class)].role === 'defense';
}

export const heldOfBuild = (realm: Realm, run: RunView, build: string | undefined): number =>
  run.cards.filter((card) => build !== undefined && cardOf(realm, card).build === build).length;

/**
 * A grade is drawn first, so that how many cards a grade has does not change how often it comes. When the party's builds
 * have no more cards of the promised grade, other builds fill the offer, and after them lower grades.
 */
export function drawCards(realm: Realm, run: RunView, count: number, leastGrade: number): string[] {
  const { content } = realm;
  const grades = content.rows(gradesTable);
  const { gradeWeights } = actOf(realm, run);
  const { buildPull } = settingsOf(realm, run);
  const gifts = giftsOf(realm, run);
  const held = new Map(content.rows(buildsTable).map(({ id }) => [id, heldOfBuild(realm, run, id)]));
  const luck = luckHere(run, 'cards');

  let pool = content
    .rows(cardsTable)
    .map((card) => ({ card, grade: card.grade ?? 0, kin: held.get(card.build ?? '') ?? 0 }))
    .filter(({ card, grade }) => grade > 0 && !run.cards.includes(card.id))
    .filter(({ card }) => needsOf(realm, card).every((need) => gifts.has(need)))
    .map(({ card, grade, kin }) => ({
      id: card.id,
      grade,
      weight: 100 + kin * buildPull,
      shortfall: 2 * Math.max(0, leastGrade - grade) + +(kin < grades[grade - 1]?.needs),
    }))
    // So that sorting the sheet changes no offer.
    .sort((a, b) => (a.id < b.id ? -1 : 1));

  const drawn: string[] = [];
  while (drawn.length < count && pool.length > 0 && run.cards.length < MOST_CARDS) {
    const least = Math.min(...pool.map(({ shortfall }) => shortfall));
    const fitting = pool.filter(({ shortfall }) => shortfall === least);
    const open = [...new Set(fitting.map(({ grade }) => grade))];
    const { grade } = luck.byWeight(open.map((each) => ({ grade: each, weight: gradeWeights[each - 1] ?? 0 })));
    const { id } = luck.byWeight(fitting.filter((entry) => entry.grade === grade));
    drawn.push(id);
    pool = pool.filter((entry) => entry.id !== id);
  }
  return drawn;
}

export function offerCards(realm: Realm, run: Run, leastGrade: number): void {
  run.offered = drawCards(realm, run, settingsOf(realm, run).cardsOffered, leastGrade);
  run.phase = 'cards';
}

/** A party with this many cards of one build is playing that build. */
const CARDS_OF_A_BUILD = 4;

/** The build of which the run has most cards, if it has enough of any. */
export function buildOf(realm: Realm, run: RunView): string | undefined {
  const counts = realm.content.rows(buildsTable).map(({ id }) => ({ id, count: heldOfBuild(realm, run, id) }));
  const [most] = counts.sort((a, b) => b.count - a.count);
  return most?.count >= CARDS_OF_A_BUILD ? most.id : undefined;
}
