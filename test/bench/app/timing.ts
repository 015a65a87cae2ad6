import type { Page } from '@playwright/test';
import type { App } from '../../e2e/app';
import { MatchPage } from '../../e2e/pages/match';

/** Milliseconds from `act` until `done` holds and the frame that shows it has been drawn. */
export function timed(page: Page, act: string, done: string): Promise<number> {
  return page.evaluate(`new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('What was being timed never ended.')), 60_000);
    const began = performance.now();
    const observer = new MutationObserver(() => {
      if (!(${done})) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    ${act};
  })`);
}

export const buttonCalled = (name: string) =>
  `[...document.querySelectorAll('main button')].find((b) => (b.ariaLabel ?? b.textContent.trim()) === '${name}')`;

const SAVED = `document.querySelector('main').textContent.includes('Saved')`;

/** Lets the dice land and the last frame go, as a person would. */
export const pause = (page: Page, ms = 150) => page.waitForTimeout(ms + Math.random() * 17);

/** The time of each roll of the match that is open. The last also records the result. */
export async function rolls(app: App) {
  const match = new MatchPage(app);
  const roll = `document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }))`;
  const times: number[] = [];
  await match.saved();
  while (await match.button('Finish').isVisible()) {
    await pause(app.page);
    times.push(await timed(app.page, roll, SAVED));
  }
  return times;
}
