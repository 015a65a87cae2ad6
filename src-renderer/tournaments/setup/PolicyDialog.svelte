<script lang="ts">
  import { ok } from '../../../src-shared/result';
  import { sportById } from '../../../src-shared/sports/list';
  import { changePolicy } from '../../../src-shared/tournament/edit/settings';
  import { progressOf } from '../../../src-shared/tournament/view/progress';
  import PolicyEditor from '../../handicaps/PolicyEditor.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Desk } from '../desk.svelte';

  const { desk, onclose }: { desk: Desk; onclose: () => void } = $props();
  const { tournament } = $derived(desk);
  let policy = $derived(tournament.policy);

  async function onsubmit(): Promise<void> {
    const edit = changePolicy(tournament, policy, Date.now());
    // A match that was opened but not rolled would otherwise keep the old handicaps.
    const discarded = desk.unfinished.filter(({ log }) => log === '').map(({ id }) => id);
    const whole = edit.ok ? ok({ ...edit.value, discarded }) : edit;
    if (await desk.apply(whole, 'Changed the handicap')) onclose();
  }
</script>

<Dialog title="Change the handicap" width={44} {onclose} {onsubmit}>
  <p class="soft">It holds for every match not yet begun. Results stay as they are.</p>
  <PolicyEditor
    sport={sportById(tournament.sport)}
    rules={tournament.rules}
    field={progressOf(tournament).teams}
    value={policy}
    onchange={(next) => (policy = next)}
  />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Change the handicap</Button>
  {/snippet}
</Dialog>
