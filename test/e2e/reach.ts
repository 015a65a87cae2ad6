import type { Page } from '@playwright/test';
import { expect } from './app';

/** Enough to pass every kind of control on a screen, without going through each row of a list. */
const STOPS = 30;

/** Fails if the page scrolls sideways, or a control lies where no scrolling would show all of it. */
export async function expectWithinReach(page: Page) {
  const faults = await page.evaluate(() => {
    const sideways = [...document.querySelectorAll('html, body, main, .screen, dialog, .body')]
      .filter((area) => area.scrollWidth > area.clientWidth + 1)
      .map((area) => `${area.localName}.${area.classList[0]} is wider than its room`);

    const AXES = [
      ['overflowX', 'left', 'right'],
      ['overflowY', 'top', 'bottom'],
    ] as const;
    const isCut = (control: Element, [overflow, from, to]: (typeof AXES)[number]) => {
      let box = control.getBoundingClientRect();
      const outside = (frame: DOMRect) => box[from] < frame[from] - 1 || box[to] > frame[to] + 1;
      for (let area = control.parentElement; area; area = area.parentElement) {
        const [style, frame] = [getComputedStyle(area)[overflow], area.getBoundingClientRect()];
        // What scrolls is within reach if its scrolling area is.
        if (style === 'auto') box = frame;
        else if (style !== 'visible' && outside(frame)) return true;
        if (area.matches('dialog, [popover]')) break;
      }
      return outside(new DOMRect(0, 0, innerWidth, innerHeight));
    };
    const cut = [...document.querySelectorAll('button, input, select, textarea, summary')]
      .filter((control) => control.checkVisibility() && AXES.some((axis) => isCut(control, axis)))
      .map((control) => `“${control.ariaLabel ?? control.textContent}” is cut off`);
    return [...sideways, ...cut];
  });
  expect(faults).toEqual([]);
}

/** Tabs through the screen, or the dialog on top. Each stop must show a ring, and not be covered. */
export async function expectFocusSeen(page: Page) {
  const seen = await page.evaluateHandle(() => new Set<Element>());
  for (let presses = 0; presses < STOPS; presses++) {
    await page.keyboard.press('Tab');
    const stop = await seen.evaluate((seen) => {
      const control = document.activeElement!;
      if (control === document.body || seen.has(control)) return null;
      seen.add(control);
      const ringed = [control, control.parentElement!, ...control.children].some((each) => {
        const { outlineStyle, opacity } = getComputedStyle(each);
        return outlineStyle !== 'none' && opacity !== '0';
      });
      const { x, y, width, height } = control.getBoundingClientRect();
      const shown = [0.1, 0.5, 0.9].some((down) =>
        control.contains(document.elementFromPoint(x + width / 2, y + height * down)),
      );
      return { name: control.ariaLabel ?? control.textContent, ringed, shown };
    });
    if (!stop) return;
    expect(stop).toEqual({ name: stop.name, ringed: true, shown: true });
  }
}
