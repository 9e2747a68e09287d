<script lang="ts">
  import { counted } from '../../../level/words.ts';
  import { fill, needsTidying } from '../../../marking/gradebook/fill.ts';
  import type { Gradebook } from '../../../marking/gradebook/gradebook.ts';
  import { matchMarks } from '../../../marking/gradebook/match.ts';
  import { type Change, changesOf, targetOf } from '../../../marking/gradebook/plan.ts';
  import { download, fileName } from '../../../ui/files/download.ts';
  import Notice from '../../../ui/Notice.svelte';
  import ChooseColumn from './ChooseColumn.svelte';
  import OpenGradebook from './OpenGradebook.svelte';
  import Option from './Option.svelte';
  import Preview from './Preview.svelte';
  import WhoIsWho from './WhoIsWho.svelte';
  import { someOf, type WayProps } from './words.ts';

  const { assignment, marks, choices, onchange }: WayProps = $props();

  let opened: { name: string; book: Gradebook } | undefined = $state.raw();

  const names = (changes: Change[]): string => someOf(changes.map(({ student }) => student.name));
  const IMPORTING = {
    Canvas: 'Then, in Canvas, open Grades and choose Import.',
    Moodle: 'Then, in Moodle, open Grades and Import. Match students by email, and map this column alone.',
  };
</script>

{#if !opened}
  <p>
    Export your gradebook as CSV, and choose it here. One column is filled in, and you import the file again.
    It never leaves this device.
  </p>
{/if}
<OpenGradebook {opened} onopen={(next) => (opened = next)} />
{#if opened}
  {const { name, book } = $derived(opened)}
  {const target = $derived(targetOf(book, assignment, choices))}
  {const matches = $derived(matchMarks(book.students, marks, choices.picks))}
  {const changes = $derived(changesOf(book, target, matches, choices))}
  {const written = $derived(changes.filter(({ after }) => after !== undefined))}
  {const clashes = $derived(changes.filter(({ effect }) => effect === 'replaces' || effect === 'kept'))}
  {const pending = $derived(changes.filter(({ match }) => match?.mark.pending))}
  {const barred = $derived(changes.filter(({ effect }) => effect === 'not-assigned'))}
  {const unmatched = $derived(matches.filter(({ by }) => !by).map(({ mark }) => mark.label))}
  <ChooseColumn {assignment} {book} {target} {choices} {onchange} />
  <WhoIsWho
    students={book.students}
    {matches}
    picks={choices.picks}
    onpicks={(picks) => onchange({ picks })}
  />
  <Preview header={target.header} {changes} />
  {#if clashes.length > 0}
    <Notice warns={!choices.keepsExisting}>
      {counted(clashes.length, 'mark')} already there will be {choices.keepsExisting
        ? 'kept'
        : 'overwritten'}:
      {names(clashes)}.
      {#snippet actions()}
        <Option checked={choices.keepsExisting} onchange={(keepsExisting) => onchange({ keepsExisting })}>
          Keep marks already there
        </Option>
      {/snippet}
    </Notice>
  {/if}
  {#if pending.length > 0}
    <Notice warns={!choices.holdsPending}>
      {counted(pending.length, 'total')} may rise, since answers still await a mark by hand: {names(pending)}.
      {#snippet actions()}
        <Option checked={choices.holdsPending} onchange={(holdsPending) => onchange({ holdsPending })}>
          Hold these back
        </Option>
      {/snippet}
    </Notice>
  {/if}
  {#if barred.length > 0}
    <Notice warns>Canvas takes no mark where it wrote “N/A”: {names(barred)}.</Notice>
  {/if}
  {#if unmatched.length > 0}
    <Notice warns>
      {counted(unmatched.length, 'hand-in')} will be left out until you say whose: {someOf(unmatched)}.
    </Notice>
  {/if}
  {#if needsTidying(book)}
    <Notice warns={!choices.tidies}>
      Canvas imports a file only if the headers come first, with commas or semicolons between them.
      {#snippet actions()}
        <Option checked={choices.tidies} onchange={(tidies) => onchange({ tidies })}>
          Tidy it for Canvas
        </Option>
      {/snippet}
    </Notice>
  {/if}
  <div class="row">
    <button
      type="button"
      class="main-button"
      onclick={() =>
        download(
          fileName(`${name.replace(/\.\w+$/, '').slice(0, 50)} filled`, 'csv'),
          fill(book, target, changes, choices.tidies),
          'text/csv',
        )}
    >
      Download the gradebook
    </button>
    <p>{counted(written.length, 'mark')} filled in. {book.lms && IMPORTING[book.lms]}</p>
  </div>
{/if}
