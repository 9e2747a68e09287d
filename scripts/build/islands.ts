import { join } from 'node:path';
import svelte from '@astrojs/svelte';
import type { AstroIntegration } from 'astro';

const clientEntrypoint = join(import.meta.dirname, '../../src/ui/wake-island.ts');

/** Astro's Svelte integration, with our own code to wake an island. */
export function islands(): AstroIntegration {
  const { name, hooks } = svelte({
    // Without `runes`, one component that happens to use none adds Svelte's older ways to every lesson's script.
    compilerOptions: {
      runes: true,
      discloseVersion: false,
      cssHash: ({ hash, filename }) => `s${hash(filename)}`,
    },
  });
  return {
    name,
    hooks: {
      ...hooks,
      'astro:config:setup': (setup) =>
        hooks['astro:config:setup']?.({
          ...setup,
          addRenderer: (renderer) => setup.addRenderer({ ...renderer, clientEntrypoint }),
        }),
    },
  };
}
