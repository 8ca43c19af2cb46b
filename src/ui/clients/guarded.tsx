import type { ComponentChildren, ComponentType } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../../content/problems.ts';
import { say } from '../language.ts';
import { toast } from '../parts/toast.tsx';
import type { Client } from './client.ts';
import { partsOf } from './installed.ts';

const GATHERING_MILLISECONDS = 300;
const FAILED = { en: 'Part of the mod {mod} failed: {cause}', ko: '{mod} 모드의 일부에서 오류가 났습니다: {cause}' };

const failureText = (mod: string, error: unknown): string => say(FAILED, { mod, cause: messageOf(error) });

const reported = new Set<string>();
/** Faults that come together are told together, because each message replaces the last. */
const untold: string[] = [];

/** Tells the player, once. */
export function reportOnce(text: string, error?: unknown): void {
  if (reported.has(text)) return;
  reported.add(text);
  console.error(error ?? text);
  // It may be found while the page is being drawn.
  if (untold.push(text) === 1) setTimeout(() => toast(untold.splice(0).join(' ')), GATHERING_MILLISECONDS);
}

export const reportFailure = (mod: string, error: unknown): void => reportOnce(failureText(mod, error), error);

/** Calls a function of a mod's client half. If that throws, the page goes on without its answer. */
export function askMod<T>(mod: string, call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    reportFailure(mod, error);
    return undefined;
  }
}

interface Props {
  readonly mod: string;
  onFailure?(): void;
  readonly children: ComponentChildren;
}

/** If what it holds throws, a message takes its place. */
export function Guarded({ mod, onFailure, children }: Props): ComponentChildren {
  const [error] = useErrorBoundary((thrown) => {
    console.error(thrown);
    onFailure?.();
  });
  if (!error) return children;
  return (
    <p class="mod-failure" role="alert">
      {failureText(mod, error)}
    </p>
  );
}

/** One kind of component from every client, each guarded. */
export function ModParts<PartProps extends object>({
  pick,
  props,
}: {
  pick(client: Client): readonly ComponentType<PartProps>[] | ComponentType<PartProps> | undefined;
  props: PartProps;
}): ComponentChildren {
  return partsOf(pick).map(({ mod, part: Part }, index) => (
    <Guarded key={`${mod} ${index}`} mod={mod}>
      <Part {...props} />
    </Guarded>
  ));
}
