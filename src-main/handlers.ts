import { nativeTheme, shell } from 'electron';
import { REQUESTS, type Channel, type Replies, type Request } from '../src-shared/ipc';
import { openToPrint, saveAs } from './documents';
import type { Services } from './ipc';
import { json, type Json } from './json';
import { bringBack } from './safety/bring-back';
import { exportArchive, finishImport, openArchive } from './safety/transfer';

/** A handler refuses by throwing an error whose message is fit to show. */
type Handlers = {
  readonly [C in Channel]: (request: Request<C>, services: Services) => Promise<Json<Replies[C]>>;
};

const DONE = json(null);
const done = (): typeof DONE => DONE;

const HANDLERS: Handlers = {
  'library:overview': (_, { guardian }) => guardian.overview(),
  'library:commit': ({ change, undoable }, { library }) => library.commit(change, undoable),
  'tournament:get': (id, { library }) => library.tournament(id),
  'match:get': (ids, { library }) => library.matches(ids),
  'match:list': ({ tournament, unfinishedOnly }, { library }) =>
    library.matchesOf(tournament, unfinishedOnly),
  'match:page': ({ after, limit }, { library }) => library.matchPage(after, limit),
  'file:save': async ({ name, kind, bytes }, { window }) =>
    json(await saveAs(window, name, kind, async () => bytes)),
  'file:print': ({ name, bytes }) => openToPrint(name, bytes).then(done),
  'window:fullscreen': async (wanted, { window }) => {
    window.setFullScreen(wanted);
    return DONE;
  },
  'window:theme': async (theme) => {
    nativeTheme.themeSource = theme;
    return DONE;
  },
  'archive:export': ({ tournament }, services) => exportArchive(services, tournament).then(json),
  'archive:open': (source, services) => openArchive(services, source).then(json),
  'archive:import': (choices, services) => finishImport(services, choices).then(done),
  'backup:list': async (_, { guardian: { backups } }) =>
    json({ folder: backups.path, backups: await backups.described() }),
  'backup:newest-good': (_, { guardian }) => guardian.backups.newestGood().then(json),
  'backup:now': (_, { guardian }) => guardian.backUp('automatic').then(done),
  'backup:restore': (file, { guardian }) => guardian.restore(file).then(done),
  'backup:show-folder': async (_, { guardian }) => {
    const failure = await shell.openPath(await guardian.backups.made());
    if (failure) throw new Error(`The folder could not be opened: ${failure}`);
    return DONE;
  },
  'trouble:try-again': (_, { guardian }) => guardian.tryAgain().then(done),
  'trouble:carry-on': (_, { guardian }) => guardian.carryOn().then(done),
  'set-aside:bring-back': (_, { guardian }) => bringBack(guardian).then(json),
  'set-aside:dismiss': (_, { guardian }) => guardian.dismissSetAside().then(done),
};

/** Checks a request against its channel's schema, and answers it. */
export function handle(services: Services, channel: unknown, sent: unknown): Promise<string> {
  if (!isChannel(channel)) throw new Error(`There is no request called “${String(channel)}”.`);
  const request = REQUESTS[channel].safeParse(typeof sent === 'string' ? JSON.parse(sent) : sent);
  if (!request.success) {
    const [issue] = request.error.issues;
    const place = [channel, ...(issue?.path ?? [])].map(String).join(' › ');
    throw new Error(`The request was refused at ${place}: ${issue?.message}`);
  }
  return dispatch(channel, request.data, services);
}

function dispatch<C extends Channel>(
  channel: C,
  request: Request<C>,
  services: Services,
): Promise<string> {
  return HANDLERS[channel](request, services);
}

function isChannel(name: unknown): name is Channel {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name);
}
