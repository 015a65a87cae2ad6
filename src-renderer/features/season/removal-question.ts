import { sum } from '../../../src-shared/base/arrays';
import { counted } from '../../../src-shared/base/words';
import type { SummariesById } from '../../../src-shared/season/summary';
import { describeProgress } from '../../parts/tournament-words/summary-words';
import type { Question } from '../../state/confirm.svelte';

/** The confirmation for removing these tournaments. Null if none of them has a result. */
export function removalQuestion(ids: readonly string[], summaries: SummariesById): Question | null {
  const started = ids.flatMap((id) => summaries.get(id) ?? []).filter(({ played }) => played > 0);
  if (started.length === 0) return null;
  return {
    title: `Clear ${counted(sum(started.map(({ played }) => played)), 'result')}?`,
    text: 'The following would be removed, with every match. You can undo this.',
    items: started.map((summary) => `${summary.name}: ${describeProgress(summary)}`),
    yes: 'Clear and go on',
  };
}
