import type { Locator, Page } from '@playwright/test';
import { expect } from './app';

const MOST_STOPS = 120;

/** Presses Tab (or Shift+Tab) until the focus is on `target` or inside it. Returns the presses. */
export async function tabTo(target: Locator, key: 'Tab' | 'Shift+Tab' = 'Tab'): Promise<number> {
  await expect(target).toBeVisible();
  for (let presses = 0; presses <= MOST_STOPS; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) {
      return presses;
    }
    await target.page().keyboard.press(key);
  }
  throw new Error(`${MOST_STOPS} presses of ${key} did not reach ${target}`);
}

/** Tabs to a control and presses a key on it. */
export async function activate(target: Locator, key = 'Enter') {
  await expect(target).toBeEnabled();
  await tabTo(target);
  await target.page().keyboard.press(key);
}

/** Tabs to a field and types over what it holds. */
export async function typeInto(field: Locator, text: string) {
  await tabTo(field);
  await field.page().keyboard.press('ControlOrMeta+A');
  await field.page().keyboard.type(text);
}

/** Tabs to the group of a radio button or a tab, and arrows along to it. */
export async function arrowTo(option: Locator) {
  const { keyboard } = option.page();
  await tabTo(
    option.locator('xpath=ancestor::*[self::fieldset or @role="radiogroup" or @role="tablist"][1]'),
  );
  for (let presses = 0; presses < MOST_STOPS; presses++) {
    if (await option.evaluate((element) => element === document.activeElement)) return;
    await keyboard.press('ArrowRight');
  }
  throw new Error(`The arrow keys did not reach ${option}`);
}

/** Fails if the focus has dropped to the page, as it does when its control is taken away. */
export async function expectFocusKept(page: Page) {
  await expect
    .poll(() => page.evaluate(() => document.activeElement !== document.body), {
      message: 'something has the focus',
    })
    .toBe(true);
}
