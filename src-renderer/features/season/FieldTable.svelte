<!-- @component The teams of a field in seed order, with why each is in and whom it would meet. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { counted } from '../../../src-shared/base/words';
  import type { FieldCandidate, FieldSelection } from '../../../src-shared/season/selection';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import Button from '../../ui/Button.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import Tag from '../../ui/Tag.svelte';
  import { firstMatchOf, formatSeasonRating, inField, recordOf } from './selection-rows';

  interface Props {
    selection: FieldSelection;
    /** The size that at-large picks fill it to, or 0. */
    planned: number;
    preview: Tournament | null;
    onremove: (candidate: FieldCandidate) => void;
    onseed: (candidate: FieldCandidate, seed: number) => void;
  }

  const { selection, planned, preview, onremove, onseed }: Props = $props();
  const rows = $derived(inField(selection));
  const unclaimed = $derived(selection.automatic.filter(({ team }) => !team));
  const size = $derived(rows.length + unclaimed.length);
  const inBracket = $derived(preview?.journal.plan.groups.length === 0);
  let body = $state<HTMLElement>();

  /** A row that moves loses the focus, so it is given back. */
  async function focusIn(row: number, control: 'input' | 'button'): Promise<void> {
    await tick();
    const controls = body?.querySelectorAll<HTMLElement>(control) ?? [];
    controls[Math.min(row, controls.length - 1)]?.focus();
  }

  function reseed(
    input: HTMLInputElement,
    candidate: FieldCandidate,
    from: number,
    wanted: number,
  ): void {
    const to = Number.isInteger(wanted) ? Math.min(Math.max(wanted, 1), rows.length) : from;
    input.value = String(to);
    if (to === from) return;
    onseed(candidate, to);
    if (document.activeElement === input) void focusIn(to - 1, 'input');
  }

  function nudge(
    event: KeyboardEvent & { currentTarget: HTMLInputElement },
    row: FieldCandidate,
    seed: number,
  ): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    reseed(event.currentTarget, row, seed, seed + step);
  }
</script>

<section class="card stack" aria-labelledby="field">
  <div class="row">
    <h2 id="field">The field</h2>
    <Tag tone={planned > 0 && size !== planned ? 'warn' : 'plain'}>
      {counted(size, 'team')}{planned > 0 && size !== planned ? `, of ${planned} planned` : ''}
    </Tag>
    <p id="seed-hint" class="grow soft small truncate">
      Type a seed, or press ↑ or ↓, to move a team.
    </p>
  </div>
  <Scroller label="Teams in the field">
    <table class="table">
      <thead>
        <tr>
          <th scope="col" class="seed">Seed</th>
          <th scope="col">Team</th>
          <th scope="col" class="number figure">Record</th>
          <th
            scope="col"
            class="number figure"
            title="Its share of wins, allowing for whom it played"
          >
            Rating
          </th>
          <th
            scope="col"
            class="number figure"
            title="Strength of schedule: the mean rating of its opponents"
          >
            Schedule
          </th>
          {#if inBracket}<th scope="col" class="first">First match</th>{/if}
          <th scope="col" class="leave"><span class="visually-hidden">Leave out</span></th>
        </tr>
      </thead>
      <tbody bind:this={body}>
        {#each rows as row, place (row.team.id)}
          {const { team, earned, table } = $derived(row)}
          {const picked = $derived(selection.proposed.includes(team.id) ? 'At large' : 'Your pick')}
          <tr>
            <td>
              <input
                class="input numerals"
                inputmode="numeric"
                aria-label="Seed of {team.name}"
                aria-describedby="seed-hint"
                value={place + 1}
                onfocus={({ currentTarget }) => currentTarget.select()}
                onkeydown={(event) => nudge(event, row, place + 1)}
                onchange={({ currentTarget: input }) =>
                  reseed(input, row, place + 1, Number(input.value || NaN))}
              />
            </td>
            <th scope="row">
              <TeamName {team} />
              <p class={['small truncate', earned ? 'earned' : 'soft']}>
                {earned ?? [picked, table].filter(Boolean).join(' · ')}
              </p>
            </th>
            <td class="number">{recordOf(row, selection)}</td>
            <td class="number"><strong>{formatSeasonRating(row.rating)}</strong></td>
            <td class="number">{formatSeasonRating(row.opponents)}</td>
            {#if preview && inBracket}
              <td class="first soft small truncate">{firstMatchOf(preview, team.id)}</td>
            {/if}
            <td>
              <Button
                look="quiet"
                size="small"
                icon={X}
                label="Leave out {team.name}"
                onclick={({ detail: clicks }) => {
                  if (clicks > 1) return;
                  onremove(row);
                  void focusIn(place, 'button');
                }}
              />
            </td>
          </tr>
        {/each}
        {#each unclaimed as { label } (label)}
          <tr class="soft">
            <td></td>
            <th scope="row" colspan="5" class="truncate">{label}, to be decided</th>
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
</section>

<style>
  section {
    --gap: var(--space-2);
    min-height: 0;
    padding: var(--space-3);
  }
  #seed-hint {
    text-align: end;
  }
  table {
    table-layout: fixed;
  }
  thead {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--card);
  }
  .table tbody :is(th, td) {
    padding-block: 0.2rem;
  }
  .seed {
    width: 4rem;
  }
  .figure {
    width: 4.3rem;
  }
  .table .first {
    width: 23%;
    padding-left: var(--space-4);
  }
  .leave {
    width: 2.9rem;
  }
  input {
    min-height: 1.9rem;
    padding: 0;
    font-size: 1.15rem;
    text-align: center;
  }
  .earned {
    color: var(--good);
    font-weight: 600;
  }
</style>
