<!-- @component One part of a sport's rules, with its table and its example beside it. -->
<script lang="ts">
  import type { GuideSection } from '../../../../src-shared/sports/core/paper';
  import Die from '../../../parts/dice/Die.svelte';
  import Tag from '../../../ui/Tag.svelte';

  const { section }: { section: GuideSection } = $props();
  const { title, rules, table, example } = $derived(section);
  const id = $props.id();
</script>

<section class="card" aria-labelledby={id}>
  <div class="columns">
    <div class="stack">
      <h3 {id}>{title}</h3>
      <ul>
        {#each rules as { text, houseRule }, place (place)}
          <li>
            {text}
            {#if houseRule}<Tag tone="warn">House rule</Tag>{/if}
          </li>
        {/each}
      </ul>
    </div>
    {#if table || example}
      <div class="stack">
        {#if table}
          <table class="table" aria-labelledby={id}>
            <thead>
              <tr>
                {#each table.head as heading, column (column)}
                  {#if heading}<th scope="col">{heading}</th>{:else}<td></td>{/if}
                {/each}
              </tr>
            </thead>
            <tbody>
              {#each table.rows as [heading, ...cells], row (row)}
                <tr>
                  <th scope="row">{heading}</th>
                  {#each cells as cell, column (column)}<td>{cell}</td>{/each}
                </tr>
              {/each}
            </tbody>
          </table>
        {/if}
        {#if example}
          <figure>
            <figcaption class="eyebrow">Example</figcaption>
            {#each example as { label, dice, note }, line (line)}
              <span class="label">{label}</span>
              <span class="dice">
                {#each dice as die, place (place)}<Die {...die} />{/each}
              </span>
              <strong>{note}</strong>
            {/each}
          </figure>
        {/if}
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    container-type: inline-size;
    overflow-wrap: break-word;
  }
  .columns {
    display: grid;
    gap: var(--space-3) var(--space-6);
  }
  @container (width > 42rem) {
    .columns {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
      padding-inline: var(--space-2);
    }
  }
  .columns > :only-child {
    grid-column: 1 / -1;
    max-width: 52rem;
  }
  h3 {
    font-size: var(--text-l);
  }
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding-inline-start: 1.1em;
  }
  li::marker {
    color: var(--accent);
  }
  thead td {
    border-bottom: 2px solid var(--ink);
  }
  figure {
    display: grid;
    grid-template-columns: auto auto 1fr;
    align-items: center;
    gap: var(--space-2) 0;
    padding: var(--space-3) var(--space-4) var(--space-4);
    border-radius: var(--radius);
    background: var(--felt);
    color: var(--on-felt);
  }
  figcaption {
    grid-column: 1 / -1;
    color: var(--on-felt-soft);
  }
  .label:not(:empty),
  .dice {
    padding-inline-end: var(--space-3);
  }
  .dice {
    --die: 1.75rem;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  /* Beside the text in a small window, eight dice must still make one row. */
  @container (42rem < width < 54rem) {
    .dice {
      --die: 1.4rem;
    }
  }
</style>
