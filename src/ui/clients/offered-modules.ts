import * as signals from '@preact/signals';
import * as preact from 'preact';
import * as hooks from 'preact/hooks';
import * as jsxRuntime from 'preact/jsx-runtime';
import * as clientApi from '../../client-api.ts';
import type { CLIENT_MODULES } from '../../sim/play-setup.ts';
import { offered } from '../played-mods.ts';

/** Hooks and signals work only with the copy of Preact that draws the page. */
export function offerClientModules(): void {
  const modules: Record<(typeof CLIENT_MODULES)[number], object> = {
    'ninefold/client': clientApi,
    preact,
    'preact/hooks': hooks,
    'preact/jsx-runtime': jsxRuntime,
    '@preact/signals': signals,
  };
  for (const [name, module] of Object.entries(modules)) offered.set(name, { __esModule: true, ...module });
}
