import type { Match } from '../../../src-shared/match/match';
import type { PageSubject } from '../../../src-shared/share/page/page';
import { library } from '../../state/library.svelte';
import { saveText } from '../../state/save-text';
import { toasts } from '../../state/toasts.svelte';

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
  const { pageOf } = await import('../../../src-shared/share/page/page');
  const html = pageOf({ ...subject, matches });
  toasts.dropNews();
  await saveText('html', subject.name, html);
}
