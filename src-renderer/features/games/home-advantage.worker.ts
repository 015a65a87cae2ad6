import { ok } from '../../../src-shared/base/result';
import type { GuideSection } from '../../../src-shared/sports/core/paper';
import { serveJob } from '../../state/job-worker';
import { homeAdvantage, type HomeAdvantageRequest } from './home-advantage';

serveJob<HomeAdvantageRequest, GuideSection | null>(({ sport, rules }, _, sports) =>
  ok(homeAdvantage(sports.get(sport), rules)),
);
