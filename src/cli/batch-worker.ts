import { Piscina } from 'piscina';
import { type BlockResult, fightBlock } from './fight-block.ts';
import type { LineBlock } from './line-blocks.ts';
import { loadEngine } from './load-engine.ts';
import type { EngineSources } from './options.ts';

export interface BatchSettings extends EngineSources {
  readonly log?: boolean;
}

const settings: BatchSettings = Piscina.workerData;
const engine = await loadEngine(settings);

export default function fight(block: LineBlock): BlockResult {
  return fightBlock(engine, block, settings.log ?? false);
}
