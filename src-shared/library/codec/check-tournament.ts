import { nameSchema } from '../../base/name';
import { refuse, type Result } from '../../base/result';
import { SIDES, type PerSide } from '../../base/side';
import { checkPolicy } from '../../handicap/policy';
import type { SportCatalogue } from '../../sports/core/catalogue';
import { completeSettings, settingsSchema, type Settings } from '../../sports/core/settings';
import { badgeSchema, teamSchema } from '../../teams/team';
import type { JournalEvent } from '../../tournament/play/events';
import type { Entrant } from '../../tournament/setup/entrant';
import { checkSetup } from '../../tournament/setup/faults';
import type { Tournament } from '../../tournament/tournament';
import { listedScheduleOf } from '../../tournament/view/listed-schedule';
import { decodeTournament } from './decode-tournament';
import type { StoredTournament } from './stored-tournament';

/**
 * Opens a tournament from outside. Beyond `decodeTournament`, it checks every name and colour, and
 * that the rules and all handicaps suit the sport.
 */
export function checkTournament(
  stored: StoredTournament,
  sports: SportCatalogue,
): Result<Tournament> {
  const opened = decodeTournament(stored, sports);
  if (!opened.ok) return opened;
  const tournament = opened.value;
  const { sport, entrants, journal, outset } = tournament;

  const unsound = entrants.findIndex((entrant) => !isSound(entrant));
  if (unsound >= 0) return refuse(`Line ${unsound + 1} of its team list cannot be read.`);
  // Their seed lines have been checked already, so they are put forward as a plain list.
  const teams = entrants.map((entrant) => ({ ...entrant, region: null }));
  const format = { ...tournament.format, regionOrder: [] };
  const schedule = tournament.schedule && listedScheduleOf(tournament);
  const [fault] = checkSetup({ ...tournament, format, teams, schedule, seeding: 'list' }).faults;
  if (fault) return refuse(fault.reason);
  const first = outset && checkPolicy(sport, outset.policy);
  if (first && !first.ok) return first;

  const sound = new Set<PerSide<Settings>>();
  const unsuited = journal.events.map(handicapsIn).findIndex((handicaps) => {
    if (!handicaps || sound.has(handicaps)) return false;
    sound.add(handicaps);
    return !suitsSport(handicaps, tournament);
  });
  if (unsuited < 0) return opened;
  return refuse(`Line ${unsuited + 1} of its results has handicaps that do not suit the sport.`);
}

function isSound(entrant: Entrant): boolean {
  const { region, former = [] } = entrant;
  return (
    teamSchema.safeParse(entrant).success &&
    former.every((team) => badgeSchema.safeParse(team).success) &&
    (region === null || nameSchema.safeParse(region).success)
  );
}

function handicapsIn(event: JournalEvent): PerSide<Settings> | null | undefined {
  if (event.kind === 'result') return event.terms?.handicaps;
  return event.kind === 'handicaps' ? event.handicaps : null;
}

function suitsSport(handicaps: PerSide<Settings>, { sport }: Tournament): boolean {
  return SIDES.every(
    (side) =>
      settingsSchema.safeParse(handicaps[side]).success &&
      completeSettings(sport.handicap, handicaps[side]).ok,
  );
}
