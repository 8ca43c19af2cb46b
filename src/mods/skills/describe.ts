import { type EffectDefinition, fillIn, inLanguage, type Language, type Wording, type World } from '../../core-api.ts';
import { describeBoost } from '../hits/describe.ts';
import { statusesTable } from '../statuses/table.ts';
import type { StepRow } from './steps.ts';
import { effectOf } from './steps.ts';
import { type SkillRow, skillsTable, stepAt, stepsOf } from './table.ts';
import { AT_FULL_HP, CONDITIONS, otherUnitOf, REPEATS, TARGETS, TRIGGERS, type Trigger } from './vocabulary.ts';

type Content = World['content'];

const WORDS = {
  chance: { en: '{chance}% of the time', ko: '{chance}% 확률로' },
  also: { en: '; then ', ko: ', 이어서 ' },
  pause: { en: ', ', ko: ' ' },
  owner: { en: 'it', ko: '자신' },
  rowMate: { en: 'the nearest in that row', ko: '같은 줄의 가까운 유닛' },
  once: { en: ' Once a battle.', ko: ' 전투당 한 번.' },
  everyRound: { en: ' Once a round.', ko: ' 라운드당 한 번.' },
  cooldown: { en: ' Once every {cooldown} rounds.', ko: ' {cooldown}라운드에 한 번.' },
} satisfies Record<string, Wording>;

const ALLIED_TARGETS = ['weakestAlly', 'allies', 'neighbours', 'rowMates', 'columnMates', 'allyAhead', 'allyBehind'];

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function durationOf(turns: number): Wording {
  return { en: counted(turns, 'turn'), ko: `${turns}턴` };
}

function delayOf(rounds: number): Wording {
  const count = Math.abs(rounds);
  return rounds < 0
    ? { en: `${counted(count, 'round')} sooner`, ko: `${count}라운드 감소` }
    : { en: `${counted(count, 'round')} later`, ko: `${count}라운드 증가` };
}

/** An effect's text, which also says how often it happens where the text alone would hide that. */
export function wordsOfEffect({ text, happensOnce }: EffectDefinition, target: string): Wording {
  const repeats = REPEATS[target];
  if (!repeats || happensOnce || /\{(target|subject)\}/.test(text.en)) return text;
  return { en: `${repeats.en}, ${text.en}`, ko: text.ko && `${repeats.ko} ${text.ko}` };
}

function describeStep(content: Content, row: StepRow, trigger: Trigger | undefined, language: Language): string {
  const nameIn = (table: string, id: string | undefined): string | undefined => {
    const name = content.nameOf(table, id ?? '');
    return name && inLanguage(name, language);
  };
  const { power = 0 } = row;
  const chance = Number(row.chance.toFixed(2));
  const isAlly = ALLIED_TARGETS.includes(row.target) || (row.target === 'other' && trigger === 'allyTargeted');
  const turns = row.turns ?? content.rows(statusesTable).find(({ id }) => id === row.status)?.turns;
  const target = TARGETS[row.target][language];
  const values = new Map<string, string | number | undefined>([
    ['power', power],
    ['signedPower', power > 0 ? `+${power}` : power],
    ['chance', chance],
    ['threshold', row.threshold],
    ['turns', turns],
    ['duration', turns && durationOf(turns)[language]],
    ['delay', delayOf(power)[language]],
    ['cells', { en: counted(power, 'cell'), ko: `${power}칸` }[language]],
    ['partner', (isAlly ? WORDS.owner : WORDS.rowMate)[language]],
    ['target', target],
    ['subject', row.target === 'self' && language === 'en' ? 'it' : target],
    ['boost', row.stat && describeBoost(row.stat, power, language)],
    ['status', nameIn('statuses', row.status)],
    ['stat', nameIn('stats', row.stat)],
    ['unit', nameIn('heroes', row.unit) ?? nameIn('monsters', row.unit)],
  ]);
  const condition =
    row.condition && ((row.threshold === 100 && AT_FULL_HP[row.condition]) || CONDITIONS[row.condition]);
  const effect = inLanguage(wordsOfEffect(effectOf(row, content), row.target), language);
  // English puts the chance after the deed, and Korean before it.
  const deed = chance < 100 ? [effect, WORDS.chance[language]] : [effect];
  const template = [
    ...(condition ? [inLanguage(condition, language)] : []),
    language === 'en' ? deed.join(', ') : deed.toReversed().join(' '),
  ].join(WORDS.pause[language]);
  return fillIn(template, (name) => values.get(name)?.toString());
}

export function describeLimit({ once, cooldown }: Pick<SkillRow, 'once' | 'cooldown'>, language: Language): string {
  if (once) return WORDS.once[language];
  if (cooldown === 0) return '';
  return fillIn((cooldown === 1 ? WORDS.everyRound : WORDS.cooldown)[language], () => String(cooldown));
}

/** One sentence. `opening` says when it happens, and `trigger` is the one whose other unit the steps mean. */
export function describeSteps(
  content: Content,
  steps: readonly StepRow[],
  { opening, trigger }: { opening: readonly string[]; trigger: Trigger | undefined },
  language: Language,
): string {
  const deeds = steps.map((step) => describeStep(content, step, trigger, language)).join(WORDS.also[language]);
  return `${[...opening, deeds].join(WORDS.pause[language])}.`
    .replaceAll('{threshold}', String(steps[0].threshold))
    .replaceAll('{other}', inLanguage(otherUnitOf(trigger), language));
}

/** What a skill does, put into words from its row. */
export function describeSkill(content: Content, id: string, level = 1, language: Language = 'en'): string {
  const row = content.rows(skillsTable)[content.indexOf('skills', id)];
  if (!row) throw new RangeError(`unknown skill "${id}"`);
  const { trigger } = row;
  const opening = trigger === undefined ? [] : [TRIGGERS[trigger][language]];
  const steps = stepsOf(row, content).map((step) => stepAt(step, level));
  return describeSteps(content, steps, { opening, trigger }, language) + describeLimit(row, language);
}
