<svelte:options namespace="svg" />

<script lang="ts">
  import type { Joint, Point } from '../../../structure/structure.ts';
  import type { Camera } from '../../stage/camera.ts';
  import ForceArrows from './ForceArrows.svelte';
  import type { JointForce } from './free-body.ts';

  interface Props {
    joints: Joint[];
    /** Pixels, by joint. */
    places: Point[];
    chosen: number;
    forces: JointForce[];
    camera: Camera;
    onchoose: (joint: number) => void;
  }

  const { joints, places, chosen, forces, camera, onchoose }: Props = $props();

  const arrows = $derived(forces.map((force) => ({ ...force, at: places[chosen], gap: 14 })));
</script>

<rect width={camera.width} height={camera.height} fill="var(--panel)" fill-opacity="0.72" />
{#each joints as { id }, joint (id)}
  {const { x, y } = $derived(places[joint])}
  <g
    class={['joint', { chosen: joint === chosen }]}
    role="button"
    tabindex="0"
    aria-label="Joint {id}"
    aria-pressed={joint === chosen}
    onclick={() => onchoose(joint)}
    onfocus={() => onchoose(joint)}
    onkeydown={({ key }) => key === 'Enter' && onchoose(joint)}
  >
    <circle cx={x} cy={y} r="20" fill="transparent" />
    <circle class="pin" cx={x} cy={y} r="11" />
    <text {x} y={y + 4.5}>{id}</text>
  </g>
{/each}
<g aria-hidden="true" pointer-events="none">
  <ForceArrows forces={arrows} longest={Math.min(62, camera.height / 6)} avoid={places} stage={camera} />
</g>

<style>
  .joint {
    cursor: pointer;
  }
  .pin {
    fill: var(--panel);
    stroke: var(--faint);
  }
  .joint:not(.chosen, :hover) {
    fill-opacity: 0.75;
    stroke-opacity: 0.75;
  }
  .chosen .pin,
  .joint:hover .pin {
    stroke: var(--accent);
    stroke-width: 3;
  }
</style>
