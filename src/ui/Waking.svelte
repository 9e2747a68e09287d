<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keys } from './saving/store.ts';

  // A tool is built into its page as a newcomer first sees it. Until its script has run, that is only a picture.
  const { children }: { children: Snippet } = $props();

  const isAsleep = import.meta.env.SSR;
  const isAsBuilt = isAsleep || !(location.hash || location.search || keys().length > 0);
</script>

{#if isAsleep}
  <noscript><p>This page needs JavaScript.</p></noscript>
  <p class="wait" role="status">Setting up…</p>
{/if}
<fieldset
  role={isAsleep ? undefined : 'none'}
  disabled={isAsleep}
  inert={isAsleep}
  aria-hidden={isAsleep || undefined}
>
  <!-- Svelte takes over the elements of the branch that was built, and draws any other branch afresh. -->
  {#if isAsBuilt}{@render children()}{:else}{@render children()}{/if}
</fieldset>

<style>
  fieldset {
    display: contents;
  }
  /* A link is about to open something else. `head-script.ts` sets the attribute. */
  :global([data-link]) fieldset[inert] {
    visibility: hidden;
  }
  fieldset[inert] :global(h1) {
    visibility: visible;
  }
  /* Its place is not known yet. */
  :global(main:has(fieldset[inert]) + footer) {
    opacity: 0;
  }
  p {
    margin: 0;
    padding: 0.4rem 1rem;
    background: var(--ink);
    color: var(--paper);
    font: 1rem var(--sans);
    text-align: center;
  }
  .wait {
    position: fixed;
    z-index: 2;
    inset: auto auto 1rem 50%;
    translate: -50%;
    border-radius: 1rem;
    /* A quick load never shows it. */
    animation: unseen 0.4s;
  }
  @keyframes unseen {
    from,
    to {
      opacity: 0;
    }
  }
  :global(:root:not([data-theme])) .wait {
    display: none;
  }
</style>
