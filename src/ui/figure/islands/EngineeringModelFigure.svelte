<script module lang="ts">
  import { elasticEngine } from '../../../physics/models/elastic/engine.ts';
  import { bridgeRunner } from '../../../trial/bridge/bridge-runner.ts';
  import { slowStarters } from '../head-start.ts';
  import Self from './EngineeringModelFigure.svelte';

  const kind = bridgeRunner({ elastic: elasticEngine });
  slowStarters.set(() => Self, kind);
</script>

<script lang="ts">
  import type { BridgeScenario } from '../../../scenario/bridge.ts';
  import type { IslandProps } from '../../player/scene-props.ts';
  import BridgePlayer from './BridgePlayer.svelte';

  const props: IslandProps<BridgeScenario> = $props();
</script>

<BridgePlayer {kind} {...props} />
