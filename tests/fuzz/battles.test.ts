import { readdirSync, readFileSync } from 'node:fs';
import { checkReplay, createEngine, decodeLink, encodeLink, InputError, makeReplay, readReplay } from 'ninefold';
import { expect, test } from 'vitest';
import { accountOf } from '../../src/cli/account.ts';
import { fightBlock } from '../../src/cli/fight-block.ts';
import { parseJson } from '../../src/content/json.ts';
import { compressText } from '../../src/sim/replay/text-code.ts';
import { fuzz, mutateJsonText, mutateText } from './mutate.js';

const engine = createEngine({ lanes: 4 });
const refusals = [InputError];
const examples = readdirSync('examples')
  .filter((name) => name.endsWith('.json'))
  .map((name) => JSON.parse(readFileSync(`examples/${name}`, 'utf8')));
const steered = {
  rules: { chain: true, chainManual: true },
  heroes: [{ unit: 'warrior', cell: 2 }],
  enemies: [{ unit: 'wolf', cell: 1 }],
  commands: [
    { turn: 0, name: 'chain-tap', value: 1 },
    { turn: 1, name: 'reseed', value: 7 },
    { turn: 2, name: 'chain-follow-up', value: 0 },
    { turn: 3, name: 'chain-auto', value: 1 },
  ],
};
const battles = [...examples, steered, steered];
const replays = battles.map((battle) => makeReplay(engine, battle));

function watch(replay) {
  accountOf(engine, replay);
  checkReplay(engine, replay);
}

test('a battle file is refused, or gives a replay that can be read back', () => {
  fuzz({
    cases: 600,
    make: (dice) => mutateJsonText(dice, dice.pick(battles)),
    read: (text) => makeReplay(engine, parseJson(text)),
    use: (replay) => readReplay(JSON.parse(JSON.stringify(replay))),
    refusals,
  });
});

test('a bad line of a batch is refused alone', () => {
  const sound = JSON.stringify(steered);
  const expected = JSON.stringify(engine.runAll([steered])[0]);
  fuzz({
    cases: 300,
    make: (dice) => `${sound}\n${mutateJsonText(dice, dice.pick(battles))}\n${sound}\n`,
    read(text) {
      const { output, failures } = fightBlock(engine, { firstLine: 1, bytes: Buffer.from(text) }, false);
      const lines = output.trimEnd().split('\n');
      expect([lines[0], lines.at(-1)]).toEqual([expected, expected]);
      expect(failures.filter(({ isFault }) => isFault)).toEqual([]);
      if (failures.length > 0) throw InputError.at('', failures[0].error);
    },
    refusals,
  });
});

test('a replay is refused, or can be told and checked', () => {
  fuzz({
    cases: 300,
    make: (dice) => mutateJsonText(dice, dice.pick(replays)),
    read: (text) => readReplay(parseJson(text)),
    use: watch,
    refusals,
  });
});

test('so is a link, whether its text or its checksummed contents were changed', () => {
  const replay = replays.at(-1);
  fuzz({
    cases: 200,
    make: (dice) =>
      dice.below(3) === 0
        ? mutateText(dice, encodeLink(replay))
        : `nf1-${compressText(mutateJsonText(dice, replay), 2 ** 24)}`,
    read: (link) => readReplay(decodeLink(link)),
    use: watch,
    refusals,
  });
});
