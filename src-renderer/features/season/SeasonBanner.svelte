<!-- @component The next thing to do in a season, or its champion. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Play from '@lucide/svelte/icons/play';
  import { inProse } from '../../../src-shared/base/words';
  import type { SeasonHonours } from '../../../src-shared/season/season';
  import Champion from '../../parts/tournament-glance/Champion.svelte';
  import { describeProgress } from '../../parts/tournament-words/summary-words';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { isReady, isUnderWay, routeTo, type MemberRow } from './member-rows';
  import NextSeasonDialog from './NextSeasonDialog.svelte';
  import type { SeasonController } from './season-controller.svelte';

  interface Props {
    controller: SeasonController;
    rows: readonly MemberRow[];
    honours: readonly SeasonHonours[];
  }

  const { controller, rows, honours }: Props = $props();
  const { season, summary, open } = $derived(controller);
  const next = $derived(rows.find((row) => isUnderWay(row) || isReady(row)));
  const following = $derived(library.seasons.find((each) => each.honours.at(-1)?.id === season.id));
  let rolling = $state(false);
</script>

{#snippet again()}
  {#if following}
    <Button icon={ArrowRight} onclick={() => router.go({ screen: 'season', id: following.id })}>
      On to {inProse(following.name)}
    </Button>
  {:else}
    <Button icon={CalendarPlus} disabled={!open} onclick={() => (rolling = true)}>
      Next season…
    </Button>
  {/if}
{/snippet}

{#if summary.title}
  <Champion team={summary.title.team} story="{summary.title.competition} · {season.name}">
    {@render again()}
  </Champion>
{:else if summary.current === null}
  <Notice actions={again}>The season is over, and nobody was left to take the title.</Notice>
{:else}
  <section class="row" aria-label="Up next" tabindex="-1" data-banner>
    <div class="grow">
      <p class="eyebrow">
        {next?.summary ? describeProgress(next.summary) : next ? 'Ready for its field' : 'Up next'}
      </p>
      <p class="headline truncate"><bdi>{next?.name ?? summary.current}</bdi></p>
    </div>
    {#if next}
      <Button
        look="primary"
        icon={next.summary ? Play : ListChecks}
        onclick={() => router.go(routeTo(season.id, next))}
      >
        {next.summary ? (next.summary.played > 0 ? 'Continue' : 'Start') : 'Choose the field'}
      </Button>
    {/if}
  </section>
{/if}

{#if rolling && open}<NextSeasonDialog {open} {honours} onclose={() => (rolling = false)} />{/if}

<style>
  section {
    --focus: var(--lamp);
    flex: none;
    height: 3.9rem;
    padding: 0 var(--space-3) 0 var(--space-4);
    border-radius: var(--radius-l);
    background: var(--felt);
    color: var(--on-felt);
    box-shadow: inset 0 0 3rem #0004;
  }
  .eyebrow {
    color: var(--on-felt-soft);
  }
  .headline {
    font: 700 1.3rem/1.3 var(--font-display);
  }
</style>
