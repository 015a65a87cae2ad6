import { sum } from '../../base/arrays';
import type { Match } from '../../match/match';
import type { Badge } from '../../teams/team';
import type { Tournament } from '../../tournament/tournament';
import { championOf } from '../../tournament/view/progress';
import { factsOf, standingOf } from '../facts';
import {
  championBanner,
  championMarkup,
  sectionMarkup,
  sectionsOf,
  type PageSection,
} from './chapter';
import { coverageOf, PAGE_LIMITS, type Coverage, type PageLimits } from './coverage';
import { htmlOf, markup, type Markup } from './markup';
import { heading, teamName } from './pieces';
import { styleFor } from './style';

interface PageTitle {
  readonly competition: string;
  readonly team: Badge;
}

/** One season in a roll of honour. */
export interface PageHonours {
  readonly season: string;
  readonly titles: readonly PageTitle[];
}

export interface PageSubject {
  readonly name: string;
  readonly subtitle?: string;
  /** One, or a season's in order. */
  readonly tournaments: readonly Tournament[];
  /** Those of all the tournaments, in any order. A result without its match has no box score. */
  readonly matches: readonly Match[];
  /** The title that crowns a season, which heads its page. */
  readonly title?: PageTitle | null;
  readonly honours?: readonly PageHonours[];
}

/** No script, and nothing from any address. */
const POLICY = markup`default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; base-uri 'none'; form-action 'none'`;
/** A page with more results than this starts with its rounds folded. */
const MOST_UNFOLDED = 70;
/** In a season, a tournament of more teams is long enough to need links to its own sections. */
const MOST_WITHOUT_LINKS = 24;

/** A tournament or a season as one HTML file that needs no script and no network. */
export function pageOf(subject: PageSubject, limits: PageLimits = PAGE_LIMITS): string {
  const { name, subtitle, tournaments, matches, honours = [] } = subject;
  const coverage = coverageOf(tournaments, matches, limits);
  const [first] = tournaments;
  const only = tournaments.length === 1 && first?.name === name && honours.length === 0 && first;
  const body = markup`
    <header id="top">
      <div>
        ${heading(1, name)}
        ${subtitle && markup`<p><bdi>${subtitle}</bdi></p>`}
        ${only && markup`<p>${factsOf(only)}</p>`}
      </div>
    </header>
    <main>${only ? tournamentMarkup(only, coverage) : seasonMarkup(subject, coverage)}</main>
    <footer>
      ${coverage.omissions.length > 0 && markup`<p>${coverage.omissions.join(' ')}</p>`}
      <p>Made with Boxcars</p>
    </footer>`;
  return htmlOf(markup`
    <!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${POLICY}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta name="color-scheme" content="light dark">
        <meta name="format-detection" content="telephone=no">
        <title>${name}</title>
        <link rel="icon" href="data:,">
        ${styleFor(htmlOf(body))}
      </head>
      <body>${body}</body>
    </html>`);
}

function linksTo(sections: readonly PageSection[]): Markup[] {
  return sections.map(({ id, title }) => markup`<a href="#${id}">${title}</a>`);
}

function isSmall({ results }: Coverage): boolean {
  return sum([...results.values()].map(({ size }) => size)) <= MOST_UNFOLDED;
}

function tournamentMarkup(tournament: Tournament, coverage: Coverage): Markup {
  const listed = coverage.results.get(tournament) ?? new Map();
  const sections = sectionsOf(tournament, { id: '', level: 2, listed, open: isSmall(coverage) });
  return markup`
    ${championMarkup(tournament)}
    <nav class="jumps" aria-label="Contents">${linksTo(sections)}</nav>
    ${sections.map((section) => sectionMarkup(section, 2))}`;
}

function seasonMarkup(
  { tournaments, title, honours = [] }: PageSubject,
  coverage: Coverage,
): Markup {
  const idAt = (place: number): string => `t${place + 1}`;
  const open = isSmall(coverage);
  const links = tournaments.map((tournament, place) => {
    const champion = championOf(tournament);
    return markup`
      <a href="#${idAt(place)}">
        <bdi>${tournament.name}</bdi>
        ${champion ? teamName(champion) : markup`<small>${standingOf(tournament)}</small>`}
      </a>`;
  });
  const chapters = tournaments.map((tournament, place) => {
    const listed = coverage.results.get(tournament) ?? new Map();
    const sections = sectionsOf(tournament, { id: `${idAt(place)}-`, level: 3, listed, open });
    return markup`
      <article id="${idAt(place)}">
        <a class="up" href="#top">Contents</a>
        ${heading(2, tournament.name)}
        <p class="soft">${factsOf(tournament)}</p>
        ${championMarkup(tournament)}
        ${tournament.entrants.length > MOST_WITHOUT_LINKS && markup`<p class="jumps">${linksTo(sections)}</p>`}
        ${sections.map((section) => sectionMarkup(section, 3))}
      </article>`;
  });
  const roll = honours.filter(({ titles }) => titles.length > 0);
  return markup`
    ${title && championBanner(title.team, title.competition)}
    <nav class="contents" aria-label="Contents">
      ${links}
      ${roll.length > 0 && markup`<a href="#honours"><bdi>Roll of honour</bdi></a>`}
    </nav>
    ${chapters}
    ${roll.length > 0 && honoursMarkup(roll)}`;
}

function honoursMarkup(honours: readonly PageHonours[]): Markup {
  const seasons = honours.map(({ season, titles }) => {
    const rows = titles.map(
      ({ competition, team }) =>
        markup`<dt><bdi>${competition}</bdi></dt><dd>${teamName(team)}</dd>`,
    );
    return markup`<div class="card">${heading(3, season)}<dl>${rows}</dl></div>`;
  });
  return markup`
    <article id="honours">
      <a class="up" href="#top">Contents</a>
      ${heading(2, 'Roll of honour')}
      <div class="tables several">${seasons}</div>
    </article>`;
}
