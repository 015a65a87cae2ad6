import { cutBack, extended } from '../../src-shared/library/codec/addition';
import { withRowsThatFit } from '../../src-shared/library/codec/decode-addition';
import { decodeTournament } from '../../src-shared/library/codec/decode-tournament';
import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import type { StoredTournament } from '../../src-shared/library/codec/stored-tournament';
import type { Operations, WholeOperation } from '../../src-shared/library/operation';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import type { SportCatalogue } from '../../src-shared/sports/core/catalogue';
import { withOwnGames } from '../../src-shared/sports/own/catalogue';
import type { GameVersion } from '../../src-shared/sports/own/version';

interface GrowingTournament {
  /** As it was last put whole. */
  readonly put: StoredTournament;
  latest: StoredTournament;
}

/**
 * For operations that build a library from nothing: the same library, with each tournament put
 * once, at the end, with all its additions. If changes are missing, so that a tournament would not
 * open, it keeps every row that still fits.
 */
export async function* withWholeTournaments(
  operations: Operations,
): AsyncGenerator<WholeOperation> {
  const tournaments = new Map<string, GrowingTournament>();
  const gameVersions: GameVersion[] = [];
  for await (const operation of operations) {
    if (operation.kind === 'add') {
      const { addition } = operation;
      const growing = tournaments.get(addition.id);
      // Cutting back first makes an addition that is met twice count once.
      if (growing) growing.latest = extended(cutBack(growing.latest, addition.after), [addition]);
      continue;
    }
    if (operation.kind === 'clear') {
      tournaments.clear();
    } else if (operation.kind === 'remove') {
      if (operation.collection === 'tournaments') tournaments.delete(operation.id);
    } else if (operation.collection === 'tournaments') {
      tournaments.set(operation.record.id, { put: operation.record, latest: operation.record });
      continue;
    } else if (operation.collection === 'gameVersions') {
      gameVersions.push(operation.record);
    }
    yield operation;
  }
  const sports = withOwnGames(BUILT_IN_SPORTS, { games: [], gameVersions });
  for (const growing of tournaments.values()) {
    yield { kind: 'put', collection: 'tournaments', record: thatOpens(growing, sports) };
  }
}

function thatOpens({ put, latest }: GrowingTournament, sports: SportCatalogue): StoredTournament {
  if (latest === put || decodeTournament(latest, sports).ok) return latest;
  const opened = decodeTournament(put, sports);
  const kept = opened.ok ? withRowsThatFit(opened.value, latest) : opened;
  return kept.ok ? encodeTournament(kept.value) : put;
}
