import { hasTables } from '../../tournament/setup/format';
import type { Badge } from '../../teams/team';
import type { Tournament } from '../../tournament/tournament';
import type { Fixture } from '../../tournament/view/fixture';
import { geometryOf } from '../../tournament/view/geometry';
import { describeTitle } from '../../tournament/view/meeting-words';
import { championOf, progressOf } from '../../tournament/view/progress';
import { bracketMarkup } from './bracket';
import type { ListedResult } from './coverage';
import { markup, type Markup } from './markup';
import { heading, teamName, TROPHY } from './pieces';
import { opens, resultsMarkup } from './results';
import { tablesMarkup } from './tables';

/** A part of a page that its contents can lead to. */
export interface PageSection {
  readonly id: string;
  readonly title: string;
  readonly body: Markup | readonly Markup[];
}

interface ChapterPlace {
  /** Begins every id in the chapter. */
  readonly id: string;
  /** Of its sections' headings. */
  readonly level: number;
  readonly listed: ReadonlyMap<number, ListedResult>;
  /** Whether its rounds are unfolded. */
  readonly open: boolean;
}

export function championMarkup(tournament: Tournament): Markup | null {
  const champion = championOf(tournament);
  return champion && championBanner(champion, '', describeTitle(tournament, champion));
}

/** `competition` says what was won, where no heading above it does. */
export function championBanner(team: Badge, competition: string, story = ''): Markup {
  return markup`
    <div class="champion">
      ${TROPHY}
      <div>
        <small>Champion${competition && markup` · <bdi>${competition}</bdi>`}</small>
        <strong>${teamName(team)}</strong>
        ${story && markup`<p>${story}</p>`}
      </div>
    </div>`;
}

/** A tournament's bracket, tables and results, those that it has. */
export function sectionsOf(
  tournament: Tournament,
  { id, level, listed, open }: ChapterPlace,
): PageSection[] {
  const idOf = ({ key }: Fixture): string => `${id}m${key}`;
  const linkTo = (fixture: Fixture): string | null => {
    const result = listed.get(fixture.key);
    return result && opens(result) ? idOf(fixture) : null;
  };
  const geometry = geometryOf(tournament);
  const { groups } = tournament.journal.plan;
  const tables = hasTables(tournament.format) && {
    id: `${id}tables`,
    title: groups.length > 1 ? 'Tables' : 'Table',
    body: tablesMarkup(tournament, level + 1),
  };
  const bracket = geometry && {
    id: `${id}bracket`,
    title: 'Bracket',
    body: bracketMarkup(tournament, geometry, level + 1, linkTo),
  };
  const results = listed.size > 0 && {
    id: `${id}results`,
    title: progressOf(tournament).started ? 'Results' : 'Fixtures',
    body: resultsMarkup(tournament, listed, idOf, open),
  };
  return [tables, bracket, results].filter((section) => !!section);
}

export function sectionMarkup({ id, title, body }: PageSection, level: number): Markup {
  return markup`<section id="${id}">${heading(level, title)}${body}</section>`;
}
