<!-- @component Creates a team, or edits the one given, and stores it. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { tidyName } from '../../../src-shared/base/name';
  import { parseColour } from '../../../src-shared/files/team-list/colour';
  import { styleIn } from '../../../src-shared/match/terms';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { shortNameOf } from '../../../src-shared/teams/short-name';
  import { colourAt, newTeam, withRating, type Team } from '../../../src-shared/teams/team';
  import { newId } from '../../state/ids';
  import { library } from '../../state/library.svelte';
  import { sports } from '../../state/sports';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';
  import SettingsForm from '../pickers/SettingsForm.svelte';
  import SportPicker from '../pickers/SportPicker.svelte';
  import RatingField from '../teams/RatingField.svelte';
  import { describeOwn, describeRatings, namesTaken } from '../teams/roster';
  import TeamMark from '../teams/TeamMark.svelte';
  import ColourField from './ColourField.svelte';
  import OwnChance from './OwnChance.svelte';
  import { checkDraft, draftOf } from './team-draft';

  interface Props {
    team?: Team;
    /** The sport whose rating and handicap are shown first. */
    opensOn?: Sport;
    onclose: (saved?: Team) => void;
  }

  const { team, opensOn, onclose }: Props = $props();

  const start =
    untrack(() => team) ?? newTeam(newId(), '', { colour: colourAt(library.teams.length) });
  const taken = namesTaken(library.teams, start.id);
  let draft = $state.raw(draftOf(start));
  let sport = $state.raw(
    untrack(() => opensOn) ??
      sports.all.find(({ id }) => (start.ratings?.[id] ?? start.handicaps[id]) !== undefined) ??
      sports.usual,
  );
  let tried = $state(false);
  let fields: HTMLElement;

  const checked = $derived(checkDraft(draft, taken));
  const mistakes = $derived(checked.mistakes);
  const automatic = $derived(shortNameOf(tidyName(draft.name)));
  const colour = $derived(parseColour(draft.colour));
  const own = $derived(draft.handicaps[sport.id]);

  const summary = $derived(
    [describeRatings(draft), describeOwn(draft)].filter(Boolean).join(' · '),
  );

  function edit(change: Partial<Team>): void {
    draft = { ...draft, ...change };
  }

  function setOwn(settings: Settings | null): void {
    const others = Object.entries(draft.handicaps).filter(([id]) => id !== sport.id);
    edit({ handicaps: Object.fromEntries(settings ? [...others, [sport.id, settings]] : others) });
  }

  async function save(): Promise<void> {
    tried = true;
    await tick();
    const mistaken = fields.querySelector<HTMLElement>('[aria-invalid=true]');
    const saved = checked.team;
    if (mistaken || !saved) return mistaken?.focus();
    void library.change({ put: { teams: [saved] } }, `${team ? 'Changed' : 'Added'} ${saved.name}`);
    onclose(saved);
  }
</script>

<Dialog
  title={team ? 'Edit team' : 'New team'}
  width={44}
  onclose={() => onclose()}
  onsubmit={save}
>
  <div class="fields stack" bind:this={fields}>
    <div class="names">
      <span class="mark">
        <TeamMark
          team={{
            short: checked.team?.short ?? (automatic || '?'),
            colour: colour.ok ? colour.value : start.colour,
          }}
        />
      </span>
      <TextField
        label="Name"
        error={tried || draft.name !== '' ? mistakes.name : undefined}
        bind:value={() => draft.name, (name) => edit({ name })}
      />
      <TextField
        label="Short name"
        placeholder={automatic}
        error={mistakes.short}
        bind:value={() => draft.short, (short) => edit({ short })}
      />
    </div>
    <ColourField
      value={draft.colour}
      error={tried ? mistakes.colour : undefined}
      onchange={(colour) => edit({ colour })}
    />

    <section class="card stack" aria-label="How it plays">
      <div class="row">
        <h3 class="grow">How it plays</h3>
        <SportPicker
          among={sports.all}
          look="list"
          hideLabel
          value={sport}
          onchange={(next) => (sport = next)}
        />
      </div>
      {#key sport}
        <RatingField
          hint="Points, such as 91.5, or Elo, such as 1850. Three stars is the middle of a field."
          value={draft.ratings?.[sport.id]}
          onchange={(rating) => (draft = withRating(draft, sport.id, rating))}
        />
        {#if !sport.scoresOnly}<div class="own">
            <Switch
              label="Own handicap"
              hint="It counts in tournaments that go by each team’s own."
              checked={own !== undefined}
              onchange={(on) => setOwn(on ? sport.handicap.defaults : null)}
            />
            {#if own}<OwnChance {sport} handicap={own} style={draft.style} />{/if}
          </div>{/if}
        {#if own}
          <SettingsForm
            label="{sport.shortName} handicap"
            spec={sport.handicap}
            value={own}
            hints={false}
            onchange={setOwn}
          />
          <p class="soft small">
            {#each sport.handicap.fields.filter(({ fine }) => fine) as { key, label, hint } (key)}
              <span class="hint"><strong>{label}.</strong> {hint}</span>
            {/each}
          </p>
        {/if}
        {#if sport.choices}
          <Segmented
            label="Style, when the computer plays it"
            value={styleIn(sport, draft.style)}
            options={sport.choices.styles.map(({ id, label, hint }) => ({
              value: id,
              label,
              hint,
            }))}
            onchange={(style) => edit({ style: style === styleIn(sport) ? null : style })}
          />
        {/if}
      {/key}
      {#if summary}<p class="summary soft small">{summary}</p>{/if}
    </section>
  </div>

  {#snippet actions()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button look="primary" type="submit">{team ? 'Save' : 'Add team'}</Button>
  {/snippet}
</Dialog>

<style>
  .fields {
    --gap: var(--space-4);
  }
  .fields > * {
    --gap: var(--space-3);
  }
  .names {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 8rem;
    gap: var(--space-3);
    align-items: start;
  }
  .mark {
    display: flex;
    margin-top: 1.45rem;
    font-size: 1.6rem;
  }
  .own {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 15.5rem;
    gap: var(--space-3);
    align-items: start;
  }
  .hint {
    display: block;
  }
  .summary {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
