import { SetupError } from './shell.js';

/**
 * @typedef {object} Cause
 * @property {RegExp} signs What Node, Electron's installer or npm says when this is the cause.
 * @property {string} advice
 * @property {true} [remote] Whether the fault lies beyond this computer.
 */

/**
 * The first that fits is taken. The unpacker gives the system's words, which Windows translates, so
 * there its error numbers count too.
 * @param {NodeJS.ProcessEnv} env @param {NodeJS.Platform} platform @returns {Cause[]}
 */
function causes(env, platform) {
  const windows = platform === 'win32';
  return [
    {
      signs: windows ? /ENOSPC|os error (39|112)\)/ : /ENOSPC|EDQUOT|No space left|quota exceeded/i,
      advice: 'the disk is full. Free about 500 MB, then try again.',
    },
    {
      signs: /native binding|ERR_DLOPEN_FAILED/,
      advice: `the system would not load the program that unpacks it.${
        windows ? ' Smart App Control, or a policy of your organisation, does this.' : ''
      }`,
    },
    {
      signs: /ERR_REQUIRE_ESM/,
      advice: 'this version of Node cannot run its installer. Use 20.19, or 22.12 or later.',
    },
    {
      signs: /Generated checksum for|EINTEGRITY/,
      advice:
        'the download does not match its checksum, and was thrown away. A proxy, a mirror or a ' +
        'Wi-Fi sign-in page may have changed it. Try again, or on another network.',
    },
    {
      signs: /CERT_|_CERT\b|UNABLE_TO_VERIFY/,
      advice:
        'the server’s certificate is not trusted. Check this computer’s clock. If your network ' +
        'inspects traffic, set NODE_EXTRA_CA_CERTS to the file of its certificate.',
      remote: true,
    },
    {
      signs: /Proxy response|Response code 407|E407/,
      advice: 'the proxy refused. Check HTTPS_PROXY, which may need a name and a password.',
      remote: true,
    },
    {
      signs: /Response code \d|\bE[45]\d\d\b/,
      advice: 'the server refused. Try again later, or set ELECTRON_MIRROR to another.',
      remote: true,
    },
    {
      signs: /^terminated$|UND_ERR_BODY_TIMEOUT/m,
      advice: 'the connection broke before the download ended. Try again.',
      remote: true,
    },
    {
      // Before permissions, because a firewall's refusal is EACCES or EPERM too.
      signs: /fetch failed|ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH/,
      advice: hasProxy(env)
        ? 'the server cannot be reached through the proxy. Check HTTPS_PROXY and HTTP_PROXY.'
        : 'the server cannot be reached. Connect to the internet, or set HTTPS_PROXY to your proxy.',
      remote: true,
    },
    {
      signs: windows
        ? /EACCES|EPERM|EBUSY|os error (5|32)\)/
        : /EACCES|EPERM|EROFS|Permission denied|not permitted|Read-only file/,
      advice:
        'permission to write was refused. Make sure that the folder is yours, and that no other ' +
        'program, such as a virus scanner, holds it.',
    },
  ];
}

/** @param {NodeJS.ProcessEnv} env */
export function hasProxy(env) {
  return ['https_proxy', 'http_proxy'].some((name) => env[name] || env[name.toUpperCase()]);
}

/** Why Electron could not be installed: the cause, a remedy, and the words of whatever failed. */
export class InstallFailure extends SetupError {
  /**
   * @param {unknown} error An error, or what a program printed as it failed.
   * @param {NodeJS.ProcessEnv} [env]
   * @param {NodeJS.Platform} [platform]
   */
  constructor(error, env = process.env, platform = process.platform) {
    const lines = [...new Set(linesOf(error))];
    const cause = causes(env, platform).find(({ signs }) => signs.test(lines.join('\n')));
    // The unpacker blames its failure to load on npm, and advises deleting the lock file.
    const details = lines.map((line) => `  ${line.replace(/ npm has a bug .*/, '')}`);
    const opening = `Electron could not be installed${cause ? `: ${cause.advice}` : '.'}`;
    super([opening, ...details].join('\n'));
    this.remote = cause?.remote ?? false;
  }
}

/**
 * A failed `fetch` says only "fetch failed", and keeps the reason in its causes.
 * @param {unknown} error @returns {string[]}
 */
function linesOf(error) {
  if (!(error instanceof Error)) {
    return String(error ?? '')
      .split(/\r?\n/)
      .filter((line) => line.trim() !== '' && !/^\s+at /.test(line));
  }
  const code = 'code' in error && typeof error.code === 'string' ? error.code : '';
  const own = error.message.includes(code) ? error.message : `${code}: ${error.message}`;
  const within = error instanceof AggregateError ? error.errors : [error.cause];
  return [...linesOf(own), ...within.flatMap(linesOf)];
}
