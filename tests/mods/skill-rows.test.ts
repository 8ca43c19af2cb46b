import { describeSkill } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { isPlausible, refusal } from '../support/battles.ts';
import { battlesOn, count, dummy, engineWith, fighter, pluck, skill, zap } from '../support/skills.ts';

const engine = engineWith({
  skills: {
    chain: zap('hit', 'other', { cooldown: 2, also: 'chain-2' }),
    'chain-2': zap(undefined, 'column', { power: 20, powerPerLevel: 1, also: 'chain-3' }),
    'chain-3': zap(undefined, 'self', { power: 30, condition: 'fromRound', threshold: 3 }),
    gamble: zap('turnStart', 'opponents', { also: 'gamble-2' }),
    'gamble-2': zap(undefined, 'self', { chance: 25 }),
    wordy: zap('hit', 'other', { chance: 30, chancePerLevel: 5, power: 40, powerPerLevel: 7, cooldown: 3 }),
  },
});
const { play, sample } = battlesOn(engine);
const TRIALS = 2000;

describe('also', () => {
  test('rows follow with their own target and condition, at the skill’s level and cooldown', () => {
    const { log } = play([fighter('a', 1, { skills: ['chain:3'] })], [dummy('x', 1), dummy('y', 2)], 3);
    const added = log
      .filter(({ cause }) => cause)
      .map(({ round, targetId, damage }) => `${round}: ${targetId} ${damage}`);
    expect(added).toEqual(['1: x 10', '1: y 22', '3: x 10', '3: y 22', '3: a 30']);
  });

  test('a row rolls its own chance', () => {
    const logs = sample(TRIALS, [fighter('a', 1, { skills: ['gamble'] })], [dummy('x', 1)]);
    const followed = count(logs, (log) => log[1].targetId === 'a');
    expect(isPlausible(followed, TRIALS, 0.25)).toBe(true);
  });
});

describe('a bad row is refused with its column and cause', () => {
  const aura = (cells) => skill('always', 'self', 'aura', { stat: 'attack', power: 5, ...cells });

  test.each([
    [zap('sometimes', 'self'), /column trigger: .*"sometimes"/],
    [zap('hit', 'everyone'), /column target: .*"everyone"/],
    [skill('hit', 'self', 'explode'), /column effect: .*"explode"/],
    [zap('hit', 'self', { chance: 101 }), /column chance: .*101/],
    [skill('hit', 'other', 'strike'), /column power: is missing/],
    [skill('hit', 'other', 'status'), /column status: is missing/],
    [skill('hit', 'other', 'status', { status: 'sleepy' }), /column status: .*"sleepy"/],
    [skill('hit', 'self', 'summon', { power: 10 }), /column unit: is missing/],
    [skill('always', 'self', 'aura', { power: 10 }), /column stat: is missing/],
    [zap('hit', 'self', { condition: 'hpBelow' }), /column threshold: is missing/],
    [zap('hit', 'self', { threshold: 50 }), /column threshold: no condition/],
    [zap('turnStart', 'row'), /column target: .*no other unit/],
    [zap('always', 'opponents'), /column effect: .*cannot be undone/],
    [aura({ target: 'weakestAlly' }), /column target: .*always/],
    [aura({ chance: 50 }), /column trigger: .*no condition or chance/],
    [zap(undefined, 'self', { cooldown: 2 }), /column trigger: is missing/],
    [zap('hit', 'self', { also: 'nowhere' }), /column also: .*"nowhere"/],
    [zap('hit', 'self', { also: 'led' }), /column also: .*trigger of its own/],
    [zap(undefined, 'self', { also: 'bad' }), /column also: a cycle/],
    [zap('turnStart', 'self', { also: 'tail' }), /column also: in "tail": .*no other unit/],
  ])('%j', (bad, message) => {
    const skills = { bad, led: zap('hit', 'self'), tail: zap(undefined, 'other') };
    expect(refusal(() => engineWith({ skills }))).toMatch(message);
  });

  test.each([
    ['reflect', 'hurt'],
    ['empower', 'attacking'],
    ['pierce', 'attacking'],
    ['focus', 'aiming'],
    ['guard', 'allyTargeted'],
    ['lifesteal', 'hit or critical or kill'],
    ['revive', 'lethal'],
    ['aura', 'always'],
  ])('%s needs the trigger %s', (effect, triggers) => {
    const bad = skill('dodge', 'self', effect, { power: 10, stat: 'attack' });
    expect(refusal(() => engineWith({ skills: { bad } }))).toContain(`works only with the trigger ${triggers}`);
  });
});

describe('describeSkill', () => {
  const { content } = engine;

  test.each([
    ['en', /^[A-Z][^가-힣]+\.$/],
    ['ko', /[가-힣].*\.$/],
  ])('leaves no gap in any skill in %s', (language, sentence) => {
    const skills = content.tables.get('skills').filter(({ trigger }) => trigger);
    expect(pluck(skills, 'id')).toContain('cleave');
    for (const { id } of skills) {
      for (const level of [1, 10]) {
        const text = describeSkill(content, id, level, language);
        expect(text, id).toMatch(sentence);
        expect(text, id).not.toMatch(/[{}]|undefined|NaN| {2}/);
      }
    }
  });

  test.each([
    ['en', ['40', '30', '3'], ['54', '40', '3']],
    ['ko', ['30', '40', '3'], ['40', '54', '3']],
  ])('gives the chance, power and cooldown of a level in %s', (language, first, third) => {
    const numbers = (level) => describeSkill(content, 'wordy', level, language).match(/\d+/g);
    expect([numbers(1), numbers(3)]).toEqual([first, third]);
  });

  test.each([
    ['nimble', 'While it stands, it dodges 12% more often.'],
    ['dread', 'While it stands, every opponent has 8% less attack.'],
    ['counter', 'When hit, strikes the attacker for 70% damage, 35% of the time.'],
    ['first-blood', 'When attacking, if the target is unhurt, deals 50% more damage.'],
    ['hex-of-delay', 'On a hit, makes the skills of the target ready 1 round later, 50% of the time.'],
  ])('words %s as a person would', (id, text) => {
    expect(describeSkill(content, id)).toBe(text);
  });

  test('includes the rows that follow', () => {
    expect(describeSkill(content, 'chain', 1, 'en')).toMatch(/10%.*then.*20%.*then.*30%/);
  });

  test('refuses an unknown skill', () => {
    expect(() => describeSkill(content, 'no-such-skill')).toThrow('no-such-skill');
  });
});
