<!--
@component A team's rating: a typed number, or one to five stars. Text that is no rating counts as
none, and is marked `aria-invalid` once the person leaves it.
-->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { counted } from '../../../src-shared/base/words';
  import {
    makeRating,
    MOST_STARS,
    parseRating,
    sameRating,
    type Rating,
  } from '../../../src-shared/teams/rating';
  import Field from '../../ui/Field.svelte';

  interface Props {
    /** In a grid, name the team: "Rating of Owls". */
    label?: string;
    hint?: string;
    /** For a row of a grid: one low line, with its label hidden. Tab passes over the stars. */
    compact?: boolean;
    value: Rating | undefined;
    onchange: (rating: Rating | undefined) => void;
    /** Keys pressed in the box, by which a grid can move between its rows. */
    onkeydown?: (event: KeyboardEvent) => void;
  }

  const { label = 'Rating', hint, compact, value, onchange, onkeydown }: Props = $props();
  const id = $props.id();
  const STARS = Array.from({ length: MOST_STARS }, (_, index) => index + 1);

  let typed = $state<string | null>(null);
  let finished = $state(false);

  const parsed = $derived(typed?.trim() ? parseRating(typed) : null);
  /** What was typed stays as typed, until the rating is changed from elsewhere. */
  const current = $derived(
    typed !== null && sameRating(parsed?.ok ? parsed.value : undefined, value),
  );
  const text = $derived(current ? (typed ?? '') : value === undefined ? '' : makeRating(value));
  const error = $derived(current && finished && parsed?.ok === false ? parsed.reason : null);
  const stars = $derived(typeof value === 'object' ? value.stars : 0);

  function type(next: string): void {
    typed = next;
    finished = false;
    onchange(parsed?.ok ? parsed.value : undefined);
  }

  function pick(count: number): void {
    typed = null;
    onchange(count === stars ? undefined : { stars: count });
  }

  function press(event: KeyboardEvent): void {
    if (event.key === 'Enter') finished = true;
    onkeydown?.(event);
  }
</script>

<div class={{ compact }}>
  <Field {label} hideLabel={compact} {hint} error={compact ? null : error}>
    {#snippet children(control)}
      <div class="line row">
        <input
          class="input"
          autocomplete="off"
          spellcheck="false"
          placeholder="None"
          title={error ?? 'A number, or stars such as ***'}
          bind:value={() => text, type}
          {...control}
          aria-invalid={error ? true : undefined}
          aria-describedby={compact && error ? id : control['aria-describedby']}
          onblur={() => (finished = true)}
          onkeydown={press}
        />
        <div class="stars" role="radiogroup" aria-label="Stars">
          {#each STARS as count (count)}
            <label class={{ lit: count <= stars }} title={counted(count, 'star')}>
              <input
                type="radio"
                name={id}
                aria-label={counted(count, 'star')}
                tabindex={compact ? -1 : undefined}
                checked={count === stars}
                onclick={() => pick(count)}
              />
              <Star size="1.1rem" aria-hidden="true" />
            </label>
          {/each}
        </div>
        {#if compact && error}
          <p {id} class="error small" role="alert" title={error}>{error}</p>
        {/if}
      </div>
    {/snippet}
  </Field>
</div>

<style>
  .line {
    position: relative;
  }
  .input {
    flex: none;
    width: 6rem;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .compact .input {
    width: 5rem;
    min-height: 1.8rem;
    padding: 0 var(--space-2);
  }
  .stars {
    display: flex;
    flex: none;
  }
  label {
    position: relative;
    display: grid;
    width: 1.6rem;
    height: 1.8rem;
    place-items: center;
    color: var(--line-strong);
  }
  label input {
    position: absolute;
    inset: 0;
    margin: 0;
    border-radius: var(--radius);
    appearance: none;
    cursor: pointer;
  }
  label:is(.lit, :hover, :has(~ :hover)) {
    color: var(--warn);
  }
  .lit :global(svg) {
    fill: var(--lamp);
  }
  /* It covers the stars, so that a row keeps its height and its width. */
  .error {
    position: absolute;
    inset: 50% 0 auto 5.25rem;
    max-height: 2.3rem;
    padding: 0 var(--space-1);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--bad-soft);
    color: var(--bad);
    font-size: 0.72rem;
    font-weight: 600;
    line-height: 1.05;
    translate: 0 -50%;
  }
</style>
