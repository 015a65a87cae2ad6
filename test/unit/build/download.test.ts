import { zipSync } from 'fflate';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import manifest from '../../../package.json';
import { InstallFailure } from '../../../build/download-failure.js';

const VERSION = manifest.devDependencies.electron;
const ZIP_NAME = `electron-v${VERSION}-${process.platform}-${process.arch}.zip`;
const PROGRAMS = ['electron', 'electron.exe', 'Electron.app/Contents/MacOS/Electron'];
const ZIP = zipSync(
  {
    ...Object.fromEntries(PROGRAMS.map((name) => [name, Buffer.from('program')])),
    version: Buffer.from(VERSION),
    filler: Buffer.alloc(23e6),
  },
  { level: 0 },
);
const serveZip: RequestListener = (_, reply) =>
  reply.writeHead(200, { 'content-length': ZIP.length }).end(ZIP);

describe('Electron’s own installer, on a mirror', () => {
  let root: string;
  let mirror: Server;
  let address: string;
  let answer: RequestListener;
  let requests: string[];

  function write(path: string, text: string) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }

  /** A checkout of the scripts alone, whose Electron has the checksum of `ZIP`. */
  beforeEach(async () => {
    root = mkdtempSync(join(tmpdir(), 'boxcars-download-'));
    const scripts = manifest.files.filter((file) => file.startsWith('build/'));
    const installer = ['package.json', 'index.js', 'install.js'].map(
      (file) => `node_modules/electron/${file}`,
    );
    for (const file of ['package.json', ...scripts, ...installer]) cpSync(file, join(root, file));
    for (const scope of ['node_modules/@electron', 'node_modules/@electron-internal']) {
      symlinkSync(resolve(scope), join(root, scope), 'junction');
    }
    const sum = createHash('sha256').update(ZIP).digest('hex');
    write('node_modules/electron/checksums.json', JSON.stringify({ [ZIP_NAME]: sum }));

    [answer, requests] = [serveZip, []];
    mirror = createServer((request, reply) => {
      requests.push(request.url!);
      answer(request, reply);
    });
    await once(mirror.listen(0, '127.0.0.1'), 'listening');
    address = `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`;
  });

  afterEach(() => {
    mirror.close();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  });

  /** With none of this computer's settings, and no PATH on which to find micromamba. */
  function find(more: NodeJS.ProcessEnv = {}) {
    const script = `
      import { findRuntime } from './build/runtime.js';
      import { finishWith } from './build/shell.js';
      await finishWith(async () => (console.log((await findRuntime()).executable), 0));`;
    const env = {
      ELECTRON_MIRROR: address,
      electron_config_cache: join(root, 'zips'),
      XDG_CACHE_HOME: join(root, 'cache'),
      PATH: '',
      ...more,
    };
    return new Promise<{ failed: boolean; found: string; said: string }>((done) =>
      execFile(
        process.execPath,
        ['--no-warnings', '--input-type=module', '--eval', script],
        { cwd: root, env },
        (error, found, said) => done({ failed: !!error, found: found.trim(), said }),
      ),
    );
  }

  async function refusal(more?: NodeJS.ProcessEnv) {
    const { failed, said } = await find(more);
    expect(failed, said).toBe(true);
    expect(said).toContain('ELECTRON_EXEC_PATH');
    expect(said).not.toMatch(/^\s+at /m);
    expect(existsSync(join(root, 'node_modules/electron/path.txt'))).toBe(false);
    return said;
  }

  test('shows its progress, and downloads once', async () => {
    const { found, said } = await find();
    expect(said.split('\n')).toEqual([
      ...[0, 10, 20, 23].map((done) => `Downloading Electron: ${done} of 23 MB`),
      `Using Electron ${VERSION}.`,
      '',
    ]);
    expect(readFileSync(found, 'utf8')).toBe('program');
    expect(await find()).toEqual({ failed: false, found, said: `Using Electron ${VERSION}.\n` });
    expect(requests).toEqual([`/v${VERSION}/${ZIP_NAME}`]);
  });

  test.each<[string, RequestListener, RegExp]>([
    [
      'hangs up',
      (request) => request.socket.destroy(),
      /cannot be reached.*\n.*\n.*UND_ERR_SOCKET/,
    ],
    ['lacks the file', (_, reply) => reply.writeHead(404).end(), /server refused.*\n.*404.*\.zip/],
    ['sends a page', (_, reply) => reply.end('<h1>Sign in</h1>'), /does not match its checksum/],
    [
      'stops halfway',
      (_, reply) =>
        reply
          .writeHead(200, { 'content-length': ZIP.length })
          .write(ZIP.subarray(0, 12e6), () => reply.destroy()),
      /connection broke/,
    ],
  ])('says so when the mirror %s, and succeeds later', async (_, fault, message) => {
    answer = fault;
    expect(await refusal()).toMatch(message);
    answer = serveZip;
    expect((await find()).failed).toBe(false);
  });

  test('goes through a proxy that is set, and says when it refuses', async () => {
    answer = (_, reply) => reply.writeHead(407).end();
    mirror.on('connect', (_, socket) => socket.end('HTTP/1.1 407 Who is it\r\n\r\n'));
    const secure = address.replace('http', 'https');
    const said = await refusal({ ELECTRON_MIRROR: secure, HTTPS_PROXY: address });
    expect(said).toMatch(/the proxy refused[^]*407/);
  });

  test('names the download when the unpacker may not be loaded', async () => {
    write('block.cjs', "process.dlopen = () => { throw new Error('Blocked by a policy.'); };");
    const said = await refusal({ NODE_OPTIONS: '--require ./block.cjs' });
    expect(said).toContain('would not load the program that unpacks it');
    expect(said).not.toMatch(/internet|npm has a bug/);
    expect(readFileSync(/the download is (.+)/.exec(said)![1]!).equals(ZIP)).toBe(true);
  });

  test('gives the unpacker’s own words for a cause that it does not know', async () => {
    write('node_modules/electron/dist', 'a file in the way');
    expect(await refusal()).toMatch(/Electron could not be installed\.\n.*os error \d+/);
  });

  test('takes the older Electron only when the fault is beyond this computer', async () => {
    write('cache/boxcars/electron-41.1.0/electron', 'older');
    answer = (_, reply) => reply.writeHead(503).end();
    const { found, said } = await find();
    expect(readFileSync(found, 'utf8')).toBe('older');
    expect(said).toMatch(/503[^]*Using Electron 41\.1\.0 from conda-forge instead/);

    answer = (_, reply) => reply.end('altered');
    expect(await refusal()).toContain('checksum');
  });

  test('says why an installed Boxcars could not fetch the installer', async () => {
    rmSync(join(root, 'node_modules/electron'), { recursive: true });
    answer = (_, reply) => reply.writeHead(403).end();
    const npm = { npm_config_registry: address, npm_config_cache: join(root, 'npm') };
    // A folder for the older Electron, so that micromamba, which is on this PATH, is not asked.
    write('cache/boxcars/electron-41.1.0/electron', 'older');
    const { said } = await find({ ...npm, PATH: process.env.PATH, ComSpec: process.env.ComSpec });
    expect(said).toMatch(/the server refused[^]*E403/);
  });
});

describe('faults that cannot be had on demand', () => {
  const coded = (code: string, message: string) => Object.assign(new Error(message), { code });
  const fetching = (cause: Error) => new TypeError('fetch failed', { cause });
  const NO_NAME = fetching(coded('ENOTFOUND', 'getaddrinfo ENOTFOUND example.invalid'));

  test.each<[NodeJS.Platform, unknown, string, boolean]>([
    ['linux', NO_NAME, 'Connect to the internet', true],
    ['win32', fetching(coded('EACCES', 'connect EACCES')), 'Connect to the internet', true],
    ['darwin', fetching(coded('SELF_SIGNED_CERT_IN_CHAIN', 'self-signed')), 'EXTRA_CA_CERTS', true],
    ['win32', fetching(coded('CERT_HAS_EXPIRED', 'certificate has expired')), 'clock', true],
    ['linux', coded('ENOSPC', 'ENOSPC: no space left on device, write'), 'disk is full', false],
    ['darwin', 'Error: No space left on device (os error 28)', 'disk is full', false],
    ['win32', 'Error: Espace insuffisant sur le disque. (os error 112)', 'disk is full', false],
    ['linux', coded('EACCES', "EACCES: denied, mkdir '/opt/x'"), 'permission to write', false],
    ['linux', 'Error: Permission denied (os error 13)', 'permission to write', false],
    ['win32', 'Error: Zugriff verweigert (os error 5)', 'permission to write', false],
    ['win32', 'Error: Cannot find native binding.', 'Smart App Control', false],
    ['darwin', 'Error [ERR_REQUIRE_ESM]: require() of ES Module', '22.12 or later', false],
    // The words of a path are not a cause.
    ['linux', coded('EACCES', "mkdir '/home/CERT/checksum/terminated'"), 'permission', false],
  ])('on %s: %s', (platform, error, advice, remote) => {
    const failure = new InstallFailure(error, {}, platform);
    expect(failure.message.split('\n')[0]).toContain(advice);
    expect(failure.remote).toBe(remote);
  });

  test('the proxy is named if one is set', () => {
    const { message } = new InstallFailure(NO_NAME, { https_proxy: 'http://example.invalid' });
    expect(message).toContain('cannot be reached through the proxy');
  });

  test('every address that was tried is shown', () => {
    const tries = ['::1', '127.0.0.1'].map((at) => coded('ECONNREFUSED', `ECONNREFUSED ${at}`));
    const { message } = new InstallFailure(fetching(new AggregateError(tries)), {});
    expect(message).toMatch(/\n {2}ECONNREFUSED ::1\n {2}ECONNREFUSED 127\.0\.0\.1$/);
  });
});
