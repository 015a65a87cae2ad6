import { z } from 'zod';
import { CHOICES } from './files/archive-conflict';
import { changeSchema, type Change } from './library/change';
import type { Preset } from './library/preset';
import type { Backup, OpenedArchive, SafetyStatus, SetAside } from './library/safety';
import { idSchema, type Team } from './library/team';
import type { Match } from './match/match';
import type { Result } from './result';
import type { TournamentSummary } from './tournament/summary';
import type { Tournament } from './tournament/tournament';

/** What the window needs to start: small, however large the library is. */
export interface Overview {
  readonly teams: readonly Team[];
  readonly presets: readonly Preset[];
  readonly tournaments: readonly TournamentSummary[];
  /** The unfinished match that was played last. */
  readonly resume: Match | null;
}

const fileName = z.string().max(400);
const file = z.object({ name: fileName, bytes: z.instanceof(Uint8Array) });

/** Every request that the window can make, with the schema that main checks it against. */
export const REQUESTS = {
  'library:overview': z.null(),
  'library:commit': z.object({ change: changeSchema, undoable: z.boolean() }),
  'tournament:get': idSchema,
  'match:get': z.array(idSchema),
  /** A null tournament means quick matches. */
  'match:list': z.object({ tournament: idSchema.nullable(), unfinishedOnly: z.boolean() }),
  /** Every match in order of id, a page at a time. */
  'match:page': z.object({ after: idSchema.nullable(), limit: z.int().min(1).max(5000) }),
  /** `name` is a suggestion without its ending; main makes it a safe file name. */
  'file:save': file.extend({ kind: z.enum(['pdf', 'csv']) }),
  /** Opens a PDF in the system's viewer. */
  'file:print': file,
  'window:fullscreen': z.boolean(),
  'window:theme': z.enum(['system', 'light', 'dark']),
  /** The whole library, or one tournament with its teams and matches. */
  'archive:export': z.object({ tournament: idSchema.nullable() }),
  /** Checks a dropped file, a backup, or (given null) a file that the person picks. */
  'archive:open': z.union([file, z.object({ backup: fileName }), z.null()]),
  /** Imports what was opened, with a choice for each conflict. Null lets it go instead. */
  'archive:import': z.array(z.enum(CHOICES)).nullable(),
  'backup:list': z.null(),
  'backup:newest-good': z.null(),
  'backup:now': z.null(),
  'backup:restore': fileName,
  'backup:show-folder': z.null(),
  'trouble:try-again': z.null(),
  /** Goes on with whatever the database still holds. */
  'trouble:carry-on': z.null(),
  'set-aside:bring-back': z.null(),
  'set-aside:dismiss': z.null(),
} as const;

export interface Replies {
  'library:overview': Overview;
  /** Sent once the change is on disk. `undo` reverses it, if that was asked for. */
  'library:commit': { undo: Change | null; summaries: readonly TournamentSummary[] };
  'tournament:get': Tournament | null;
  /** Those that exist, in the order asked. */
  'match:get': readonly Match[];
  'match:list': readonly Match[];
  /** `last` is where the next page starts, or null at the end. */
  'match:page': { matches: readonly Match[]; last: string | null };
  /** The path, or null if the person cancelled. */
  'file:save': string | null;
  'file:print': null;
  'window:fullscreen': null;
  'window:theme': null;
  /** The path, or null if the person cancelled. */
  'archive:export': string | null;
  'archive:open': OpenedArchive | null;
  'archive:import': null;
  /** Newest first. */
  'backup:list': { folder: string; backups: readonly Backup[] };
  /** `skipped` counts the newer ones that are damaged. */
  'backup:newest-good': { backup: Backup | null; skipped: number };
  'backup:now': null;
  'backup:restore': null;
  'backup:show-folder': null;
  'trouble:try-again': null;
  'trouble:carry-on': null;
  /** Those that no backup holds. */
  'set-aside:bring-back': readonly SetAside[];
  'set-aside:dismiss': null;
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
  'safety:status': SafetyStatus;
}

export type Channel = keyof typeof REQUESTS;
export type Request<C extends Channel> = z.output<(typeof REQUESTS)[C]>;

/** What the preload puts on `window.boxcars`. */
export interface Bridge {
  ask<C extends Channel>(channel: C, request: Request<C>): Promise<Result<Replies[C]>>;
  /** Returns the function that stops listening. */
  on<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): () => void;
}
