import { inProse, listed } from '../../../../src-shared/base/words';
import { finishedWalkovers } from '../../../../src-shared/tournament/edit/withdrawal';
import type { Entrant } from '../../../../src-shared/tournament/setup/entrant';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import { fixtureAt } from '../../../../src-shared/tournament/view/fixture';
import { hasWithdrawn } from '../../../../src-shared/tournament/view/progress';
import {
  offerOnLeaving,
  offerOnReturning,
  type PairingOffer,
} from '../../../../src-shared/tournament/view/swiss-round';
import { canStrike } from '../../../../src-shared/tournament/view/table';

/** Something to decide when a team withdraws or is brought back. */
export interface LeavingChoice {
  /** Its name among the options of `withdraw` or `reinstate`. */
  readonly option: 'pair' | 'struck' | 'reopen';
  readonly label: string;
  readonly hint: string;
  readonly usual: boolean;
}

export type LeavingOptions = Partial<Record<LeavingChoice['option'], boolean>>;

/** For the withdrawal of an entrant or, if it has withdrawn, for its return. */
export function leavingChoices(tournament: Tournament, entrant: Entrant): LeavingChoice[] {
  const { key } = entrant;
  if (hasWithdrawn(tournament, entrant)) {
    const pairing = pairChoice(
      offerOnReturning(tournament, key),
      'The round was paired without this team',
    );
    return [...pairing, ...reopenChoice(tournament, entrant)];
  }
  const pairing = pairChoice(offerOnLeaving(tournament, key), 'Otherwise both win without playing');
  return canStrike(tournament, entrant) ? [...pairing, strikeChoice(tournament)] : pairing;
}

export function strikeChoice({ format }: Tournament): LeavingChoice {
  const hint =
    format.kind === 'swiss'
      ? 'Wins and losses stand, but its scores count in no tie-break.'
      : 'Its matches, played or not, count for nobody in the table.';
  return { option: 'struck', label: 'Strike its results', hint, usual: false };
}

function pairChoice(offer: PairingOffer | null, reason: string): LeavingChoice[] {
  if (!offer) return [];
  const { entrant, opponent, rematch } = offer;
  const label = `Pair ${inProse(entrant.name)} with ${inProse(opponent.name)}`;
  const hint = `${reason}.${rematch ? ' These two have met before.' : ''}`;
  return [{ option: 'pair', label, hint, usual: !rematch }];
}

function reopenChoice(tournament: Tournament, { key }: Entrant): LeavingChoice[] {
  const rounds = finishedWalkovers(tournament, key).map(
    (each) => fixtureAt(tournament, each).round,
  );
  const [first] = rounds;
  if (!first) return [];
  const names =
    rounds.length > 3 ? `${rounds.length} finished rounds` : listed(rounds.map(({ name }) => name));
  const hint = first.inBracket
    ? 'Otherwise its walkover stands, and counts as a defeat.'
    : 'Otherwise the walkovers it gave there stand.';
  return [{ option: 'reopen', label: `Reopen ${names}`, hint, usual: false }];
}
