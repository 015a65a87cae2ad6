<!-- @component One team's tournament: its matches, and renaming or withdrawing it. -->
<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { nameKey, tidyName } from '../../../src-shared/library/name';
  import { shortNameOf } from '../../../src-shared/library/team';
  import { ok, type Result } from '../../../src-shared/result';
  import { reinstate, withdraw } from '../../../src-shared/tournament/edit/results';
  import { renameEntrant, withRenamedMatches } from '../../../src-shared/tournament/edit/settings';
  import type { Entrant } from '../../../src-shared/tournament/entrant';
  import { pathOf } from '../../../src-shared/tournament/view/fixture';
  import { findEntrant, hasWithdrawn } from '../../../src-shared/tournament/view/progress';
  import { library } from '../../app/library.svelte';
  import { namesTaken } from '../../teams/roster';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Tag from '../../ui/Tag.svelte';
  import TeamMark from '../../ui/TeamMark.svelte';
  import type { Desk } from '../desk.svelte';
  import { describeFixture } from '../game-words';
  import NameDialog from '../NameDialog.svelte';

  const { desk, id }: { desk: Desk; id: string } = $props();
  const { tournament } = $derived(desk);
  const entrant = $derived(findEntrant(tournament, id));
  const stored = $derived(library.teams.find((team) => team.id === id));
  let renaming = $state(false);
  const onclose = (): null => (desk.team = null);

  async function rename(old: Entrant, text: string): Promise<Result<unknown>> {
    const name = tidyName(text);
    const made = name !== '' && old.short === shortNameOf(old.name);
    const badge = { name, short: made ? shortNameOf(name) : old.short };
    const edit = renameEntrant(tournament, id, badge, Date.now());
    const follows = stored && !namesTaken(library.teams, id).has(nameKey(name));
    if (!edit.ok || name === old.name) return edit;
    const ids = pathOf(tournament, old).flatMap(({ games }) => games.map((game) => game.matchId));
    const matches = await library.read('match:get', ids);
    if (!matches.ok) return matches;
    const whole = ok(withRenamedMatches(edit.value, matches.value));
    const teams = follows ? [{ ...stored, ...badge }] : [];
    await desk.apply(whole, `Renamed ${old.name} to ${name}`, teams);
    return whole;
  }

  async function change(edit: typeof withdraw, label: string): Promise<void> {
    if (await desk.apply(edit(tournament, id, Date.now()), label)) desk.team = desk.opened = null;
  }
</script>

{#if entrant}
  {const withdrawn = $derived(hasWithdrawn(tournament, entrant))}
  <Dialog title={entrant.name} width={36} {onclose}>
    <p class="row">
      <TeamMark team={entrant} />
      Seed {entrant.line}{entrant.region ? ` in ${entrant.region}` : ''}
      {#if withdrawn}<Tag tone="warn">Withdrawn</Tag>{/if}
    </p>
    <ul class="plain-list" aria-label="Its matches">
      {#each pathOf(tournament, entrant) as fixture (fixture.index)}
        <li class="row">
          <span class="round soft small">{fixture.round.name}</span>
          <button
            type="button"
            class="link grow truncate"
            onclick={() => ([desk.opened, desk.team] = [fixture.index, null])}
          >
            {describeFixture(fixture)}
          </button>
          {#if fixture.upset}<Tag tone="warn">Upset</Tag>{/if}
        </li>
      {/each}
    </ul>
    {#if desk.next && !withdrawn}
      <p class="soft small">
        If it withdraws, its results stand and every opponent still to come gets a walkover.
      </p>
    {/if}
    {#snippet actions()}
      <Button icon={Pencil} onclick={() => (renaming = true)}>Rename…</Button>
      {#if withdrawn}
        <Button icon={Undo} onclick={() => change(reinstate, `Brought back ${entrant.name}`)}>
          Bring back
        </Button>
      {:else if desk.next}
        <Button
          look="danger"
          icon={LogOut}
          onclick={() => change(withdraw, `Withdrew ${entrant.name}`)}
        >
          Withdraw
        </Button>
      {/if}
      <Button onclick={onclose}>Done</Button>
    {/snippet}
  </Dialog>
  {#if renaming}
    <NameDialog
      title="Rename the team"
      name={entrant.name}
      hint={stored && 'It is renamed among your teams too, unless one there has the new name.'}
      rename={(text) => rename(entrant, text)}
      onclose={() => (renaming = false)}
    />
  {/if}
{/if}

<style>
  li {
    padding: var(--space-1) 0;
    border-top: 1px solid var(--line);
  }
  .round {
    flex: none;
    width: 8.5rem;
  }
  .link {
    color: inherit;
  }
</style>
