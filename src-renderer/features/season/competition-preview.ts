import { ok, refuse, type Result } from '../../../src-shared/base/result';
import { counted } from '../../../src-shared/base/words';
import { saveCompetition } from '../../../src-shared/season/competitions';
import {
  competitionAt,
  nameAt,
  placesOf,
  type OpenSeason,
} from '../../../src-shared/season/open-season';
import type { Competition } from '../../../src-shared/season/season';
import { selectionFor } from '../../../src-shared/season/selection';
import { setupFor } from '../../../src-shared/season/set-field';
import { checkSetup } from '../../../src-shared/tournament/setup/faults';

export interface CompetitionPreview {
  /** In its largest tournament. */
  readonly teams: number;
  readonly text: string;
}

/** What a competition would come to as things stand, or why it could not be played. */
export function previewOf(
  open: OpenSeason,
  changed: Omit<Competition, 'members'>,
): Result<CompetitionPreview> {
  const edit = saveCompetition(open, changed);
  if (!edit.ok) return edit;
  const after = { ...open, season: edit.value.season };
  const competition = competitionAt(after.season, changed.key);
  const sizes: number[] = [];
  for (const place of competition ? placesOf(after, competition) : []) {
    const selection = selectionFor(after, place);
    const unclaimed = selection.automatic.filter(({ team }) => !team).length;
    sizes.push(selection.chosen.length + unclaimed);
    const setup = unclaimed === 0 ? setupFor(after, place, selection) : null;
    const fault = setup?.ok ? checkSetup(setup.value).faults[0]?.reason : setup?.reason;
    if (fault) return refuse(place.group ? `${nameAt(place)}: ${fault}` : fault);
  }
  if (sizes.length === 0) return ok({ teams: 0, text: 'Its tables are still to be made.' });
  const [least, teams] = [Math.min(...sizes), Math.max(...sizes)];
  const each = `${least < teams ? `${least} to ` : ''}${counted(teams, 'team')}`;
  return ok({ teams, text: `As things stand: ${counted(sizes.length, 'tournament')} of ${each}.` });
}
