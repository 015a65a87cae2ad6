import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { NO_RECORDS, smallLibrary, TEAMS } from '../fixtures/library';
import { App, expect, ROOT, test } from './app';
import { MatchPage } from './pages/match';
import { PrintPage } from './pages/print';
import { storedIn } from './pages/storage';

test('the window has no Node, no database and no way out but the bridge', async ({ app }) => {
  await app.seed({ put: { teams: TEAMS } });
  const seen = await app.page.evaluate(async () => ({
    node: ['require', 'process', 'Buffer'].filter((name) => name in window),
    bridge: Object.keys((window as unknown as { boxcars: object }).boxcars),
    databases: await indexedDB.databases(),
    popup: window.open('app://boxcars/src-renderer/index.html'),
    notifications: await Notification.requestPermission(),
  }));
  expect(seen).toEqual({
    node: [],
    bridge: ['ask', 'on', 'locale'],
    databases: [],
    popup: null,
    notifications: 'denied',
  });
  const store = await app.storePage();
  expect(await store.evaluate(() => 'boxcars' in window || 'require' in window)).toBe(false);
});

test('a request that does not fit its channel is refused, and changes nothing', async ({ app }) => {
  const { teams, tournaments } = smallLibrary();
  const nameless = { ...teams[1]!, name: '' };
  const change = { put: { tournaments, teams: [teams[0]!, nameless] } };
  expect(await app.attempt('library:commit', { change })).toMatchObject({
    ok: false,
    reason: expect.stringContaining('change › put › teams › 1 › name'),
  });
  expect(await app.attempt('toString' as never, null as never)).toEqual({
    ok: false,
    reason: 'There is no request called “toString”.',
  });
  expect((await app.attempt('tournament:get', 7 as never)).ok).toBe(false);
  expect(await app.attempt('backup:restore', '../window.json')).toMatchObject({
    reason: expect.stringContaining('no such backup'),
  });
  expect(await storedIn(app)).toEqual(NO_RECORDS);
});

test('neither a page nor its session can reach a server', async ({ app }) => {
  let visits = 0;
  const server = createServer((_, reply) => reply.end(`${++visits}`)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  try {
    expect(await (await fetch(url)).text()).toBe('1');
    const fromPage = (url: string) => fetch(url).then(() => 'reached', String);
    expect(await app.page.evaluate(fromPage, url)).toContain('Failed to fetch');
    await expect.poll(() => app.errors.join()).toContain('Content Security Policy');
    const fromSession = await app.electron.evaluate(
      ({ net }, url) => net.fetch(url).then(() => 'reached', String),
      url,
    );
    expect(fromSession).toContain('ERR_BLOCKED_BY_CLIENT');
    expect(visits).toBe(1);
    app.errors.length = 0;
  } finally {
    server.close();
  }
});

test('playing and printing ask nothing of the network', async ({ app: first }) => {
  await first.quit();
  const log = join(first.folder, 'net-log.json');
  const app = new App([process.env.ELECTRON_EXEC_PATH, ROOT, `--log-net-log=${log}`]);
  try {
    await app.launch();
    const match = new MatchPage(app);
    await match.startQuickMatch();
    await match.finish();
    const print = new PrintPage(app);
    await print.open();
    await print.save();
  } finally {
    await app.dispose();
  }
  const { constants, events } = JSON.parse(readFileSync(log, 'utf8'));
  const names = new Map(Object.entries(constants.logEventTypes).map(([name, id]) => [id, name]));
  const traffic = /^(URL_REQUEST_START_JOB|HOST_RESOLVER_MANAGER_REQUEST|(TCP|UDP)_CONNECT)$/;
  expect([...names.values()].filter((name) => traffic.test(name))).toHaveLength(4);
  expect(events.filter(({ type }: { type: number }) => traffic.test(names.get(type)!))).toEqual([]);
});

test('pages come with their content security policy, and only from the build', async ({ app }) => {
  const reply = (path: string) =>
    app.page.evaluate(async (path) => {
      const { status, headers } = await fetch(path);
      return { status, policy: headers.get('content-security-policy') };
    }, path);
  expect(await reply('/src-renderer/index.html')).toEqual({
    status: 200,
    policy: expect.stringContaining("default-src 'none'"),
  });
  expect((await reply('/..%2f..%2fpackage.json')).status).toBe(403);
  expect(app.errors.splice(0)).toEqual([expect.stringContaining('403')]);
});
