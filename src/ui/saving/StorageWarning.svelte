<script lang="ts">
  import type { Snippet } from 'svelte';
  import Notice from '../Notice.svelte';
  import type { Trouble } from './store.ts';

  const { trouble, actions }: { trouble?: Trouble; actions?: Snippet } = $props();
</script>

{#if !import.meta.env.SSR && trouble}
  <Notice warns {actions}>
    {trouble === 'full' ? 'This browser’s storage is full' : 'This browser will not store anything here'}, so
    your work will not be kept. Save it as a file before you leave.
  </Notice>
{/if}
