<!-- @component What a quick match's handicaps follow from: the ground, and what the teams bring. -->
<script lang="ts">
  import { SIDES } from '../../../src-shared/base/side';
  import { inProse } from '../../../src-shared/base/words';
  import { likelyScale } from '../../../src-shared/handicap/field-ratings';
  import { RATING_SCALES } from '../../../src-shared/handicap/rating-scale';
  import { formatRating } from '../../../src-shared/teams/rating';
  import { contestOptions } from '../../parts/handicap-editor/contest';
  import { library } from '../../state/library.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { basesFor, basisOf, playing, type Basis, type QuickDraft } from './quick-draft';

  interface Props {
    draft: QuickDraft;
    onchange: (change: Partial<QuickDraft>) => void;
  }

  const { draft, onchange }: Props = $props();
  const { sport, rules, neutral, byHand } = $derived(draft);

  const BASES: Record<Basis, string> = {
    rating: 'To their ratings',
    team: 'With their own handicaps',
    even: 'As equals',
  };

  const bases = $derived(basesFor(draft, library.teams));
  const basis = $derived(basisOf(draft, library.teams));
  const contests = $derived(contestOptions(sport, rules));
  const book = $derived(contests.find(({ value }) => value === 'book'));
  const grounds = $derived([
    { value: false, label: (basis === 'even' && contests[0]?.label) || 'No home advantage' },
    ...(book ? [{ value: true, label: book.label, disabled: neutral }] : []),
  ]);

  const note = $derived.by(() => {
    if (byHand) return 'These handicaps are set by hand.';
    const teams = playing(draft.names, library.teams);
    const rated = SIDES.flatMap((side) => {
      const rating = teams[side].ratings?.[sport.id];
      return rating === undefined ? [] : [`${inProse(teams[side].name)} ${formatRating(rating)}`];
    });
    if (rated.length === 1) return `Ratings count once both teams have one. So far: ${rated[0]}.`;
    if (basis !== 'rating') return '';
    const scale = RATING_SCALES[likelyScale(sport, Object.values(teams))].label;
    return `Rated ${rated.join(' and ')} on the ${scale} scale. The chances below are exact.`;
  });
</script>

<div class="row wrap">
  <Segmented
    label="Home advantage"
    hideLabel
    options={grounds}
    bind:value={
      () => (byHand ? null : draft.homeAdvantage && !neutral && book !== undefined),
      (chosen) => onchange({ homeAdvantage: chosen === true, byHand: null })
    }
  />
  {#if bases.length > 1}
    <Segmented
      label="The teams play"
      hideLabel
      options={bases.map((value) => ({ value, label: BASES[value] }))}
      bind:value={
        () => (byHand ? null : basis), (chosen) => onchange({ basis: chosen, byHand: null })
      }
    />
  {/if}
</div>
{#if note}<p class="soft small">{note}</p>{/if}
