import { useSite, withoutWebGl } from './site.ts';
import { useClockedGame } from './town-page.ts';

/** Gives a way to open the start of a tour from `screens.ts`. */
export function useTours() {
  const openSite = useSite();
  const openGame = useClockedGame(openSite);
  return async function start({ save, route, options: own }, given) {
    const options = { ...own, ...given };
    const page = await (save ? openGame(save, options) : openSite(route, { beforeLoad: withoutWebGl, ...options }));
    // The advice after a defeat takes seconds of battles, and far longer on a busy machine.
    page.setDefaultTimeout(40_000);
    await page.locator('main :is(button, select)').first().waitFor({ state: 'attached' });
    return page;
  };
}

/** Runs in the page. Waits for lazy parts, and ends every animation that has an end. */
export async function settled() {
  do {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  } while (document.documentElement.matches('[data-loading]'));
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Number.POSITIVE_INFINITY) animation.finish();
  }
}

/** Presses the browser's Back until nothing is open. Each press must close something. */
export async function goBackToStart(page) {
  const countOpen = () => page.locator('dialog:modal, .sheet').count();
  for (let open = await countOpen(); open > 0; open = await countOpen()) {
    await page.waitForFunction((depth) => history.state?.depth >= depth, open);
    await page.evaluate(() => history.back());
    await page.waitForFunction((count) => document.querySelectorAll('dialog:modal, .sheet').length < count, open);
  }
}
