import { z } from 'zod';
import { defaultPolicy } from '../../src-shared/handicap/policy';
import { fixedHandicaps } from '../../src-shared/handicap/presets';
import { checkTerms, standardTerms, type Meeting } from '../../src-shared/match/terms';
import { theoryOf } from '../../src-shared/odds/theory';
import type { Study } from '../../src-shared/odds/study';
import { perSideSchema } from '../../src-shared/side';
import { sportById, sportIdSchema } from '../../src-shared/sports/list';
import { settingsSchema } from '../../src-shared/sports/settings';
import type { Sport } from '../../src-shared/sports/sport';

export const LETTERS = ['A', 'B', 'C', 'D'] as const;

export function newStudy(letter: string, sport: Sport, meeting = usualMeeting(sport)): Study {
  return { letter, sport, meeting, theory: theoryOf(sport, meeting), experiment: null };
}

/** The standard terms, under the sport's default policy. */
export function usualMeeting(sport: Sport): Meeting {
  const { rules, handicaps, styles } = standardTerms(sport);
  return { rules, styles, handicaps: fixedHandicaps(sport, defaultPolicy(sport)) ?? handicaps };
}

const setUpsSchema = z.array(
  z.object({
    letter: z.enum(LETTERS),
    sport: sportIdSchema,
    meeting: z.object({
      rules: settingsSchema,
      handicaps: perSideSchema(settingsSchema),
      styles: perSideSchema(z.string()),
    }),
  }),
);

export function makeSetUps(studies: readonly Study[]): string {
  return JSON.stringify(
    studies.map(({ letter, sport, meeting }) => ({ letter, sport: sport.id, meeting })),
  );
}

/** The set-ups that this version can still read: perhaps none. */
export function parseSetUps(text: string): Study[] {
  const setUps = setUpsSchema.safeParse(parseJson(text)).data ?? [];
  return LETTERS.flatMap((letter) => {
    const setUp = setUps.find((each) => each.letter === letter);
    if (!setUp) return [];
    const sport = sportById(setUp.sport);
    const terms = checkTerms(sport, { ...setUp.meeting, first: 'home' });
    if (!terms.ok) return [];
    const { rules, handicaps, styles } = terms.value;
    return [newStudy(letter, sport, { rules, handicaps, styles })];
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
