<script lang="ts">
  import { counted } from '../../../level/words.ts';
  import type { Row } from '../../../marking/class/rows.ts';
  import { plainCsv } from '../../../marking/gradebook/plain-csv.ts';
  import { download, fileName } from '../../../ui/files/download.ts';
  import Notice from '../../../ui/Notice.svelte';
  import Option from './Option.svelte';
  import { type WayProps } from './words.ts';

  const { assignment, rows, choices, onchange }: Omit<WayProps, 'marks'> & { rows: Row[] } = $props();

  const pending = $derived(rows.filter((row) => row.pending).length);

  function save(): void {
    const csv = plainCsv(assignment, rows, choices.decimal);
    download(fileName(`${assignment.title} marks`, 'csv'), csv, 'text/csv');
  }
</script>

<p>A row for each student: the points for each goal and question, the total, your comment and any flags.</p>
{#if pending > 0}
  <Notice warns>{counted(pending, 'total')} may rise: some answers still await a mark by hand.</Notice>
{/if}
<Option checked={choices.decimal === ','} onchange={(isOn) => onchange({ decimal: isOn ? ',' : '.' })}>
  My spreadsheet writes 8,5 for 8.5
</Option>
<button type="button" class="main-button" disabled={rows.length === 0} onclick={save}>
  Download the marks
</button>
