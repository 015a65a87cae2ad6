import { ok } from '../../../../src-shared/base/result';
import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';
import { serveJob } from '../../../state/job-worker';
import { reportOn, type GameReport } from './game-report';

serveJob<GameDefinition, GameReport>((draft) => ok(reportOn(draft)));
