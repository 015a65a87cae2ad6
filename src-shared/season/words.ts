import { listed, ordinal } from '../base/words';
import { FORMATS } from '../tournament/setup/format';
import { competitionAt } from './open-season';
import type { FieldRule, FieldSeeding, FieldSource, Season } from './season';

export const SEEDING_WORDS: Readonly<Record<FieldSeeding, { label: string; hint: string }>> = {
  rating: { label: 'By rating', hint: 'From the season’s results and strength of schedule.' },
  place: { label: 'By place', hint: 'In the order of the sources and their tables.' },
  random: { label: 'At random', hint: 'Drawn from a hat.' },
};

/** "the top 4 of Regular season", "the champions of Conference tournaments" */
function describeSource(season: Season, source: FieldSource): string {
  const from = competitionAt(season, source.from);
  const name = from?.name ?? '';
  if (source.kind === 'everyone') return `everyone in ${name}`;
  if (source.kind === 'champions')
    return `the champion${from?.field?.perGroup ? 's' : ''} of ${name}`;
  const { first, last } = source;
  if (first === last) return `${ordinal(first)} place in ${name}`;
  return first === 1
    ? `the top ${last} in ${name}`
    : `${ordinal(first)} to ${ordinal(last)} in ${name}`;
}

/** "Knockout for the champions of Conference tournaments, with at-large picks up to 16 teams" */
export function describeField(season: Season, field: FieldRule): string {
  const { sources, size, perGroup, format } = field;
  const kind = `${FORMATS[format.kind].label}${perGroup ? ' in each table' : ''}`;
  if (sources.length === 0) return `${kind} for the ${size} best rated teams`;
  const from = listed(sources.map((source) => describeSource(season, source)));
  return `${kind} for ${from}${size > 0 ? `, with at-large picks up to ${size} teams` : ''}`;
}
