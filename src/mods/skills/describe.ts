import { type EffectDefinition, fillIn, inLanguage, type Language, type Wording, type World } from '../../core-api.ts';
import { describeBoost } from '../hits/describe.ts';
import { statusesTable } from '../statuses/table.ts';
import { chanceAt, effectOf, powerAt, type SkillRow, skillsTable, stepsOf } from './table.ts';
import { AT_FULL_HP, CONDITIONS, otherUnitOf, REPEATS, TARGETS, TRIGGERS } from './vocabulary.ts';

type Content = World['content'];

const WORDS = {
  chance: { en: '{chance}% of the time', ko: '{chance}% 확률로' },
  also: { en: '; then ', ko: ', 이어서 ' },
  pause: { en: ', ', ko: ' ' },
  once: { en: ' Once a battle.', ko: ' 전투당 한 번.' },
  everyRound: { en: ' Once a round.', ko: ' 라운드당 한 번.' },
  cooldown: { en: ' Once every {cooldown} rounds.', ko: ' {cooldown}라운드에 한 번.' },
} satisfies Record<string, Wording>;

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

function describeStep(content: Content, row: SkillRow, level: number, language: Language): string {
  const nameIn = (table: string, id: string | undefined): string | undefined => {
    const name = content.nameOf(table, id ?? '');
    return name && inLanguage(name, language);
  };
  const power = powerAt(row, level);
  const chance = Number(chanceAt(row, level).toFixed(2));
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

function describeLimit({ once, cooldown }: SkillRow, language: Language): string {
  if (once) return WORDS.once[language];
  if (cooldown === 0) return '';
  return fillIn((cooldown === 1 ? WORDS.everyRound : WORDS.cooldown)[language], () => String(cooldown));
}

/** What a skill does, put into words from its row. */
export function describeSkill(content: Content, id: string, level = 1, language: Language = 'en'): string {
  const row = content.rows(skillsTable)[content.indexOf('skills', id)];
  if (!row) throw new RangeError(`unknown skill "${id}"`);
  const opening = row.trigger === undefined ? '' : TRIGGERS[row.trigger][language] + WORDS.pause[language];
  const steps = stepsOf(row, content).map((step) => describeStep(content, step, level, language));
  const sentence = steps
    .join(WORDS.also[language])
    .replaceAll('{other}', inLanguage(otherUnitOf(row.trigger), language));
  return `${opening}${sentence}.${describeLimit(row, language)}`;
}
