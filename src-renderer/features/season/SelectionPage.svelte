<!-- @component Chooses the field of one tournament: the automatic places, the picks and the seeds. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { moved } from '../../../src-shared/base/arrays';
  import { ok } from '../../../src-shared/base/result';
  import { counted, listed } from '../../../src-shared/base/words';
  import { memberAt, nameAt, type MemberPlace } from '../../../src-shared/season/open-season';
  import type { Season } from '../../../src-shared/season/season';
  import { selectionFor, type FieldCandidate } from '../../../src-shared/season/selection';
  import { pickTeams, setFields, setupFor } from '../../../src-shared/season/set-field';
  import { describeField } from '../../../src-shared/season/words';
  import { createTournament } from '../../../src-shared/tournament/edit/create';
  import { saveSeason } from '../../parts/tournament-actions/season-actions';
  import { newId, newOrigin } from '../../state/ids';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Screen from '../../ui/Screen.svelte';
  import FieldTable from './FieldTable.svelte';
  import NextInLine from './NextInLine.svelte';
  import { SeasonController } from './season-controller.svelte';
  import { withPick } from './selection-rows';

  const { season, place }: { season: Season; place: MemberPlace } = $props();
  const controller = new SeasonController(() => season);
  const { open } = $derived(controller);
  const { field } = $derived(place.competition);
  const member = $derived(memberAt(place));
  const made = $derived(controller.summaries.get(member?.id ?? ''));

  const selection = $derived(open && selectionFor(open, place));
  const preview = $derived.by(() => {
    const setup = open && selection && setupFor(open, place, selection);
    return setup?.ok ? createTournament(setup.value, { id: 'preview', seed: 0, now: 0 }) : setup;
  });
  const awaited = $derived(selection?.awaited ?? []);
  const chosen = $derived(selection?.chosen ?? []);
  let news = $state('');

  function pick(picks: readonly string[] | null, label: string): void {
    if (!open) return;
    news = label;
    void saveSeason(ok(pickTeams(open, place, picks, newId)), label, { quiet: true });
  }

  function add({ team }: FieldCandidate): void {
    if (selection) pick(withPick(selection, team.id, field?.seeding), `Picked ${team.name}`);
  }

  function remove({ team }: FieldCandidate): void {
    pick(
      chosen.filter((id) => id !== team.id),
      `Left out ${team.name}`,
    );
  }

  function seed({ team }: FieldCandidate, to: number): void {
    pick(moved(chosen, chosen.indexOf(team.id), to - 1), `Made ${team.name} seed ${to}`);
  }

  function setField(): void {
    const label = `Set the field of ${nameAt(place)}`;
    void controller.apply((now) => setFields(now, [place], newOrigin), label);
  }

  $effect(() => {
    if (made) router.replace({ screen: 'tournament', id: made.id });
  });
</script>

<Screen
  title="Selection: {nameAt(place)}"
  subtitle={field ? describeField(season, field) : undefined}
  back={{ label: 'The season', go: () => router.go({ screen: 'season', id: season.id }) }}
  fill
>
  {#snippet actions()}
    {#if member?.picks}
      <Button look="quiet" onclick={() => pick(null, 'Went back to the proposal')}>
        Back to the proposal
      </Button>
    {/if}
    <Button
      look="primary"
      icon={Check}
      disabled={!preview?.ok || awaited.length > 0}
      onclick={setField}
    >
      Set the field
    </Button>
  {/snippet}

  {#if controller.failure}
    <Notice tone="bad">{controller.failure}</Notice>
  {:else if awaited.length > 0}
    <Notice>
      This is as things stand. The field can be set after
      {awaited.length > 3 ? counted(awaited.length, 'more tournament') : listed(awaited)}.
    </Notice>
  {:else if preview && !preview.ok}
    <Notice tone="warn">{preview.reason}</Notice>
  {/if}
  {#if selection}
    <div class="panes">
      <FieldTable
        {selection}
        planned={field?.size ?? 0}
        preview={preview?.ok && awaited.length === 0 ? preview.value : null}
        onremove={remove}
        onseed={seed}
      />
      <NextInLine {selection} onadd={add} />
    </div>
  {/if}
  <p class="visually-hidden" role="status">{news}</p>
</Screen>

<style>
  .panes {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) minmax(19rem, 29%);
    gap: var(--space-3);
    min-height: 0;
  }
</style>
