import { app, protocol, type WebPreferences } from 'electron';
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
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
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

export function servePages(): void {
  protocol.handle('app', async (request) => {
    const { pathname, search } = new URL(request.url);
    try {
      if (pathname.startsWith('/fonts/')) return await bundled('fonts', pathname.slice(6));
      return DEV_SERVER
        ? await relayed(DEV_SERVER + pathname + search, request)
        : await bundled('renderer', pathname);
    } catch {
      return new Response(null, { status: 404 });
    }
  });
}

async function bundled(folder: string, pathname: string): Promise<Response> {
  const root = builtPath(folder);
  const path = join(root, decodeURIComponent(pathname));
  if (!path.startsWith(root + sep)) return new Response(null, { status: 403 });
  return served(await readFile(path), TYPES.get(extname(path)));
}

async function relayed(url: string, request: Request): Promise<Response> {
  const reply = await fetch(url, { headers: { accept: request.headers.get('accept') ?? '*/*' } });
  return served(await reply.arrayBuffer(), reply.headers.get('content-type'), reply.status);
}

function served(body: BodyInit, type?: string | null, status = 200): Response {
  const headers = {
    'content-type': type ?? 'application/octet-stream',
    'content-security-policy': POLICY,
  };
  return new Response(body, { status, headers });
}
