<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import ClipboardPen from '@lucide/svelte/icons/clipboard-pen';
  import Globe from '@lucide/svelte/icons/globe';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Printer from '@lucide/svelte/icons/printer';
  import Scale from '@lucide/svelte/icons/scale';
  import Settings from '@lucide/svelte/icons/sliders-horizontal';
  import Share from '@lucide/svelte/icons/share-2';
  import Sheet from '@lucide/svelte/icons/sheet';
  import Split from '@lucide/svelte/icons/split';
  import UserPlus from '@lucide/svelte/icons/user-plus';

  import { teamFollowing } from '../../../src-shared/library/follow-games';
  import { setupOf } from '../../../src-shared/tournament/edit/create';
  import { hasTables } from '../../../src-shared/tournament/setup/format';
  import { hasGroups } from '../../../src-shared/tournament/setup/groups';
  import type { TournamentSummary } from '../../../src-shared/tournament/summary';
  import type { Round } from '../../../src-shared/tournament/view/fixture';
  import { progressOf } from '../../../src-shared/tournament/view/progress';
  import { changeableRounds } from '../../../src-shared/tournament/view/round-places';
  import BigScreenButton from '../../parts/big-screen/BigScreenButton.svelte';
  import { pictureMenu } from '../../parts/sharing/picture-menu';
  import { savePage } from '../../parts/sharing/save-page';
  import RenameTournament from '../../parts/tournament-actions/RenameTournament.svelte';
  import { tournamentMenu } from '../../parts/tournament-actions/tournament-menu';
  import { onCommand } from '../../state/commands';
  import { router } from '../../state/router.svelte';
  import { saveCsv } from '../../state/save-csv';
  import { sports } from '../../state/sports';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/option';
  import type { TournamentController } from './controller/tournament-controller.svelte';

  const { controller, summary }: { controller: TournamentController; summary: TournamentSummary } =
    $props();
  const { tournament } = $derived(controller);
  const { id, name } = $derived(tournament);
  const dice = $derived(!tournament.sport.scoresOnly);
  const { started } = $derived(progressOf(tournament));
  let dialog = $state<
    'rename' | 'policy' | 'rounds' | 'stations' | 'tie-breaks' | 'late' | 'apart' | null
  >(null);
  const onclose = (): null => (dialog = null);

  const print = (): void => router.go({ screen: 'print', tournament: id });
  $effect(() => onCommand('print', print));

  async function save(what: 'results' | 'standings'): Promise<void> {
    const csv = await import('../../../src-shared/files/csv/tournament-csv');
    const make = what === 'results' ? csv.makeResultsCsv : csv.makeStandingsCsv;
    await saveCsv(`${name} ${what}`, (style) => make(tournament, style));
  }

  async function saveTeams(): Promise<void> {
    const { makeTeamsCsv } = await import('../../../src-shared/files/team-list/team-csv');
    const teams = setupOf(tournament).teams.map((team) => teamFollowing(team, sports));
    await saveCsv(`${name} teams`, (style) => makeTeamsCsv(teams, sports, style));
  }

  const sheets = [
    { label: 'Results', run: () => save('results') },
    { label: 'Standings', run: () => save('standings') },
    { label: 'Teams and seeds', run: saveTeams },
  ];
  const shares = $derived<MenuItem[]>([
    {
      label: 'Save as a web page…',
      icon: Globe,
      run: () => savePage({ name, tournaments: [tournament] }),
    },
    ...pictureMenu(tournament),
  ]);
  const typeIn = (round: string): MenuItem => ({
    label: 'Type in score sheets…',
    icon: ClipboardPen,
    run: () => router.go({ screen: 'score-sheets', tournament: id, round }),
  });
  const organising = ({ id: round, inBracket }: Round): MenuItem[] => [
    { label: 'Add a late team…', icon: UserPlus, run: () => (dialog = 'late') },
    ...(tournament.schedule && !inBracket ? [] : pairing(round)),
  ];
  const pairing = (round: string): MenuItem[] => [
    {
      label: 'Change the pairings…',
      icon: ArrowLeftRight,
      disabled: changeableRounds(tournament).length === 0,
      run: () => (controller.pairing = round),
    },
    ...(tournament.journal.plan.groups.length === 1 && hasGroups(tournament.format)
      ? []
      : [{ label: 'Keep teams apart…', icon: Split, run: () => (dialog = 'apart') }]),
  ];
  const more = $derived<MenuItem[]>([
    ...(controller.next && dice ? [typeIn(controller.next.round.id)] : []),
    ...(controller.next ? organising(controller.next.round) : []),
    { label: 'Tables to play at…', icon: Armchair, run: () => (dialog = 'stations') },
    {
      label: dice ? 'Change the handicap…' : 'Ratings and odds…',
      icon: Scale,
      run: () => (dialog = 'policy'),
    },
    { label: 'Rounds and neutral ground…', icon: MapPin, run: () => (dialog = 'rounds') },
    ...(hasTables(tournament.format)
      ? [
          {
            label: `Change the ${tournament.format.points ? 'points and ' : ''}tie-breaks…`,
            icon: ListOrdered,
            run: () => (dialog = 'tie-breaks'),
          },
        ]
      : []),
    ...tournamentMenu(summary, () => (dialog = 'rename')).map((item, place) =>
      place === 0 ? { ...item, divided: true } : item,
    ),
  ]);
</script>

{#if !started}
  <Button icon={Settings} onclick={() => router.go({ screen: 'new-tournament', edit: id })}>
    Edit set-up
  </Button>
{/if}

<!-- Its name makes way for Edit set-up, which is there only until the first result. -->
<Menu text={started ? 'Share' : undefined} label="Share" icon={Share} items={shares} />
<Menu text="Save CSV" icon={Sheet} items={sheets} />
<Button icon={Printer} onclick={print}>Print</Button>
<BigScreenButton />
<Menu label="More for this tournament" items={more} />

{#if dialog === 'rename'}
  <RenameTournament {id} {name} {onclose} />
{:else if dialog === 'late'}
  {#await import('./dialogs/LateEntryDialog.svelte') then { default: LateEntryDialog }}
    <LateEntryDialog {controller} {onclose} />
  {/await}
{:else if dialog === 'apart'}
  {#await import('./dialogs/ApartDialog.svelte') then { default: ApartDialog }}
    <ApartDialog {controller} {onclose} />
  {/await}
{:else if dialog === 'policy'}
  {#await import('./dialogs/PolicyDialog.svelte') then { default: PolicyDialog }}
    <PolicyDialog {controller} {onclose} />
  {/await}
{:else if dialog === 'rounds'}
  {#await import('./dialogs/RoundsDialog.svelte') then { default: RoundsDialog }}
    <RoundsDialog {controller} {onclose} />
  {/await}
{:else if dialog === 'stations'}
  {#await import('./dialogs/StationsDialog.svelte') then { default: StationsDialog }}
    <StationsDialog {controller} {onclose} />
  {/await}
{:else if dialog === 'tie-breaks'}
  {#await import('./dialogs/TieBreakDialog.svelte') then { default: TieBreakDialog }}
    <TieBreakDialog {controller} {onclose} />
  {/await}
{/if}
