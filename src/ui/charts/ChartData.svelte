<script lang="ts">
  import Papa from 'papaparse';
  import { formatNumber } from '../../figure/format.ts';
  import { download } from '../files/download.ts';
  import type { Playback } from '../player/playback.svelte.ts';
  import { tableOf } from './table.ts';

  const { playback }: { playback: Playback } = $props();

  /** The table on the page is thinned to about this many rows. The file has them all. */
  const ROWS_SHOWN = 60;

  let open = $state(false);
  const table = $derived.by(() => {
    // A cut or a pull changes the run in place, and playing starts or stops after it.
    void playback.playing;
    return open ? tableOf(playback) : null;
  });
  const stride = $derived(playback.sweeps ? 1 : Math.ceil((table?.rows.length ?? 0) / ROWS_SHOWN));
  const noData = $derived(playback.sweeps && !playback.results.length);

  function save(): void {
    const { columns, rows } = tableOf(playback);
    const data = rows.map((row) =>
      row.map((value) =>
        typeof value === 'string' ? value : Number.isFinite(value) ? Number(value.toPrecision(8)) : '',
      ),
    );
    const csv = Papa.unparse(
      { fields: columns.map(({ heading }) => heading), data },
      { escapeFormulae: true },
    );
    // The byte-order mark tells a spreadsheet that units such as m/s² are UTF-8.
    download(`${location.pathname.split('/').filter(Boolean).pop()}.csv`, `\ufeff${csv}`, 'text/csv');
  }
</script>

<button class="screen-only" aria-expanded={open} onclick={() => (open = !open)}>
  {open ? 'Hide' : 'Show'} the table
</button>
<button class="screen-only" disabled={noData} onclick={save}>Download CSV</button>
{#if table}
  <p id="data-caption">
    {#if noData}
      There is no data yet. Each run that you finish adds a row.
    {:else if playback.sweeps}
      One row for each setting that you have tried.
    {:else}
      The whole run with your settings{stride > 1 ? `, one row in ${stride}. The CSV has every row.` : '.'}
    {/if}
  </p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div role="region" aria-label="The chart’s data" tabindex="0">
    <table aria-describedby="data-caption">
      <thead>
        <tr>
          {#each table.columns as { heading }, column (column)}<th scope="col">{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows.filter((_, row, { length }) => row % stride === 0 || row === length - 1) as values, row (row)}
          <tr>
            {#each values as value, column (column)}<td>
                {typeof value === 'string' ? value : formatNumber(value, table.columns[column].decimals)}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  p,
  div {
    order: 2;
  }
  p {
    flex-basis: 100%;
    margin: 0.5rem 0 0;
    color: var(--faint);
  }
  div {
    overflow: auto;
  }
  @media screen {
    div {
      max-height: 60svh;
    }
  }
  table {
    width: auto;
    margin: 0;
  }
  th,
  td {
    padding: 0.25em 0.75em 0.25em 1.25em;
    text-align: right;
  }
  th {
    position: sticky;
    top: 0;
    background: var(--panel);
  }
</style>
