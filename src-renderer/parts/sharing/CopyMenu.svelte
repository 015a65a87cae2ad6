<!-- @component Copies a table as plain text, Markdown or BBCode, to be pasted into a forum or a chat. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { writeTables, type TextFormat } from '../../../src-shared/share/text/formats';
  import type { TextTable } from '../../../src-shared/share/text/text-table';
  import Menu from '../../ui/Menu.svelte';
  import { copy } from './clipboard';

  interface Props {
    /** "the table", "the round". The button is named "Copy the table". */
    what: string;
    /** Called only once a format is chosen. */
    tables: () => TextTable | readonly TextTable[] | Promise<readonly TextTable[]>;
    look?: 'plain' | 'quiet';
    /** Shows only the icon. */
    bare?: boolean;
    /** The button's words, where "Copy" would leave it unclear what is copied. */
    text?: string;
  }

  const { what, tables, look = 'quiet', bare = false, text = 'Copy' }: Props = $props();
  const FORMATS: readonly (readonly [TextFormat, string])[] = [
    ['plain', 'plain text'],
    ['markdown', 'Markdown'],
    ['bbcode', 'BBCode'],
  ];
  const TICK_MS = 2000;
  /** A dialog dims the toast, so the button shows a tick as well. */
  let copied = $state(false);

  const items = FORMATS.map(([format, name]) => ({
    label: `As ${name}`,
    async run(): Promise<void> {
      const written = writeTables([await tables()].flat(), format);
      copied = await copy(written, `Copied ${what} as ${name}`);
      setTimeout(() => (copied = false), TICK_MS);
    },
  }));
</script>

<Menu
  {look}
  size="small"
  icon={copied ? Check : Copy}
  text={bare ? undefined : text}
  label="Copy {what}"
  {items}
/>
