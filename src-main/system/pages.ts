import {
  app,
  protocol,
  type ProtocolRequest,
  type ProtocolResponse,
  type WebPreferences,
} from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

export const WINDOW_PAGE = 'app://boxcars/src-renderer/index.html';

/**
 * The database belongs to this origin, so it can never change. It is not the window's origin,
 * which leaves the window no way to the data but through main.
 */
export const STORE_ORIGIN = 'app://store';
export const STORE_PAGE = `${STORE_ORIGIN}/src-main/store/index.html`;

const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;
/** Where the pages listen for reloads in development. */
export const DEV_SOCKET = DEV_SERVER?.replace(/^http/, 'ws');

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  `connect-src 'self' ${DEV_SOCKET ?? ''}`,
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
]);

export function builtPath(...parts: string[]): string {
  return join(app.getAppPath(), 'out', ...parts);
}

export function sandboxed(preload: 'window' | 'store'): WebPreferences {
  return {
    preload: builtPath('preload', `${preload}.cjs`),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    // It would download dictionaries.
    spellcheck: false,
    webgl: false,
  };
}

/** Must be called before the app is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges }]);
}

/**
 * Not through `protocol.handle`, which replaces this call: it loads Node's whole fetch stack before
 * it answers, and that is felt at every start. The origins are the same either way.
 */
export function servePages(): void {
  protocol.registerBufferProtocol('app', (request, reply) => {
    answer(request).then(reply, () => reply(served(NOTHING, null, 404)));
  });
}

const NOTHING = Buffer.alloc(0);

async function answer({ url, headers }: ProtocolRequest): Promise<ProtocolResponse> {
  const { pathname, search } = new URL(url);
  if (pathname.startsWith('/fonts/')) return bundled('fonts', pathname.slice(6));
  if (!DEV_SERVER) return bundled('renderer', pathname);
  const accept = headers.Accept ?? '*/*';
  const reply = await fetch(DEV_SERVER + pathname + search, { headers: { accept } });
  const body = Buffer.from(await reply.arrayBuffer());
  return served(body, reply.headers.get('content-type'), reply.status);
}

async function bundled(folder: string, pathname: string): Promise<ProtocolResponse> {
  const root = builtPath(folder);
  const path = join(root, decodeURIComponent(pathname));
  if (!path.startsWith(root + sep)) return served(NOTHING, null, 403);
  return served(await readFile(path), TYPES.get(extname(path)));
}

function served(data: Buffer, type?: string | null, statusCode = 200): ProtocolResponse {
  const [mimeType = 'application/octet-stream'] = type?.split(';') ?? [];
  const headers = { 'content-security-policy': POLICY };
  return { data, mimeType, charset: 'utf-8', statusCode, headers };
}
