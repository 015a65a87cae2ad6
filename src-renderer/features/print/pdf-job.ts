import { ok, refuse, type Result } from '../../../src-shared/base/result';
import { decodeTournament } from '../../../src-shared/library/codec/decode-tournament';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import type { StoredTournament } from '../../../src-shared/library/codec/stored-tournament';
import type { PrintRequest, PrintSubject } from '../../../src-shared/print/request/request';
import type { SportCatalogue } from '../../../src-shared/sports/core/catalogue';

type WithoutTournament<T> = T extends unknown ? Omit<T, 'tournament'> : never;

/** A `PrintRequest` as plain data, which can be sent to the worker. */
export interface PdfJob extends Omit<PrintRequest, 'subject'> {
  readonly subject: WithoutTournament<PrintSubject>;
  readonly tournament: StoredTournament | null;
  /** Asks for `Drawings` in place of a PDF. */
  readonly forPrinter?: true;
}

export function jobOf(request: PrintRequest): PdfJob {
  if (request.subject.kind === 'sport') return { ...request, tournament: null };
  const { tournament, ...subject } = request.subject;
  return { ...request, subject, tournament: tournament ? encodeTournament(tournament) : null };
}

/** The inverse of `jobOf`. */
export function requestOf(job: PdfJob, sports: SportCatalogue): Result<PrintRequest> {
  const { subject, tournament: stored, ...options } = job;
  if (subject.kind === 'sport') return ok({ ...options, subject });
  if (!stored) {
    return subject.kind === 'match'
      ? ok({ ...options, subject })
      : refuse('There is no tournament to print.');
  }
  const tournament = decodeTournament(stored, sports);
  if (!tournament.ok) return tournament;
  return ok({ ...options, subject: { ...subject, tournament: tournament.value } });
}
