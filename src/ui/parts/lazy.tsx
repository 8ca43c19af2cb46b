import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { say } from '../language.ts';
import { toast } from './toast.tsx';

const FAILED = {
  en: 'That could not be loaded. Check the connection and reload the page.',
  ko: '불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고쳐 주세요.',
};

let loading = 0;

/** The style sheet shows a busy pointer while any part is on its way. */
function countLoading(change: number): void {
  loading += change;
  document.documentElement.toggleAttribute('data-loading', loading > 0);
}

/** Waits for code that is being fetched. If it does not come, this tells the player and gives nothing. */
export async function fetched<Part>(fetching: Promise<Part>): Promise<Part | undefined> {
  countLoading(1);
  try {
    return await fetching;
  } catch {
    toast(say(FAILED));
    return undefined;
  } finally {
    countLoading(-1);
  }
}

/** A component whose code is fetched when it is first shown. A dialog that cannot be fetched closes. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const [, setLoaded] = useState(false);
    useLayoutEffect(() => {
      if (Loaded) return;
      fetched(load()).then((component) => {
        if (!component) return (props as { onClose?(): void }).onClose?.();
        Loaded = component;
        setLoaded(true);
      });
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
