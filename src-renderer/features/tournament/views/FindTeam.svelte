<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import X from '@lucide/svelte/icons/x';
  import { nameKey } from '../../../../src-shared/base/name';
  import { formatCount } from '../../../../src-shared/base/words';
  import type { Entrant } from '../../../../src-shared/tournament/setup/entrant';
  import { findEntrant } from '../../../../src-shared/tournament/view/progress';
  import { matching } from '../../../parts/teams/roster';
  import TeamName from '../../../parts/teams/TeamName.svelte';
  import Button from '../../../ui/Button.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  const { controller, onfound }: { controller: TournamentController; onfound: () => void } =
    $props();
  const id = $props.id();
  const MOST = 8;

  /** The team being followed, under the name it has now. */
  const followed = $derived(
    controller.found && findEntrant(controller.tournament, controller.found.id),
  );
  let box: HTMLInputElement;
  let typed = $state('');
  const text = $derived(followed?.name ?? typed);
  let open = $state(false);
  let place = $state(0);

  const teams = $derived(open ? matching(controller.tournament.entrants, text) : []);
  const found = $derived.by(() => {
    const exact = teams.filter(({ name }) => name.toLowerCase() === nameKey(text));
    return [...new Set([...exact, ...teams.slice(0, MOST)])].slice(0, MOST);
  });

  function pick(entrant: Entrant | null): void {
    // A copy, so that finding the same team again still brings it into view.
    controller.found = entrant && { ...entrant };
    [typed, open] = ['', false];
    box.focus();
    if (entrant) onfound();
  }

  function type(next: string): void {
    [typed, open, place, controller.found] = [next, next.trim() !== '', 0, null];
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (step !== undefined) [place, open] = [open ? (place + step) % (found.length || 1) : 0, true];
    else if (event.key === 'Enter') pick(found[place] ?? controller.found);
    else if (event.key === 'Escape') pick(null);
    else return;
    event.preventDefault();
  }
</script>

<div class="find">
  <input
    class="input"
    type="search"
    role="combobox"
    aria-label="Find a team"
    aria-autocomplete="list"
    aria-controls={id}
    aria-expanded={found.length > 0}
    aria-activedescendant={found[place] && `${id}-${place}`}
    placeholder="Find a team"
    autocomplete="off"
    bind:this={box}
    bind:value={() => text, type}
    {onkeydown}
    onfocus={(event) => event.currentTarget.select()}
    onblur={() => (open = false)}
  />
  {#if followed}
    <span class="following">
      <Button
        look="quiet"
        size="small"
        icon={Info}
        label="About {followed.name}"
        onclick={() => (controller.team = followed.id)}
      />
      <Button
        look="quiet"
        size="small"
        icon={X}
        label="Stop following"
        onclick={() => pick(null)}
      />
    </span>
  {/if}
  <div class="drop" hidden={!open}>
    <div {id} role="listbox" aria-label="Teams" hidden={found.length === 0}>
      {#each found as team, index (team.id)}
        <div
          id="{id}-{index}"
          role="option"
          tabindex="-1"
          aria-selected={index === place}
          onpointerdown={(event) => {
            event.preventDefault();
            pick(team);
          }}
        >
          <TeamName {team} />
        </div>
      {/each}
    </div>
    {#if open && found.length === 0}<p class="soft" role="status">
        No team here has that name.
      </p>{:else if teams.length > MOST}<p class="soft small" role="status">
        {formatCount(teams.length - MOST)} more: keep typing.
      </p>{/if}
  </div>
</div>

<style>
  .find {
    --control: 1.9rem;
    position: relative;
    width: 16rem;
    margin-bottom: var(--space-1);
  }
  input {
    padding-block: 0;
    padding-right: 3.8rem;
  }
  .following {
    display: flex;
    position: absolute;
    top: 0.05rem;
    right: 0.05rem;
  }
  .drop {
    position: absolute;
    z-index: 5;
    top: calc(100% + var(--space-1));
    right: 0;
    width: 18rem;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow-l);
  }
  [role='option'],
  p {
    padding: 0.3rem var(--space-2);
    border-radius: 0.3rem;
  }
  [role='option']:hover,
  [aria-selected='true'] {
    background: var(--accent-soft);
    cursor: pointer;
  }
</style>
