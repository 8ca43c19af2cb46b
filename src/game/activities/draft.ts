import { InputError, quote, unknownName } from '../../content/problems.ts';
import type { Row } from '../../content/table.ts';
import type { RecordOf, Shape } from '../../content/values.ts';
import type { Wording } from '../../content/wording.ts';
import { ensureEntry } from '../entry/costs.ts';
import type { Game } from '../game.ts';
import { noGains } from '../items/carried-loot.ts';
import { award } from '../items/prizes.ts';
import type { Action } from '../state/action.ts';
import { action, pay, Refused } from '../state/action.ts';
import { type Luck, luckOn } from '../state/luck.ts';
import type { Gains, Save } from '../state/save.ts';
import type { Editable, Slice } from '../state/slice.ts';
import { readSlice, sliceToEdit, writeSlice } from '../state/stored-slices.ts';
import type { Activity, Currency, GameAction, Prize, ProgressDraft } from './activity.ts';
import { face } from './facing.ts';
import { ProgressView } from './progress.ts';

function ensureAmount(name: string, amount: number): void {
  if (!Number.isSafeInteger(amount) || amount < 0)
    throw InputError.at(name, `expected a whole number from 0, got ${quote(amount)}`);
}

function checkPrize({ content }: Game, prize: Prize): void {
  const { gold = 0, exp = 0, gems = 0, medals = 0, items = [], legend } = prize;
  for (const [name, amount] of Object.entries({ gold, exp, gems, medals })) ensureAmount(`prize.${name}`, amount);
  for (const [table, ids] of Object.entries({ items, legends: legend === undefined ? [] : [legend] })) {
    const stray = ids.find((id) => content.indexOf(table, id) < 0);
    if (stray !== undefined)
      throw InputError.at('prize', unknownName(`id in the ${table} table`, stray, content.names.idsOf(table)));
  }
}

class Draft extends ProgressView implements ProgressDraft {
  readonly edited = new Map<Slice, Row>();

  constructor(
    game: Game,
    save: Save,
    readonly gains: Gains,
  ) {
    super(game, save);
  }

  readonly roll: Luck = luckOn(this.save);

  override read = <S extends Shape>(slice: Slice<S>): RecordOf<S> =>
    (this.edited.get(slice) as RecordOf<S>) ?? readSlice(this.game, this.save, slice);

  edit = <S extends Shape>(slice: Slice<S>): Editable<RecordOf<S>> => {
    if (!this.edited.has(slice)) this.edited.set(slice, sliceToEdit(this.game, this.save, slice));
    return this.edited.get(slice) as Editable<RecordOf<S>>;
  };

  pay = (currency: Currency, amount: number): void => {
    if (!Object.hasOwn(this.purse, currency))
      throw InputError.at('pay', unknownName('currency', currency, Object.keys(this.purse)));
    ensureAmount('pay', amount);
    pay(this.save, currency, amount);
  };

  award = (prize: Prize): void => {
    checkPrize(this.game, prize);
    award(this.game, this.save, this.gains, prize);
  };

  markSeen = (hint: string): void => {
    if (!this.hasSeen(hint)) this.save.hintsSeen.push(String(hint));
  };

  refuse = (reason: Wording): never => {
    throw new Refused(reason);
  };

  face: ProgressDraft['face'] = (activity, plan, heroes) => face(this, activity as Activity, plan, heroes);
}

/** Runs an activity's code on a draft of the save, and stores the slices that it has changed. */
export function changeProgress(game: Game, save: Save, gains: Gains, change: GameAction): void {
  const draft = new Draft(game, save, gains);
  const returned: unknown = change(draft);
  if (returned instanceof Promise)
    throw new TypeError('an action must do all of its work at once, so it cannot be async');
  for (const [slice, state] of draft.edited) writeSlice(game, save, slice, state);
}

/** As a function from a save to a save. What it awards is left as a report, for the player to read. */
export function asAction<Arguments extends unknown[]>(change: GameAction<Arguments>): Action<Arguments> {
  return action((game, save, ...rest: Arguments) => {
    const gains = noGains();
    const wasFree = !save.fight;
    changeProgress(game, save, gains, (draft) => change(draft, ...rest));
    if (wasFree && save.fight) ensureEntry(game, save, save.fight.activity);
    if (JSON.stringify(gains) !== JSON.stringify(noGains())) save.report = { kind: 'prize', source: 'activity', gains };
  });
}

export const markHintSeen = asAction((draft, hint: string) => draft.markSeen(hint));
