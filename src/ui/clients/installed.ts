import { signal } from '@preact/signals';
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
export const loadChallenges = async (): Promise<void> =>
  installClient('challenges', (await import('../challenges/client.tsx')).default);

export const loadChain = async (): Promise<void> =>
  installClient('chain', (await import('../chain/client.ts')).default);
