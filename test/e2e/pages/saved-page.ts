import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { pathToFileURL } from 'node:url';
import { expect, type App } from '../app';

declare global {
  /** In the main process: every address that a saved page has asked for. */
  var savedPageRequests: string[];
}

/**
 * Opens a saved page in a browser window with a session of its own, where none of the app's own
 * protections apply. A request for anything but the file is noted and cancelled.
 */
export async function openSavedPage(app: App, path: string, width = 1280): Promise<Page> {
  const url = pathToFileURL(path).href;
  const opened = app.electron.waitForEvent('window');
  await app.electron.evaluate(
    async ({ BrowserWindow, session }, { url, width }) => {
      const own = session.fromPartition('saved-page');
      own.setSpellCheckerEnabled(false);
      own.setSpellCheckerLanguages([]);
      globalThis.savedPageRequests = [];
      own.webRequest.onBeforeRequest((request, decide) => {
        const cancel = !request.url.startsWith('data:') && request.resourceType !== 'mainFrame';
        if (cancel) savedPageRequests.push(request.url);
        decide({ cancel });
      });
      const webPreferences = { session: own, spellcheck: false };
      await new BrowserWindow({ width, height: 800, webPreferences }).loadURL(url);
    },
    { url, width },
  );
  const page = await opened;
  await page.setViewportSize({ width, height: 800 });
  await page.evaluate(() => document.fonts.ready);
  return page;
}

/** What the page opened last has asked for, beyond itself. */
export function requestsOfSavedPage(app: App): Promise<string[]> {
  return app.electron.evaluate(() => savedPageRequests);
}

/** Unfolds everything, and expects only brackets and wide tables to scroll sideways on a phone. */
export async function expectFitsPhone(page: Page) {
  await page.setViewportSize({ width: 360, height: 740 });
  const overflowing = await page.evaluate(() => {
    for (const details of document.querySelectorAll('details')) details.open = true;
    const { clientWidth } = document.documentElement;
    return [...document.querySelectorAll('body *:not(.scroll *)')]
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return (
          left < 0 ||
          right > clientWidth + 0.5 ||
          (element.scrollWidth > clientWidth && !element.matches('.scroll'))
        );
      })
      .map((element) => element.outerHTML.slice(0, 120));
  });
  expect(overflowing).toEqual([]);
}

export async function expectAccessiblePage(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations.map(({ id, nodes }) => `${id} at ${nodes[0]?.html}`);
    expect(found, `axe violations in the ${colorScheme} theme`).toEqual([]);
  }
}
