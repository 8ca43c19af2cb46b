import { signal } from '@preact/signals';
import type { RecordedBattle } from '../../sim/engine.ts';
import { loadOtherModes } from '../load-engine.ts';
import type { Client } from './client.ts';

export interface InstalledClient {
  readonly mod: string;
  readonly client: Client;
}

/** Ours first. */
export const clients = signal<readonly InstalledClient[]>([]);

export function installClient(mod: string, client: Client): void {
  if (!clients.peek().some((other) => other.client === client)) clients.value = [...clients.peek(), { mod, client }];
}

/** One kind of part from every client, each with the mod that it came from. */
export function partsOf<Part>(
  pick: (client: Client) => readonly Part[] | Part | undefined,
): { mod: string; part: Part }[] {
  return clients.value.flatMap(({ mod, client }) =>
    ([pick(client) ?? []].flat() as Part[]).map((part) => ({ mod, part })),
  );
}

/** Our own are fetched when they are first needed, so that the first battle does without them. */
const OURS = {
  challenges: () => import('../challenges/client.tsx'),
  expedition: () => import('../expedition/client.tsx'),
  slingshot: async () => (await Promise.all([import('../slingshot/client.tsx'), loadOtherModes()]))[0],
  chain: () => import('../chain/client.ts'),
  guard: () => import('../guard/client.tsx'),
};

export async function loadOwnClient(name: keyof typeof OURS): Promise<void> {
  installClient(name, (await OURS[name]()).default);
}

export const loadClientOfActivity = (key: string): Promise<void> =>
  loadOwnClient(key === 'expedition' || key === 'slingshot' ? key : 'challenges');

/** Those of our clients that have a part in this battle. */
export function loadClientsOfBattle({
  rules,
  mods,
  mode,
}: Pick<RecordedBattle, 'rules' | 'mods' | 'mode'>): Promise<unknown[]> {
  return Promise.all([
    rules.chain === true && loadOwnClient('chain'),
    mods.includes('guard') && loadOwnClient('guard'),
    mode === 'slingshot' && loadOwnClient(mode),
  ]);
}
