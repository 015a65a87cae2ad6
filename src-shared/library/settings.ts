import { z } from 'zod';
import { idSchema } from '../base/id';
import { perSideSchema } from '../base/side';
import type { Matchup } from '../match/terms';
import { settingsSchema } from '../sports/core/settings';
import {
  draftRecordSchema,
  gameDraftRecordSchema,
  type DraftRecord,
  type GameDraftRecord,
} from './drafts';
import type { PreferencesRecord } from './preferences';

/** One of the set-ups that the Odds screen compares. */
export interface OddsSetUp {
  readonly letter: string;
  readonly sport: string;
  readonly matchup: Matchup;
}

/** A library has at most one of each, and a draft for any match or game. */
export type SettingRecord =
  | PreferencesRecord
  | DraftRecord
  | GameDraftRecord
  | { readonly id: 'odds'; readonly setUps: readonly OddsSetUp[] };

/** The teams of a tournament that the computer plays, and in what style. */
export interface HandOvers {
  /** The tournament's. */
  readonly id: string;
  readonly teams: readonly { readonly id: string; readonly style: string }[];
}

const word = z.string().max(40);

const matchupSchema: z.ZodType<Matchup> = z.object({
  rules: settingsSchema,
  handicaps: perSideSchema(settingsSchema),
  styles: perSideSchema(word),
  mustSettle: z.boolean().optional(),
});

export const settingRecordSchema: z.ZodType<SettingRecord> = z.union([
  draftRecordSchema,
  gameDraftRecordSchema,
  z.object({ id: z.literal('preferences'), values: settingsSchema }),
  z.object({
    id: z.literal('odds'),
    setUps: z.array(z.object({ letter: word, sport: word, matchup: matchupSchema })),
  }),
]);

export const handOversSchema: z.ZodType<HandOvers> = z.object({
  id: idSchema,
  teams: z.array(z.object({ id: idSchema, style: word })),
});
