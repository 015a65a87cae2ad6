import { AxeBuilder } from '@axe-core/playwright';
import { _electron, test as base, expect } from '@playwright/test';
import type { ElectronApplication, Page } from '@playwright/test';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unwrap, type Result } from '../../src-shared/base/result';
import type { Bridge, Channel, MenuCommand, Replies, Request } from '../../src-shared/ipc/channels';
import type { Change } from '../../src-shared/library/change';
import { installStubs, type Stubs } from './stubs';

export { expect };
export { pdfText } from './pdf';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const THEMES = ['light', 'dark'] as const;

/**
 * The inspector interrupts whatever main is running, and holds the answer so weakly that a garbage
 * collection can lose it. So each call waits for a task of its own.
 */
function evaluateBetweenTasks(electron: ElectronApplication) {
  const evaluate = electron.evaluate.bind(electron);
  electron.evaluate = (work, argument?) => {
    const later = `return new Promise(setImmediate).then(() => (${work})(...given))`;
    return evaluate(new Function('...given', later) as never, argument);
  };
}

/** The real app, on a profile of its own. `page` and `electron` are new after each launch. */
export class App {
  electron!: ElectronApplication;
  page!: Page;
  readonly folder = mkdtempSync(join(tmpdir(), 'boxcars-'));
  readonly profile = join(this.folder, 'profile');
  /** Where save dialogs save. */
  readonly documents = join(this.folder, 'documents');
  /** Uncaught errors and console errors. A test that leaves any here fails. */
  readonly errors: string[] = [];
  private running = false;

  /** `program` is the executable and its first arguments; by default, this checkout. */
  constructor(private readonly program = [process.env.ELECTRON_EXEC_PATH, ROOT]) {
    mkdirSync(this.documents);
  }

  /** `files` are given to it as a double click would. */
  async launch({ files = [], env }: { files?: string[]; env?: object } = {}): Promise<Page> {
    const [executablePath, ...args] = this.program;
    if (!executablePath) throw new Error('Run the end-to-end tests with: npm run test:e2e');
    this.electron = await _electron.launch({
      executablePath,
      args: [...(args as string[]), `--data-dir=${this.profile}`, ...files],
      // The tests expect commas and Letter, wherever they run.
      env: { ...process.env, LC_ALL: 'en_US.UTF-8', LANGUAGE: '', ...env },
      // Playwright would otherwise hold the page in the light theme.
      colorScheme: null,
      timeout: 90_000,
    });
    evaluateBetweenTasks(this.electron);
    this.running = true;
    this.electron.on('close', () => (this.running = false));
    this.electron.context().setDefaultTimeout(30_000);
    this.electron.context().on('weberror', (event) => this.errors.push(`${event.error().stack}`));
    this.electron.context().on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });

    this.page = await this.pageAt('app://boxcars/');
    await this.page.waitForLoadState();
    // A call made while main is still starting can fail.
    await expect(() => installStubs(this.electron, this.documents)).toPass({ timeout: 30_000 });
    return this.page;
  }

  /** The hidden page that runs the database. */
  storePage(): Promise<Page> {
    return this.pageAt('app://store/');
  }

  /** Quits as a person would. */
  async quit() {
    if (this.running) await this.electron.close();
  }

  /** Ends the app and every process of its own, with no warning. */
  async kill() {
    await (
      await this.killer()
    )();
  }

  /** Gets ready to kill, so that the killing itself needs no word with the app. */
  async killer() {
    const child = this.electron.process();
    const pids = await this.electron.evaluate(({ app }) => app.getAppMetrics().map((p) => p.pid));
    return async () => {
      const ended = once(child, 'exit');
      for (const pid of pids) {
        try {
          process.kill(pid, 'SIGKILL');
        } catch {
          // It went with its parent.
        }
      }
      await ended;
      this.running = false;
    };
  }

  async restart(): Promise<Page> {
    await this.quit();
    return this.launch();
  }

  /** Starts again on an empty profile, as on another computer. Saved documents stay. */
  async relaunchAsNew(): Promise<Page> {
    await this.quit();
    rmSync(this.profile, { recursive: true });
    return this.launch();
  }

  /** Asks main as the window does. */
  attempt<C extends Channel>(channel: C, request: Request<C>): Promise<Result<Replies[C]>> {
    return this.page
      .evaluate(
        async ([channel, request]) => {
          const { boxcars } = window as unknown as { boxcars: Bridge };
          return JSON.stringify(await boxcars.ask(channel as Channel, JSON.parse(request)));
        },
        [channel, JSON.stringify(request)] as const,
      )
      .then(JSON.parse);
  }

  async ask<C extends Channel>(channel: C, request: Request<C>): Promise<Replies[C]> {
    return unwrap(await this.attempt(channel, request));
  }

  async overview() {
    const overview = await this.ask('library:overview', null);
    if (!overview) throw new Error('The library has a problem.');
    return overview;
  }

  /** Stores records, and loads the window again so that it shows them. */
  async seed(change: Change) {
    await this.ask('library:commit', { change });
    await this.page.reload();
    await this.page.getByRole('heading', { level: 1 }).first().waitFor();
  }

  async menu(command: MenuCommand) {
    await this.electron.evaluate(
      ({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(),
      command,
    );
  }

  /** What the next save dialog answers. Null cancels it. */
  async answerSave(path: string | null) {
    await this.electron.evaluate((_, path) => stubs.saveAnswers.push(path), path);
  }

  async answerOpen(path: string | null) {
    await this.electron.evaluate((_, path) => stubs.openAnswers.push(path), path);
  }

  stubs(): Promise<Stubs> {
    return this.electron.evaluate(() => stubs);
  }

  /** Does something that saves a file under its suggested name, and returns the file's path. */
  async saved(action: () => Promise<unknown>): Promise<string> {
    const listing = () =>
      readdirSync(this.documents)
        .filter((name) => /\.[a-z]+$/.test(name))
        .map((name) => join(this.documents, name))
        .map((path) => ({ path, version: `${path} ${statSync(path).mtimeMs}` }));
    const before = new Set(listing().map(({ version }) => version));
    const fresh = () => listing().find(({ version }) => !before.has(version))?.path;
    await action();
    await expect.poll(fresh, { message: 'a file is saved', timeout: 90_000 }).toBeDefined();
    return fresh()!;
  }

  async setTheme(theme: (typeof THEMES)[number]) {
    await this.ask('window:theme', theme);
    await this.page.waitForFunction(
      (theme) => matchMedia(`(prefers-color-scheme: ${theme})`).matches,
      theme,
    );
  }

  async setSize(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, [w, h]) => BrowserWindow.getAllWindows()[0]!.setContentSize(w, h),
      [width, height] as const,
    );
    await this.page.waitForFunction(
      ([w, h]) => innerWidth === w && innerHeight === h,
      [width, height],
    );
  }

  /** Runs axe on the screen as it stands, in both themes. */
  async expectAccessible() {
    for (const theme of THEMES.toReversed()) {
      await this.setTheme(theme);
      await this.settled();
      // The default mode opens a second page, which Electron cannot do.
      const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
      );
      expect(found, `axe violations in the ${theme} theme`).toEqual([]);
    }
  }

  async screenshot(path: string) {
    await this.settled();
    await this.page.screenshot({ path });
  }

  async dispose() {
    await this.quit();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Waits for fonts, and for every animation that has an end. */
  private async settled() {
    await this.page.waitForFunction(
      () =>
        document.fonts.status === 'loaded' &&
        document
          .getAnimations()
          .every((a) => a.playState !== 'running' || a.effect?.getTiming().iterations === Infinity),
    );
  }

  private async pageAt(origin: string): Promise<Page> {
    const find = () => this.electron.windows().find((page) => page.url().startsWith(origin));
    await expect.poll(() => !!find(), { timeout: 90_000, intervals: [25] }).toBe(true);
    return find()!;
  }
}

/** Runs a benchmark's work in an app of its own. */
export async function inApp<T>(work: (app: App) => Promise<T>): Promise<T> {
  const app = new App();
  try {
    await app.launch();
    return await work(app);
  } finally {
    await app.dispose();
  }
}

export const test = base.extend<{ app: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  app: async ({}, use, info) => {
    const app = new App();
    try {
      await app.launch();
      await use(app);
      if (info.status !== info.expectedStatus) {
        const path = info.outputPath('failure.png');
        await app.page.screenshot({ path, timeout: 5000 }).catch(() => undefined);
      }
    } finally {
      await app.dispose();
    }
    expect(app.errors, 'errors in the page').toEqual([]);
  },
});
