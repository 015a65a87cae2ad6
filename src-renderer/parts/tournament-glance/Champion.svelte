<!-- @component The champion's banner. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Snippet } from 'svelte';
  import type { Badge } from '../../../src-shared/teams/team';
  import TeamName from '../teams/TeamName.svelte';

  interface Props {
    team: Badge;
    /** How the title was won. */
    story: string;
    children?: Snippet;
  }

  const { team, story, children }: Props = $props();
</script>

<section class="row" aria-label="Champion" tabindex="-1" data-banner>
  <span class="cup"><Trophy size="2.1rem" aria-hidden="true" /></span>
  <div class="grow">
    <p class="name row"><TeamName {team} /><span class="eyebrow">Champion</span></p>
    <p class="story small truncate">{story}</p>
  </div>
  {@render children?.()}
</section>

<style>
  section {
    --focus: var(--lamp);
    --height: var(--banner-height, 3.9rem);
    flex: none;
    gap: var(--space-3);
    height: var(--height);
    padding: 0 var(--space-3) 0 var(--space-4);
    border-radius: var(--radius-l);
    background: var(--felt);
    color: var(--on-felt);
    box-shadow: inset 0 0 0 2px var(--lamp);
  }
  .cup {
    display: flex;
    color: var(--lamp);
  }
  .name {
    gap: var(--space-3);
    font: 800 calc(var(--height) * 0.346) / 1.3 var(--font-display);
  }
  .eyebrow {
    color: var(--lamp);
  }
  .story {
    color: var(--on-felt-soft);
  }
</style>
