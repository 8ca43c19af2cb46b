import { refuseUnknownKeys } from '../../content/problems.ts';
import { isObject } from '../../content/values.ts';
import type { Engine } from '../../sim/engine.ts';
import { addLanguage } from '../language.ts';
import { played } from '../load-engine.ts';
import type { Client } from './client.ts';
import { reportFailure } from './guarded.tsx';
import { installClient } from './installed.ts';

const PANELS = ['field', 'placing', 'battle', 'result'];
const LISTS = ['activities', 'screens', 'controls', 'gauges', 'badges', 'overlays'] as const;

/** What would otherwise be ignored in silence, or fail far from its cause. */
function checked(client: unknown, { content }: Engine): Client {
  if (!isObject(client)) throw new Error('expected "export default defineClient({ … })"');
  refuseUnknownKeys(client, [...LISTS, 'panels', 'scenes', 'languages']);
  refuseUnknownKeys(client.panels ?? {}, PANELS, 'panels');
  for (const key of LISTS) {
    const list = client[key] ?? [];
    if (!Array.isArray(list) || !list.every(Boolean)) throw new Error(`"${key}" must be a list with no gaps`);
  }
  for (const question of (client as Client).controls?.flatMap(({ questions = [] }) => questions) ?? []) {
    if (content.indexOf('commands', question?.name) < 0)
      throw new Error('"questions" takes what defineQuestion returned, and a mod must list that in its "commands"');
  }
  return client;
}

/** A client half that cannot be loaded is reported, and the game goes on without it. */
export async function loadClients(engine: Engine): Promise<void> {
  if (played) (await import('./offered-modules.ts')).offerClientModules();
  for (const { name, client: load } of engine.mods.filter(({ client }) => client)) {
    try {
      const client = checked((await load?.())?.default, engine);
      installClient(name, client);
      for (const [code, { name: own, words }] of Object.entries(client.languages ?? {})) addLanguage(code, own, words);
    } catch (error) {
      reportFailure(name, error);
    }
  }
}
