import { ok } from '../../../../src-shared/base/result';
import { decodeTournament } from '../../../../src-shared/library/codec/decode-tournament';
import { serveJob } from '../../../state/job-worker';
import { playBatch, type SimulatedBatch, type SimulationRequest } from './simulate-batch';

serveJob<SimulationRequest, SimulatedBatch>((request, _, sports) => {
  const tournament = decodeTournament(request.tournament, sports);
  return tournament.ok ? ok(playBatch(tournament.value, request)) : tournament;
});
