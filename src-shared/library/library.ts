import type { z } from 'zod';
import { presetSchema, type Preset } from '../handicap/preset';
import { matchSchema, type Match } from '../match/match';
import { seasonSchema, type Season } from '../season/season';
import { gameVersionSchema, storedGameSchema, type KeptGames } from '../sports/own/version';
import { teamSchema, type Team } from '../teams/team';
import { storedTournamentSchema, type StoredTournament } from './codec/stored-tournament';
import type { Collection } from './collections';
import {
  handOversSchema,
  settingRecordSchema,
  type HandOvers,
  type SettingRecord,
} from './settings';

/** Everything that a person has stored. */
export interface Library extends KeptGames {
  readonly teams: readonly Team[];
  readonly presets: readonly Preset[];
  readonly settings: readonly SettingRecord[];
  readonly handOvers: readonly HandOvers[];
  readonly seasons: readonly Season[];
  readonly tournaments: readonly StoredTournament[];
  readonly matches: readonly Match[];
}

/** A library whose matches, which may not fit in memory, are read afresh each time they are wanted. */
export type Streamed<L extends { readonly matches: readonly unknown[] }> = Omit<L, 'matches'> & {
  matches(): AsyncIterable<L['matches'][number]> | Iterable<L['matches'][number]>;
};

export const RECORD_SCHEMAS: { readonly [C in Collection]: z.ZodType<Library[C][number]> } = {
  gameVersions: gameVersionSchema,
  games: storedGameSchema,
  teams: teamSchema,
  presets: presetSchema,
  settings: settingRecordSchema,
  handOvers: handOversSchema,
  seasons: seasonSchema,
  tournaments: storedTournamentSchema,
  matches: matchSchema,
};
