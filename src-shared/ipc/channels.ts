import { z } from 'zod';
import { idSchema } from '../base/id';
import type { Result } from '../base/result';
import { CHOICES } from '../files/archive/conflict';
import type { Preset } from '../handicap/preset';
import { changeSchema } from '../library/change';
import type { StoredTournament } from '../library/codec/stored-tournament';
import type { HandOvers, SettingRecord } from '../library/settings';
import type { Match } from '../match/match';
import { PAPERS } from '../print/request/request';
import type { Season } from '../season/season';
import type { KeptGames } from '../sports/own/version';
import type { Team } from '../teams/team';
import type { TournamentSummary } from '../tournament/summary';
import type { Backup, HandedFile, OpenedArchive, StorageStatus } from './storage-status';

/** What the window needs to start: small, however large the library is. */
export interface Overview extends KeptGames {
  readonly teams: readonly Team[];
  readonly presets: readonly Preset[];
  readonly settings: readonly SettingRecord[];
  readonly handOvers: readonly HandOvers[];
  readonly seasons: readonly Season[];
  readonly tournaments: readonly TournamentSummary[];
  /** The unfinished match that was played last. */
  readonly resume: Match | null;
}

const fileName = z.string().max(400);
const file = z.object({ name: fileName, bytes: z.instanceof(Uint8Array) });

/** Every request that the window can make, with the schema that main checks it against. */
export const REQUESTS = {
  'library:overview': z.null(),
  /** The changes that name the same `undoStep` are undone together. */
  'library:commit': z.object({ change: changeSchema, undoStep: idSchema.optional() }),
  /** Undoes a step. That is itself a step, named `reverse`, so redo is the same request. */
  'library:undo': z.object({ step: idSchema, reverse: idSchema }),
  'library:forget-undo': z.array(idSchema),
  'tournament:get': idSchema,
  'match:get': z.array(idSchema),
  /** A null tournament means quick matches. */
  'match:unfinished': idSchema.nullable(),
  /** Every match, or those of one tournament, in order of id and a page at a time. */
  'match:page': z.object({
    tournament: idSchema.optional(),
    after: idSchema.nullable(),
    limit: z.int().min(1).max(5000),
  }),
  /** `name` is a suggestion without its ending; main makes it a safe file name. */
  'file:save': file.extend({ kind: z.enum(['pdf', 'csv', 'boxcarsgame', 'html', 'png']) }),
  /** Opens a PDF in the system's viewer. */
  'file:open': file,
  /** Asks for a team list or a schedule. */
  'file:choose-list': z.null(),
  /** Opens the system's print dialog, on the sheets that the window has added to its page. */
  'window:print': z.object({ paper: z.enum(PAPERS), landscape: z.boolean() }),
  'window:fullscreen': z.boolean(),
  'window:theme': z.enum(['system', 'light', 'dark']),
  /** A season's id stands for all of its tournaments, and null for the whole library. */
  'archive:export': z.object({ tournament: idSchema.nullable() }),
  /** Checks a dropped file, a backup, a handed file, or (given null) a file that the person picks. */
  'archive:open': z.union([
    file,
    z.object({ backup: fileName }),
    z.object({ handed: z.int() }),
    z.null(),
  ]),
  /** Imports what was opened, with a choice for each conflict. Null lets it go instead. */
  'archive:import': z.array(z.enum(CHOICES)).nullable(),
  /** The window is done with a handed file. */
  'archive:let-go': z.int(),
  'backup:list': z.null(),
  'backup:now': z.null(),
  'backup:restore': fileName,
  'backup:show-folder': z.null(),
  'storage:try-again': z.null(),
  /** Goes on with whatever can be recovered. */
  'storage:recover': z.null(),
  'storage:dismiss-repair': z.null(),
} as const;

export interface Replies {
  /** Null while the library has a problem, of which `storage:status` tells. */
  'library:overview': Overview | null;
  /** Sent once the change is on disk, with the summaries of its tournaments. */
  'library:commit': readonly TournamentSummary[];
  'library:undo': null;
  'library:forget-undo': null;
  'tournament:get': StoredTournament | null;
  /** Those that exist, in the order asked. */
  'match:get': readonly Match[];
  'match:unfinished': readonly Match[];
  /** `last` is where the next page starts, or null at the end. */
  'match:page': { matches: readonly Match[]; last: string | null };
  /** The path, or null if the person cancelled. */
  'file:save': string | null;
  'file:open': null;
  /** Null if the person cancelled. */
  'file:choose-list': { name: string; base64: string } | null;
  /** False if the person cancelled. */
  'window:print': boolean;
  'window:fullscreen': null;
  'window:theme': null;
  /** The path, or null if the person cancelled. */
  'archive:export': string | null;
  'archive:open': OpenedArchive | null;
  'archive:import': null;
  'archive:let-go': null;
  /** Newest first. */
  'backup:list': { folder: string; backups: readonly Backup[] };
  'backup:now': null;
  'backup:restore': null;
  'backup:show-folder': null;
  'storage:try-again': StorageStatus;
  'storage:recover': StorageStatus;
  'storage:dismiss-repair': null;
}

export type MenuCommand =
  | 'new-tournament'
  | 'quick-match'
  | 'print'
  | 'undo'
  | 'redo'
  | 'find'
  | 'big-screen'
  | 'shortcuts'
  | 'import'
  | 'export'
  | 'export-tournament'
  | 'backups'
  | `go-${'tournaments' | 'teams' | 'handicaps' | 'odds' | 'records' | 'rules'}`;

/** What main tells the window unasked. */
export interface Events {
  'menu:command': MenuCommand;
  /** The database does not hold what the window was first shown. */
  'library:changed': null;
  /** Sent with every overview, and whenever it changes. */
  'storage:status': StorageStatus;
  /** The files that wait to be opened. Sent with every overview, and whenever they change. */
  'archive:handed': readonly HandedFile[];
}

export type Channel = keyof typeof REQUESTS;
export type Request<C extends Channel> = z.output<(typeof REQUESTS)[C]>;

/** What the preload puts on `window.boxcars`. */
export interface Bridge {
  /** The person's language and region, such as `fr-CA`. */
  readonly locale: string;
  ask<C extends Channel>(channel: C, request: Request<C>): Promise<Result<Replies[C]>>;
  /** Returns the function that stops listening. */
  on<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): () => void;
}
