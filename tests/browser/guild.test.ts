import { expect, test } from 'vitest';
import { patrolYield, trainingGold } from '../../src/game/long-game.ts';
import { DESKTOP } from '../support/browser.js';
import { edited, gameWith, MONDAY, townSave } from '../support/game.ts';
import { seriousAxeFindings } from '../support/site.ts';
import {
  button,
  comeBackAt,
  enter,
  inStore,
  insist,
  press,
  see,
  stored,
  useClockedGame,
} from '../support/town-page.ts';

const open = useClockedGame();
const game = gameWith();
const HOUR = 3_600_000;

function inTown(change = () => undefined) {
  return edited(townSave(game), (draft) => {
    draft.hintsSeen.push('ending');
    change(draft);
  });
}

async function closePrize(page, title) {
  await page.getByRole('dialog', { name: title }).getByRole('button', { name: 'Close' }).click();
  await inStore(page, ({ report }) => report).toBeUndefined();
}

test('the patrol gathers before the player’s eyes, stops at its cap, and gains nothing from a clock set back', async () => {
  const save = inTown();
  const page = await open(save);
  await enter(page, 'Guild', 'Patrol');
  await see(page, 'The cart is full');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await press(page, 'Collect');
  await closePrize(page, 'The patrol is back');
  const full = patrolYield(game, save, 12);
  expect(await stored(page)).toMatchObject({ gold: save.gold + full.gold, expPool: full.exp });

  await page.clock.fastForward('01:30:00');
  await see(page, '1h 30m / 12h');
  await comeBackAt(page, MONDAY.time - 20 * HOUR);
  await see(page, /^0m \/ 12h/);
  await insist(page, 'Collect');
  await see(page, 'The patrol has found nothing yet.');
  await comeBackAt(page, MONDAY.time + 30 * HOUR);
  await see(page, '12h / 12h');
});

test('training raises one class a level, even on a double tap, and refuses a short purse', async () => {
  const first = trainingGold(game, inTown(), 'mage');
  const page = await open(inTown((draft) => Object.assign(draft, { gold: 10 * first, training: { archer: 5 } })));
  await enter(page, 'Guild', 'Training');
  await button(page, /^Train Mage/).dblclick();
  await inStore(page, ({ training, gold }) => [training, gold]).toEqual([{ mage: 1, archer: 5 }, 9 * first]);
  await insist(page, /^Train Archer/);
  await see(page, 'Not enough gold.');
  expect((await stored(page)).training).toEqual({ mage: 1, archer: 5 });
  expect(await seriousAxeFindings(page)).toEqual([]);
});

test('research opens along its lines, and a confirmed reset refunds it', async () => {
  const { levels } = game.research.get('whetstones');
  const save = inTown();
  const page = await open(save, { viewport: DESKTOP });
  await enter(page, 'Guild', 'Research');
  await press(page, /^Weak Spots/);
  await see(page, 'First finish: Whetstones');
  expect(await page.locator('.branch-links path').count()).toBe(game.research.all.flatMap(({ needs }) => needs).length);
  await press(page, /^Whetstones/);
  for (let level = 1; level <= levels; level++) {
    await page.clock.fastForward(1000);
    await press(page, /^Study/);
    await button(page, `Whetstones ${level}/${levels}`).waitFor();
  }
  await button(page, /^Weak Spots 0/).waitFor();
  expect(await page.locator('.branch-links [data-lit="true"]').count()).toBe(2);
  expect(await seriousAxeFindings(page)).toEqual([]);

  await press(page, /^Reset$/);
  await press(page, 'Back');
  expect((await stored(page)).research).toEqual({ whetstones: levels });
  await press(page, /^Reset$/);
  await press(page, 'Reset and refund');
  await inStore(page, ({ research, gold }) => [research, gold]).toEqual([{}, save.gold]);
});

test('treasures are upgraded with copies, and come from found and bought chests', async () => {
  const { featStep } = game.treasures.get('golden-acorn');
  const page = await open(
    inTown((draft) => {
      draft.gems = game.settings.chestGems;
      draft.items['treasure-chest'] = 2;
      draft.treasures['golden-acorn'] = { level: 1, copies: 1, feats: featStep + 3 };
    }),
  );
  const held = ({ treasures }) => Object.values(treasures).reduce((sum, { copies }) => sum + 1 + copies, 0);
  await enter(page, 'Guild', 'Treasures');
  await see(page, 'each at 11.1%');
  await see(page, `Victories 3/${featStep}`);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await press(page, /^Golden Acorn Upgrade/);
  await inStore(page, ({ treasures }) => treasures['golden-acorn']).toMatchObject({ level: 2, copies: 0 });

  await press(page, 'Open found (2)');
  await closePrize(page, 'Treasure!');
  expect(held(await stored(page))).toBe(3);
  await press(page, /^Buy a chest/);
  await inStore(page, (save) => [held(save), save.gems]).toEqual([4, 0]);
});
