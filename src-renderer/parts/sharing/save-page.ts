import { refuse, type Result } from '../../../src-shared/base/result';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import type { Match } from '../../../src-shared/match/match';
import type { PageSubject } from '../../../src-shared/share/page/page';
import type { JobMessage, JobRequest } from '../../state/job-worker';
import { keptGames } from '../../state/kept-games.svelte';
import { library } from '../../state/library.svelte';
import { saveText } from '../../state/save-text';
import { toasts } from '../../state/toasts.svelte';
import type { PageJob } from './page.worker';
import PageWorker from './page.worker?worker';

/** Reads the tournaments' matches, makes their page, and asks where to save it. */
export async function savePage(subject: Omit<PageSubject, 'matches'>): Promise<void> {
  toasts.show('Making the page…');
  const matches: Match[] = [];
  for (const { id } of subject.tournaments) {
    for await (const page of library.matchPages(id)) {
      if (!page.ok) return toasts.fail(page.reason);
      matches.push(...page.value);
    }
  }
  const tournaments = subject.tournaments.map((tournament) => encodeTournament(tournament));
  const html = await inWorker({ ...subject, tournaments, matches });
  if (!html.ok) return toasts.fail(`The page could not be made. ${html.reason}`);
  toasts.dropNews();
  await saveText('html', subject.name, html.value);
}

/** Not a `Job`, which would end if the person went on to another screen. */
function inWorker(input: PageJob): Promise<Result<string>> {
  const worker = new PageWorker();
  return new Promise<Result<string>>((resolve) => {
    worker.onerror = ({ message }) => resolve(refuse(message));
    worker.onmessage = ({ data }: MessageEvent<JobMessage<string, never>>) => {
      if (data.kind === 'done') resolve(data.result);
    };
    worker.postMessage({ input, games: keptGames.now } satisfies JobRequest<PageJob>);
  }).finally(() => worker.terminate());
}
