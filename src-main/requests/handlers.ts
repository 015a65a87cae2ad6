import { nativeTheme, shell } from 'electron';
import { REQUESTS, type Channel, type Replies, type Request } from '../../src-shared/ipc/channels';
import { operationsFor } from '../store/change-operations';
import { readMatchPage, readRecords, readUnfinished } from '../store/queries';
import { writeWhole } from '../system/disk';
import { openInViewer, saveAs } from '../window/documents';
import { printWindow } from '../window/printer';
import { exportArchive } from './export';
import { finishImport, openArchive } from './import';
import { chooseList } from './list-file';
import { overviewOf } from './overview';
import type { Services } from './services';

/** A handler refuses by throwing an error whose message is fit to show. */
type Handlers = {
  readonly [C in Channel]: (request: Request<C>, services: Services) => Promise<Replies[C]>;
};

const done = (): null => null;

const HANDLERS: Handlers = {
  'library:overview': (_, { recovery }) => overviewOf(recovery),
  'library:commit': ({ change, undoStep }, { recovery: { store } }) =>
    store.commit((database) => operationsFor(change, database), undoStep),
  'library:undo': async ({ step, reverse }, { recovery: { store } }) => {
    await store.commit(() => store.undoSteps.operations(step), reverse);
    return store.undoSteps.forget([step]).then(done);
  },
  'library:forget-undo': (steps, { recovery }) => recovery.store.undoSteps.forget(steps).then(done),
  'tournament:get': async (id, { recovery: { store } }) => {
    const [stored = null] = await store.use((database) =>
      readRecords(database, 'tournaments', [id]),
    );
    store.expectAdditionsTo(id);
    return stored;
  },
  'match:get': (ids, { recovery: { store } }) =>
    store.use((database) => readRecords(database, 'matches', ids)),
  'match:unfinished': (tournament, { recovery: { store } }) =>
    store.use((database) => readUnfinished(database, tournament)),
  'match:page': (page, { recovery: { store } }) =>
    store.use((database) => readMatchPage(database, page)),
  'file:save': ({ name, kind, bytes }, { window }) =>
    saveAs(window, name, kind, (path) => writeWhole(path, bytes)),
  'file:open': ({ name, bytes }) => openInViewer(name, bytes).then(done),
  'file:choose-list': (_, { window }) => chooseList(window),
  'window:print': (request, { window }) => printWindow(window, request),
  'window:fullscreen': async (wanted, { window }) => {
    window.setFullScreen(wanted);
    return null;
  },
  'window:theme': async (theme) => {
    nativeTheme.themeSource = theme;
    return null;
  },
  'archive:export': ({ tournament }, services) => exportArchive(services, tournament),
  'archive:open': (source, services) => openArchive(services, source),
  'archive:import': (choices, services) => finishImport(services, choices).then(done),
  'archive:let-go': async (id, { handed }) => {
    handed.remove(id);
    return null;
  },
  'backup:list': async (_, { recovery: { backups } }) => ({
    folder: backups.folder.path,
    backups: await backups.folder.described(),
  }),
  'backup:now': (_, { recovery }) => recovery.backups.make('automatic').then(done),
  'backup:restore': (file, { recovery }) => recovery.backups.restore(file).then(done),
  'backup:show-folder': async (_, { recovery }) => {
    const failure = await shell.openPath(await recovery.backups.folder.made());
    if (failure) throw new Error(`The folder could not be opened: ${failure}`);
    return null;
  },
  'storage:try-again': (_, { recovery }) => recovery.tryAgain().then(() => recovery.status),
  'storage:recover': (_, { recovery }) => recovery.recover().then(() => recovery.status),
  'storage:dismiss-repair': (_, { recovery }) => recovery.dismissRepair().then(done),
};

/** Checks a request against its channel's schema, and answers it. */
export function handle(services: Services, channel: unknown, sent: unknown): Promise<unknown> {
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
): Promise<Replies[C]> {
  return HANDLERS[channel](request, services);
}

function isChannel(name: unknown): name is Channel {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name);
}
