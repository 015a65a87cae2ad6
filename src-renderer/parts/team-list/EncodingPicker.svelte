<!-- @component Chooses the encoding that a text file is read in. -->
<script lang="ts">
  import type { Option } from '../../ui/option';
  import Select from '../../ui/Select.svelte';

  interface Props {
    /** Undefined leaves it to the reader. */
    value: string | undefined;
    hint?: string;
    onchange: (encoding: string | undefined) => void;
  }

  const { value, hint, onchange }: Props = $props();

  const ENCODINGS: readonly Option<string>[] = [
    { value: '', label: 'Automatic' },
    { value: 'utf-8', label: 'Unicode (UTF-8)' },
    { value: 'utf-16le', label: 'Unicode (UTF-16 LE)' },
    { value: 'utf-16be', label: 'Unicode (UTF-16 BE)' },
    { value: 'windows-1256', label: 'Arabic (Windows-1256)' },
    { value: 'windows-1257', label: 'Baltic (Windows-1257)' },
    { value: 'windows-1250', label: 'Central European (Windows-1250)' },
    { value: 'iso-8859-2', label: 'Central European (ISO-8859-2)' },
    { value: 'gb18030', label: 'Chinese, simplified (GB18030)' },
    { value: 'big5', label: 'Chinese, traditional (Big5)' },
    { value: 'windows-1251', label: 'Cyrillic (Windows-1251)' },
    { value: 'koi8-u', label: 'Cyrillic (KOI8)' },
    { value: 'windows-1253', label: 'Greek (Windows-1253)' },
    { value: 'windows-1255', label: 'Hebrew (Windows-1255)' },
    { value: 'shift_jis', label: 'Japanese (Shift JIS)' },
    { value: 'euc-jp', label: 'Japanese (EUC-JP)' },
    { value: 'euc-kr', label: 'Korean (EUC-KR)' },
    { value: 'windows-874', label: 'Thai (Windows-874)' },
    { value: 'windows-1254', label: 'Turkish (Windows-1254)' },
    { value: 'windows-1258', label: 'Vietnamese (Windows-1258)' },
    { value: 'windows-1252', label: 'Western (Windows-1252)' },
    { value: 'macintosh', label: 'Western (Mac OS Roman)' },
  ];
</script>

<div class="row">
  <span class="small soft" aria-hidden="true">Encoding</span>
  <div class="grow">
    <Select
      label="Encoding"
      hideLabel
      options={ENCODINGS}
      value={value ?? ''}
      onchange={(next) => onchange(next || undefined)}
    />
  </div>
</div>
{#if hint}<p class="small soft">{hint}</p>{/if}
